package judge

import (
	"bytes"
	"strconv"

	"magicboard/solver/board"
	"magicboard/solver/judge/internal/express"
	"magicboard/solver/relabel"
)

// A shortcut answers the leading cases of text for as long as they are two whole
// lines, spelled just as the judge spells them. Large files are all like that,
// and tolerance would cost them more than solving does. A shortcut never
// refuses: it stops, and leaves the rest to the parser.
type shortcut func(dst, text []byte) (answers, rest []byte, cases int)

// shortcut returns one that answers in this format, or nil.
func (r *rules) shortcut() shortcut {
	switch {
	case r.Layout == BoardPairs && r.Answer == WordAlone && r.Clockwise && r.puzzle == board.Classic():
		return express.New().AppendAnswers
	case r.Layout == StringPairs:
		return plainStrings
	}
	return nil
}

// skipAhead lets a shortcut answer what it can of the input that is at hand.
func (r *parser) skipAhead(dst []byte, plain shortcut) []byte {
	if r.moreOnLine() || r.lines < len(r.source.recorded) {
		return dst
	}
	text := r.source.atHand()
	if r.counted {
		// No more than the cases that are still due fit in this much.
		text = text[:min(int64(len(text)), int64(r.promised-r.cases)*int64(2*(r.tiles+1)))]
	}
	dst, rest, cases := plain(dst, text)
	r.source.lines.skip(len(text)-len(rest), 2*cases)
	r.cases += cases
	return dst
}

// plainStrings nearly halves the time of a rainy file: see BenchmarkShortcuts.
func plainStrings(dst, text []byte) (answers, rest []byte, cases int) {
	for {
		width := bytes.IndexByte(text, '\n') + 1
		if width < 2 || width > maxLine || len(text) < 2*width {
			break
		}
		length := width - 1
		if text[length-1] == '\r' {
			length--
		}
		goal, start := text[:width], text[width:2*width]
		if length == 0 || !bytes.Equal(goal[length:], start[length:]) {
			break
		}
		pairs, err := relabel.Count(start[:length], goal[:length])
		if err != nil {
			break
		}
		_, par := pairs.Best()
		dst = append(strconv.AppendInt(dst, int64(par), 10), '\n')
		text, cases = text[2*width:], cases+1
	}
	return dst, text, cases
}
