package formats

// Detection is a race. One parser for each layout reads the same lines, the one
// furthest behind always going next, until only one is left. So it reads no
// further than it must, which lets it follow a person typing, and a fault late
// in a file does not hide the file's format.

import (
	"bytes"
	"cmp"
	"io"
	"slices"

	"magicboard/solver/internal/reading"
)

// Only contrived input keeps two layouts in the race for this long.
const (
	maxRaceLines     = 1000
	maxRecordedBytes = 4 << 20
)

// An entrant is a layout's parser in the race.
type entrant struct {
	*parser
	err error // io.EOF if the whole input fits
}

// detect picks one of the candidates, and returns a parser for it that has read
// nothing yet. A person who is typing is not kept waiting for a count to be met.
func detect(data *reading.Data, candidates []*Rules, typed bool) (*parser, error) {
	data.Recording, data.Guessing = true, true
	defer func() { data.Recording, data.Guessing = false, false }()
	if data.Keep(0) == nil {
		return nil, cmp.Or[error](data.Err(), &reading.Error{Kind: reading.Empty, Got: data.Headings()})
	}
	if !typed {
		wanted, err := wantsHeadingNumber(data, candidates[0])
		if err != nil {
			return nil, err
		}
		if wanted {
			data.TakeHeadingNumber()
		}
	}
	var all []*entrant
	for _, r := range candidates {
		if slices.ContainsFunc(all, func(e *entrant) bool { return e.rules.Layout == r.Layout }) {
			continue
		}
		p := newParser(data, r, 0)
		if r.Layout == BoardPairs && !typed && meetsItsCount(data, r) {
			p.counted = true
			return p, nil
		}
		if r.HasLimits() && !typed && hasCountAboveLimit(data, r) {
			return p, nil
		}
		all = append(all, &entrant{parser: p})
	}
	winner, err := race(all, data)
	if winner == nil && err == nil {
		winner, err = nearest(all, data, typed)
	}
	if err != nil {
		return nil, err
	}
	return newParser(data, winner, 0), nil
}

// race returns the one layout that the input fits, or neither result if all fail.
func race(all []*entrant, data *reading.Data) (*Rules, error) {
	var c Case
	for left := slices.Clone(all); len(left) > 0; left = slices.DeleteFunc(left, (*entrant).failed) {
		if len(left) == 1 && (left[0].progress() > 0 || left[0].err == io.EOF) {
			return left[0].rules, nil
		}
		last := furthestBehind(left)
		lines, size := data.Recorded()
		if last == nil || len(left) > 1 && (lines > maxRaceLines || size > maxRecordedBytes) {
			return settleTie(left)
		}
		last.err = last.next(&c)
		// A number and a board begin both sicily and toy, but only sicily's
		// boards come in rows.
		if last.err == nil && last.rules.HasLimits() && last.InRows {
			return last.rules, nil
		}
	}
	return nil, nil
}

// furthestBehind returns the entrant to go next, or nil if all have finished.
func furthestBehind(left []*entrant) *entrant {
	var last *entrant
	for _, e := range left {
		if e.err == nil && (last == nil || e.Behind(&last.Scanner)) {
			last = e
		}
	}
	return last
}

// settleTie chooses between layouts that all fit. "1" and a board is toy to the
// letter, and is sicily only by leave to drop the closing -1.
func settleTie(tied []*entrant) (*Rules, error) {
	exact := slices.DeleteFunc(slices.Clone(tied), func(e *entrant) bool {
		return e.err == io.EOF && e.rules.HasLimits() && !e.closed
	})
	if len(exact) == 1 {
		return exact[0].rules, nil
	}
	err := &reading.Error{Kind: reading.TwoShapes}
	for _, e := range tied {
		err.Formats = append(err.Formats, e.rules.Name)
	}
	return nil, err
}

func (e *entrant) failed() bool { return e.err != nil && e.err != io.EOF }

// progress counts the cases that speak for the entrant's layout. A lone goal does
// not until the input has ended, as it could be the start of a pair.
func (e *entrant) progress() int {
	if e.rules.OneCase() {
		return 0
	}
	return e.cases
}

// endsAboveAnswer reports whether the entrant read a whole input, and what follows
// is too short to be a damaged board: most likely its answer, with no heading.
func (e *entrant) endsAboveAnswer() bool {
	const digitsInCount = 2
	fault, ok := e.err.(*reading.Error)
	if !ok || fault.Kind != reading.ExtraData || e.cases == 0 || e.DigitsLeft() > digitsInCount {
		return false
	}
	next := e.NextLine()
	return next == nil || next.Digits() == 0
}

// beginsBelowCount reports whether the entrant failed only for a true count above
// the data. Any other number is too little to go on: it may be a damaged string.
func (e *entrant) beginsBelowCount() bool {
	if e.cases > 0 {
		return false
	}
	count, _ := numberOnTop(e.data, e.rules)
	return count > 0
}

// nearest settles a race that no layout finished. If one is still plainly the
// format, its fault will be met in its turn. Otherwise the input has no shape.
func nearest(all []*entrant, data *reading.Data, typed bool) (*Rules, error) {
	most := slices.MaxFunc(all, func(a, b *entrant) int { return a.progress() - b.progress() }).progress()
	leaders := slices.DeleteFunc(slices.Clone(all), func(e *entrant) bool { return e.progress() < most })
	if len(leaders) == 1 {
		return leaders[0].rules, nil
	}
	for _, e := range all {
		fault, ok := e.err.(*reading.Error)
		if !ok || fault.Kind == reading.LongLine || fault.Kind == reading.NotText {
			return nil, e.err
		}
	}
	// These tests read on, which would keep a typist from the message.
	for _, e := range leaders {
		if !typed && (e.endsAboveAnswer() || e.beginsBelowCount()) {
			return e.rules, nil
		}
	}
	best := slices.MaxFunc(leaders, func(a, b *entrant) int { return slices.Compare(a.merit(), b.merit()) })
	return nil, noShape(data, best.rules)
}

// merit ranks the entrants that failed equally soon: by the look of the first
// line, and then by the place of the fault.
func (e *entrant) merit() []int {
	fault := e.err.(*reading.Error)
	likely := 0
	if layouts[e.rules.Layout].likely(e.data.Keep(0), cmp.Or(e.rules.Tiles, reading.ClassicTiles)) {
		likely = 1
	}
	return []int{likely, fault.Line, fault.Column}
}

// noShape reads the input again in the nearest format, since out of the race a
// parser may read on to describe its fault in full.
func noShape(data *reading.Data, r *Rules) error {
	data.Recording, data.Guessing = false, false
	p := newParser(data, r, 0)
	var c Case
	var err error
	for err == nil {
		err = p.next(&c)
	}
	if fault, ok := err.(*reading.Error); ok {
		return &reading.Error{Kind: reading.NoShape, Formats: []string{r.Name}, Nearest: fault}
	}
	return err
}

func looksLikeNumber(l *reading.Line, tiles int) bool {
	first, alone := l.First()
	return alone && len(first.Text()) < max(tiles-1, 2)
}

func looksLikeBoard(l *reading.Line, tiles int) bool {
	return bytes.ContainsAny(l.Text, "78") || l.IsSpaced() || tiles < reading.ClassicTiles && !looksLikeNumber(l, tiles)
}

func looksLikeString(l *reading.Line, tiles int) bool {
	first, _ := l.First()
	return !looksLikeBoard(l, tiles) || len(first.Text()) > tiles+1
}
