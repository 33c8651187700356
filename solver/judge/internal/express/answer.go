package express

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// AppendAnswers answers the leading cases of text, a word on a line for each.
// It stops before the first that is not two whole lines of the digits 1 to 8,
// once each, and returns the text from there and the number answered.
func (t *Table) AppendAnswers(dst, text []byte) (answers, rest []byte, cases int) {
	// Two short loops let the processor overlap many cases; one long one does not.
	var batch [256]uint16
	for count := len(batch); count == len(batch); cases += count {
		count, text = t.read(batch[:], text)
		dst = t.appendWords(dst, batch[:count])
	}
	return dst, text, cases
}

// read fills indexes from the leading cases of text.
func (t *Table) read(indexes []uint16, text []byte) (count int, rest []byte) {
	for ; count < len(indexes) && len(text) >= 2*(tiles+1); count++ {
		width := tiles + 1
		if text[tiles] != '\n' || text[2*tiles+1] != '\n' {
			width++
			if len(text) < 2*width || string(text[tiles:][:2]) != "\r\n" || string(text[width+tiles:][:2]) != "\r\n" {
				break
			}
		}
		const ones = 0x0101010101010101
		start, goal := binary.LittleEndian.Uint64(text)-'1'*ones, binary.LittleEndian.Uint64(text[width:])-'1'*ones
		if (start|goal)&(0xf8*ones) != 0 {
			break
		}
		// A tile that the goal lacks shares the last place, so that a repeat in
		// either board shows as a place used twice.
		place := [tiles]uint8{7, 7, 7, 7, 7, 7, 7, 7}
		place[goal&7], place[goal>>8&7], place[goal>>16&7], place[goal>>24&7] = 0, 1, 2, 3
		place[goal>>32&7], place[goal>>40&7], place[goal>>48&7], place[goal>>56&7] = 4, 5, 6, 7
		first, second := t.halfOf(&place, start), t.halfOf(&place, start>>32)
		if first.places|second.places != 0xff {
			break
		}
		indexes[count], text = uint16(index(first.code, second.code)), text[2*width:]
	}
	return count, text
}

func (t *Table) halfOf(place *[tiles]uint8, four uint64) *half {
	h := uint(place[four&7]) | uint(place[four>>8&7])<<3 | uint(place[four>>16&7])<<6 | uint(place[four>>24&7])<<9
	return &t.halves[h%(1<<halfBits)]
}

func (t *Table) appendWords(dst []byte, indexes []uint16) []byte {
	// Every word is spelled to this width, and then the next overwrites the excess.
	const width = 24
	end := len(dst)
	dst = slices.Grow(dst, len(indexes)*width)[:end+len(indexes)*width]
	for _, i := range indexes {
		word, line := t.words[i]&^reached, (*[width]byte)(dst[end:])
		binary.LittleEndian.PutUint32(line[0:], t.letters[uint8(word)])
		binary.LittleEndian.PutUint32(line[4:], t.letters[uint8(word>>8)])
		binary.LittleEndian.PutUint32(line[8:], t.letters[uint8(word>>16)])
		binary.LittleEndian.PutUint32(line[12:], t.letters[uint8(word>>24)])
		binary.LittleEndian.PutUint32(line[16:], t.letters[uint8(word>>32)])
		binary.LittleEndian.PutUint32(line[20:], t.letters[uint8(word>>40)])
		length := (bits.Len64(word) + 1) / 2
		line[length], end = '\n', end+length+1
	}
	return dst[:end]
}
