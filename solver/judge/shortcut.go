package judge

import (
	"bytes"
	"encoding/binary"
	"strconv"

	"magicboard/solver/judge/internal/express"
	"magicboard/solver/relabel"
)

// A shortcut answers the leading cases of text for as long as they are two whole
// lines, spelled just as the judge spells them. Large files are all like that,
// and tolerance would cost them more than solving does. A shortcut never
// refuses: it stops, and leaves the rest to the parser.
type shortcut func(dst, text []byte) (answers, rest []byte, cases int)

func plainBoards(table *express.Table) shortcut {
	return func(dst, text []byte) (answers, rest []byte, cases int) {
		for len(text) >= 2*(boardTiles+1) {
			width := boardTiles + 1
			if text[width-1] != '\n' || text[2*width-1] != '\n' {
				width++
				if len(text) < 2*width || string(text[width-2:width]) != "\r\n" || string(text[2*width-2:2*width]) != "\r\n" {
					break
				}
			}
			word, ok := table.AppendWord(dst, binary.LittleEndian.Uint64(text), binary.LittleEndian.Uint64(text[width:]))
			if !ok {
				break
			}
			dst, text, cases = append(word, '\n'), text[2*width:], cases+1
		}
		return dst, text, cases
	}
}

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
