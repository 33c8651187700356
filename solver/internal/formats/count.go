package formats

// A number at the top of an input may be the format's own count or limit, a count
// that a course has added, the number of a sample, or the start of a board.

import (
	"io"

	"magicboard/solver/internal/reading"
)

// maxDetectedCount is the most cases that are read ahead to see whether a count is met.
const maxDetectedCount = 10_000

// loneNumber returns the digits of a line that is one number, or nil.
func loneNumber(l *reading.Line) []byte {
	if l == nil {
		return nil
	}
	if first, alone := l.First(); alone && first.IsNumber() {
		return first.Text()
	}
	return nil
}

// hasCountOnTop reports whether the first line of a file of boards is a number of
// cases, and not the start of a board.
func hasCountOnTop(data *reading.Data, r *Rules) bool {
	top := loneNumber(data.Keep(0))
	digits := len(top)
	switch {
	case digits == 0:
		return false
	case string(top) == "0":
		return true
	case digits > r.Tiles/2 && (digits >= r.Tiles-1 || top[digits-1] != '0'):
		return false // a number nearly as long as a board is a damaged one, unless it is round
	case data.Keep(1) == nil:
		return false
	}
	// Below a count comes a board, or its first row.
	below, cols := data.Keep(1).Digits(), r.Board.Cols()
	return below > 0 && below%r.Tiles == 0 || below == cols && digits < cols && digits+cols != r.Tiles
}

// meetsItsCount reports whether the input is a count and then just so many pairs of
// boards. Until half way that reads as toy does, so it is tried only if the boards
// have no spaces, which toy's do.
func meetsItsCount(data *reading.Data, r *Rules) bool {
	if !hasCountOnTop(data, r) || data.Keep(1) == nil {
		return false
	}
	if first, _ := data.Keep(1).First(); len(first.Text()) != r.Tiles {
		return false
	}
	p := newParser(data, r, 0)
	p.counted = true
	return p.readAhead() == io.EOF && p.cases > 0
}

// hasCountAboveLimit reports whether the input is a count and then just so many
// cases with limits. Its first two numbers would pass for a pair of strings.
func hasCountAboveLimit(data *reading.Data, r *Rules) bool {
	isShort := func(l *reading.Line) bool { return loneNumber(l) != nil && l.Digits() <= 2 }
	if !isShort(data.Keep(0)) || !isShort(data.Keep(1)) || data.Keep(2) == nil || !isRow(data.Keep(2), r) {
		return false
	}
	count, _ := numberOnTop(data, r)
	return count > 0
}

// readAhead reads cases, and records their lines, until the input ends or fails.
// It returns nil if that would take too much memory.
func (p *parser) readAhead() error {
	var c Case
	for p.cases <= maxDetectedCount && p.promised <= maxDetectedCount {
		if _, size := p.data.Recorded(); size > maxRecordedBytes {
			break
		}
		if err := p.next(&c); err != nil {
			return err
		}
	}
	return nil
}

// numberOnTop explains a fault in the first case by a number above the data, if
// the input reads well without it. It returns the count if the number is that of
// the cases, the fault if it is not, and neither if no number is to blame.
// The data must be recording.
func numberOnTop(data *reading.Data, r *Rules) (count int, stray *reading.Error) {
	const maxDigits = 5
	top := loneNumber(data.Keep(0))
	// A longer number is as likely to be a damaged board or string.
	if top == nil || len(top) > maxDigits || r.Layout == CountedBoards || r.Layout == BoardPairs {
		return 0, nil
	}
	p := newParser(data, r, 1)
	err := p.readAhead()
	readsWell := err == nil || err == io.EOF || r.OneCase()
	switch {
	case p.cases == 0 || !readsWell:
		return 0, nil
	case p.cases == reading.NumberOf(top) && (err == io.EOF || r.OneCase()):
		return p.cases, nil
	case r.Layout == StringPairs && len(top) > 2:
		return 0, nil // a string that has lost its partner
	}
	first, _ := data.Keep(0).First()
	stray = first.Fault(reading.StrayNumber)
	stray.Formats = []string{r.Base()}
	return 0, stray
}

// lacksFirstNumber reports whether a format's first number is missing from the
// data, and stands at the end of the heading, as in "Input 2".
func lacksFirstNumber(data *reading.Data, r *Rules) bool {
	if r.Layout != LimitsAndGoals && r.Layout != CountedBoards {
		return false
	}
	if _, ok := data.HeadingNumber(); !ok {
		return false
	}
	first := data.Keep(0)
	return first.Digits() == r.Tiles || isRow(first, r)
}

// wantsHeadingNumber is lacksFirstNumber for an unknown format. The number is more
// often a sample's own, or a score, so the lines below must bear it out: as many
// boards as it says, or rows, in which only the formats with limits write a board.
// The error says that the input reads as well with the number as without.
func wantsHeadingNumber(data *reading.Data, r *Rules) (bool, error) {
	number, ok := data.HeadingNumber()
	if !ok || number > maxDetectedCount {
		return false, nil
	}
	first := data.Keep(0)
	if isRow(first, r) {
		after := data.Keep(r.Board.Rows())
		switch {
		case after != nil:
			return looksLikeNumber(after, r.Tiles), nil
		case !data.HeadingIsStrange():
			return number != 1, nil
		case number <= r.MaxLimit():
			return false, &reading.Error{Kind: reading.TwoShapes, Formats: []string{"sicily", "usaco"}}
		}
		return false, nil
	}
	countsBoards := first.Digits() == r.Tiles && number > 1 && data.Keep(number-1) != nil && data.Keep(number) == nil
	switch {
	case !countsBoards || number%2 == 1:
		return countsBoards, nil
	case data.HeadingIsStrange():
		return false, &reading.Error{Kind: reading.TwoShapes, Formats: []string{"hdu1430", "toy"}}
	}
	return first.IsSpaced(), nil // pairs are written with no spaces
}

func isRow(l *reading.Line, r *Rules) bool { return l.IsSpaced() && l.Digits() == r.Board.Cols() }
