package legacy

import (
	"strings"
	"unicode/utf16"
)

// mends are made in this order.
var mends = [...]struct{ old, new string }{
	{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"},
	{"\ufeff", ""}, {"\u200b", ""}, {"\u00a0", " "}, {"\u3000", " "},
}

// plainText undoes what editors, mail and Windows shells do to a text file. It
// returns UTF-8 with the same lines, each ending in \n.
func plainText(data []byte) string {
	text := decodeText(data)
	for _, mend := range mends {
		text = strings.ReplaceAll(text, mend.old, mend.new)
	}
	return strings.TrimRight(text, blank+"\x00\x1a")
}

// decodeText knows UTF-16 even without its byte order mark, as JSON begins with ASCII.
func decodeText(data []byte) string {
	switch {
	case len(data) < 2:
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		return fromUTF16(data, 0)
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		return fromUTF16(data, 1)
	}
	return string(data)
}

// fromUTF16 takes the place of each unit's low byte: 0 for little-endian.
func fromUTF16(data []byte, low int) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = uint16(data[2*i+low]) | uint16(data[2*i+1-low])<<8
	}
	return string(utf16.Decode(units))
}
