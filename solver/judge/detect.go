package judge

// Detection is a race. One parser for each layout reads the same lines, the one
// furthest behind always going next, until only one is left. So it reads no
// further than it must, which lets it follow a person typing, and a fault late
// in a file does not hide the file's format.

import (
	"bytes"
	"cmp"
	"io"
	"slices"
)

// Only contrived input keeps two layouts in the race for this long.
const (
	maxRaceLines = 1000
	maxRaceBytes = 4 << 20
)

const maxDetectedCount = 10_000

type runner struct {
	parser
	err error // io.EOF if the whole input fits
}

func (r *runner) failed() bool { return r.err != nil && r.err != io.EOF }

// progress counts the cases that speak for the runner's layout. A lone goal does
// not until the input has ended, as it could be the start of a pair.
func (r *runner) progress() int {
	if r.OneCase {
		return 0
	}
	return r.cases
}

func (r *runner) behind(other *runner) bool {
	return r.lines < other.lines || r.lines == other.lines && r.at < other.at
}

// detect picks one of the candidates, and returns a parser for it that has read
// nothing yet. A person who is typing is not kept waiting for a count to be met.
func detect(t *sharedLines, candidates []*rules, typed bool) (parser, error) {
	t.recording = true
	defer func() { t.recording = false }()
	if s := (scanner{source: t}); !s.more() {
		return parser{}, s.cutShort(&Error{Kind: Empty, Got: t.headings})
	}
	var all []*runner
	for _, r := range candidates {
		if slices.ContainsFunc(all, func(other *runner) bool { return other.Layout == r.Layout }) {
			continue
		}
		p := newParser(t, r)
		if r.layout.count == tolerated && !typed && meetsItsCount(p) {
			p.counted = true
			return p, nil
		}
		all = append(all, &runner{parser: p})
	}
	winner, err := race(all, t)
	if err != nil {
		return parser{}, err
	}
	return newParser(t, winner), nil
}

// meetsItsCount reports whether the input is a count and then just so many cases.
// Until half way that reads as toy does, so it is tried only if the boards have
// no spaces, which toy's do, and only so far.
func meetsItsCount(p parser) bool {
	if p.counted = p.hasCountOnTop(); !p.counted {
		return false
	}
	if second := p.source.keep(1); second == nil || len(openingOf(second, p.tiles).token) != p.tiles {
		return false
	}
	var err error
	for err == nil && p.promised <= maxDetectedCount && p.source.size <= maxRaceBytes {
		err = p.next(new(problem))
	}
	return err == io.EOF && p.cases > 0
}

func race(all []*runner, t *sharedLines) (*rules, error) {
	var p problem
	for left := slices.Clone(all); len(left) > 0; left = slices.DeleteFunc(left, (*runner).failed) {
		if len(left) == 1 && (left[0].progress() > 0 || left[0].err == io.EOF) {
			return left[0].rules, nil
		}
		var last *runner
		for _, r := range left {
			if r.err == nil && (last == nil || r.behind(last)) {
				last = r
			}
		}
		if last == nil || len(left) > 1 && (len(t.recorded) > maxRaceLines || t.size > maxRaceBytes) {
			err := &Error{Kind: TwoShapes}
			for _, r := range left {
				err.Formats = append(err.Formats, r.format)
			}
			return nil, err
		}
		last.err = last.next(&p)
		// A number and a board begin both sicily and toy, but only sicily's
		// boards come in rows.
		if last.err == nil && last.Layout == LimitsAndGoals && last.rows {
			return last.rules, nil
		}
	}
	return nearest(all, t)
}

// nearest settles a race that no layout finished. One that read more cases than
// any other is still the format, and its fault will be met in its turn.
func nearest(all []*runner, t *sharedLines) (*rules, error) {
	for _, r := range all {
		if !slices.ContainsFunc(all, func(other *runner) bool { return other != r && other.progress() >= r.progress() }) {
			return r.rules, nil
		}
	}
	var best *runner
	var bestMerit []int
	for _, r := range all {
		fault, ok := r.err.(*Error)
		if !ok || fault.Kind == LongLine || fault.Kind == NotText {
			return nil, r.err
		}
		if merit := []int{r.progress(), r.likelihood(), fault.Line, fault.Column}; slices.Compare(merit, bestMerit) > 0 {
			best, bestMerit = r, merit
		}
	}
	// Out of the race, a parser may read on to describe its fault in full.
	t.recording = false
	again := newParser(t, best.rules)
	var err error
	for err == nil {
		err = again.next(new(problem))
	}
	if fault, ok := err.(*Error); ok {
		err = &Error{Kind: NoShape, Formats: []Format{best.format}, Nearest: fault}
	}
	return nil, err
}

func (r *runner) likelihood() int {
	if r.layout.likely(openingOf(r.source.recorded[0], cmp.Or(r.tiles, classicTiles))) {
		return 1
	}
	return 0
}

// An opening is an input's first line, as a hint to its layout.
type opening struct {
	text  []byte
	token []byte // the first
	alone bool   // there is no other
	tiles int    // in a board
}

func openingOf(l *line, tiles int) opening {
	from := skipSeparators(l.text, 0)
	to := skipToken(l.text, from)
	return opening{l.text, l.text[from:to], skipSeparators(l.text, to) == len(l.text), tiles}
}

func (o opening) isNumber() bool { return o.alone && len(o.token) < max(o.tiles-1, 2) }
func (o opening) isString() bool { return !o.isBoard() || len(o.token) > o.tiles+1 }
func (o opening) isBoard() bool {
	return bytes.ContainsAny(o.text, "78") || spacedDigits(o.text) || o.tiles < classicTiles && !o.isNumber()
}

// candidatesOn returns the formats that can be set on the named board, or on
// their own if the name is empty.
func candidatesOn(puzzle string) (candidates []*rules, err error) {
	for _, d := range definitions {
		r, refusal := newRules(d.format + Format("@"+puzzle))
		if refusal == nil {
			candidates = append(candidates, r)
		}
		err = cmp.Or(err, refusal)
	}
	if len(candidates) == 0 {
		return nil, err
	}
	return candidates, nil
}

// alike returns the other candidates that share r's layout.
func (r *rules) alike(candidates []*rules) (others []Format) {
	for _, other := range candidates {
		if other.Layout == r.Layout && other.format != r.format {
			others = append(others, other.format)
		}
	}
	return others
}
