package judge

import (
	"bytes"
	"strconv"

	"magicboard/solver/relabel"
)

// A shortcut answers the leading cases of text for as long as they are two whole
// lines, spelled just as the judge spells them. Large files are all like that,
// and tolerance would cost them more than solving does. A shortcut never
// refuses: it stops, and leaves the rest to the parser.
type shortcut func(dst, text []byte) (answers, rest []byte, cases int)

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
