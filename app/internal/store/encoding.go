package store

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"
)

// plainText undoes what editors, mail and Windows shells do to a text file. It
// returns UTF-8 with the same lines, each ending in \n.
func plainText(data []byte) []byte {
	// JSON begins with ASCII, so UTF-16 shows even without its byte order mark.
	switch {
	case len(data) < 2:
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		data = fromUTF16(data, 0)
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		data = fromUTF16(data, 1)
	}
	for _, change := range [...][2]string{
		{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"},
		{"\ufeff", ""}, {"\u200b", ""}, {"\u00a0", " "}, {"\u3000", " "},
	} {
		if old := []byte(change[0]); bytes.Contains(data, old) {
			data = bytes.ReplaceAll(data, old, []byte(change[1]))
		}
	}
	return bytes.TrimRight(data, " \t\n\x00\x1a")
}

// fromUTF16 takes the place of each unit's low byte: 0 for little-endian.
func fromUTF16(data []byte, low int) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = uint16(data[2*i+low]) | uint16(data[2*i+1-low])<<8
	}
	text := make([]byte, 0, len(units))
	for _, r := range utf16.Decode(units) {
		text = utf8.AppendRune(text, r)
	}
	return text
}
