package judge

// Detection is a race. One parser for each shape reads the same lines, the one
// furthest behind always going next, until only one is left. So it reads no
// further than it must, which lets it follow a person typing, and a fault late
// in a file does not hide the file's format.

import (
	"bytes"
	"io"
	"slices"
)

// Only contrived input keeps two shapes in the race for this long.
const (
	maxRaceLines = 1000
	maxRaceBytes = 4 << 20
)

type runner struct {
	parser
	err error // io.EOF if the whole input fits
}

func (r *runner) failed() bool { return r.err != nil && r.err != io.EOF }

// progress counts the cases that speak for the runner's shape. A lone goal does
// not until the input has ended, as it could be the start of a pair.
func (r *runner) progress() int {
	if r.shape == oneGoal {
		return 0
	}
	return r.cases
}

func (r *runner) behind(other *runner) bool {
	return r.lines < other.lines || r.lines == other.lines && r.at < other.at
}

func detect(t *tape) (Format, error) {
	t.recording = true
	defer func() { t.recording = false }()
	if s := (scanner{tape: t}); !s.more() {
		return "", s.cutShort(&Error{Kind: Empty, Got: t.headings})
	}

	var all []*runner
	for i := range formats {
		if i == 0 || formats[i].shape != formats[i-1].shape {
			all = append(all, &runner{parser: newParser(t, &formats[i])})
		}
	}
	var p problem
	for left := slices.Clone(all); len(left) > 0; left = slices.DeleteFunc(left, (*runner).failed) {
		if len(left) == 1 && (left[0].progress() > 0 || left[0].err == io.EOF) {
			return left[0].format, nil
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
			return "", err
		}
		last.err = last.next(&p)
		// A number and a board begin both sicily and toy, but only sicily's
		// boards come in rows.
		if last.err == nil && last.shape == limitsAndGoals && last.rows {
			return last.format, nil
		}
	}
	return nearest(all, t)
}

// nearest settles a race that no shape finished. One that read more cases than
// any other is still the format, and its fault will be met in its turn.
func nearest(all []*runner, t *tape) (Format, error) {
	for _, r := range all {
		if !slices.ContainsFunc(all, func(other *runner) bool { return other != r && other.progress() >= r.progress() }) {
			return r.format, nil
		}
	}
	var best *runner
	var bestMerit []int
	for _, r := range all {
		fault, ok := r.err.(*Error)
		if !ok || fault.Kind == LongLine || fault.Kind == NotText {
			return "", r.err
		}
		if merit := []int{r.progress(), likelihood(r.shape, t.recorded[0]), fault.Line, fault.Column}; slices.Compare(merit, bestMerit) > 0 {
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
	return "", err
}

// likelihood is 1 if an input of the given shape would usually begin with this
// line, and otherwise 0. It only chooses which fault to report.
func likelihood(s shape, first *line) int {
	from := skipSeparators(first.text, 0)
	to := skipToken(first.text, from)
	alone := skipSeparators(first.text, to) == len(first.text)
	tiles := bytes.ContainsAny(first.text, "78") || spacedDigits(first.text)
	likely := tiles
	switch s {
	case limitsAndGoals, countedBoards:
		likely = alone && to-from < boardTiles-1
	case stringPairs:
		likely = !tiles || to-from > boardTiles+1
	}
	if likely {
		return 1
	}
	return 0
}

func (r *rules) alike() []Format {
	var others []Format
	for i := range formats {
		if formats[i].shape == r.shape && formats[i].format != r.format {
			others = append(others, formats[i].format)
		}
	}
	return others
}
