package formats

// Large files come from judges and generators, and spell each case as two whole
// lines with nothing else on them. Tolerance would cost them more than solving
// does, so such lines are taken straight from the buffer. Nothing is refused here:
// at anything else the work goes back to the parser.

import (
	"bytes"
	"strconv"

	"magicboard/solver/board"
	"magicboard/solver/internal/reading"
	"magicboard/solver/relabel"
)

// AppendPlainAnswers answers the cases that follow, for as long as they are at hand
// and plainly written. It is for use after Next has returned a case.
func (r *Reader) AppendPlainAnswers(dst []byte) []byte {
	p := r.parser
	var appendAnswer func(dst, first, second []byte) ([]byte, bool)
	switch {
	case p.rules.Layout == BoardPairs && p.rules.Answer == WordAlone:
		appendAnswer = p.rules.appendForBoards
	case p.rules.Layout == StringPairs:
		appendAnswer = appendForStrings
	default:
		return dst
	}
	text := p.AtHand()
	size, cases := 0, 0
	for !p.counted || p.cases+cases < p.promised {
		first, second, both := twoLines(text[size:])
		answered := false
		if both > 0 {
			dst, answered = appendAnswer(dst, first, second)
		}
		if !answered {
			break
		}
		size += both
		cases++
	}
	r.Data.Skip(size, 2*cases)
	p.cases += cases
	return dst
}

// twoLines returns the first two lines of text and their size, ends included. The
// size is 0 unless they are equally long, not empty, and end alike.
func twoLines(text []byte) (first, second []byte, size int) {
	width := bytes.IndexByte(text, '\n') + 1
	if width < 2 || width > reading.MaxLine || len(text) < 2*width || text[2*width-1] != '\n' {
		return nil, nil, 0
	}
	length := width - 1
	if length > 1 && text[length-1] == '\r' && text[width+length-1] == '\r' {
		length--
	}
	return text[:length], text[width : width+length], 2 * width
}

func (r *Rules) appendForBoards(dst, first, second []byte) ([]byte, bool) {
	var start, goal board.Board
	if len(first) != r.Tiles || start.UnmarshalText(first) != nil || goal.UnmarshalText(second) != nil {
		return dst, false
	}
	dst, reached := r.Board.Table().AppendWord(dst, r.respell(start), r.respell(goal))
	if !reached {
		return dst, false
	}
	return append(dst, '\n'), true
}

func appendForStrings(dst, goal, start []byte) ([]byte, bool) {
	pairs, err := relabel.Count(start, goal)
	if err != nil {
		return dst, false
	}
	_, par := pairs.Best()
	dst = strconv.AppendInt(dst, int64(par), 10)
	return append(dst, '\n'), true
}
