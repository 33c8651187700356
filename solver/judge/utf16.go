package judge

import (
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// A utf16Reader turns UTF-16 into UTF-8. Broken units become U+FFFD, which the
// parsers then refuse at their place.
type utf16Reader struct {
	source  io.Reader
	order   binary.ByteOrder
	chunk   [4096]byte
	encoded []byte // read, and not yet decoded
	decoded []byte // not yet handed on
	err     error
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	for u.decode(); len(u.decoded) == 0; u.decode() {
		if u.err != nil {
			return 0, u.err
		}
		var n int
		n, u.err = u.source.Read(u.chunk[:])
		u.encoded = append(u.encoded, u.chunk[:n]...)
	}
	n := copy(p, u.decoded)
	u.decoded = u.decoded[n:]
	return n, nil
}

func (u *utf16Reader) decode() {
	for len(u.encoded) >= 2 {
		r, size := rune(u.order.Uint16(u.encoded)), 2
		if utf16.IsSurrogate(r) {
			if len(u.encoded) < 4 {
				break
			}
			if r = utf16.DecodeRune(r, rune(u.order.Uint16(u.encoded[2:]))); r != utf8.RuneError {
				size = 4
			}
		}
		u.decoded, u.encoded = utf8.AppendRune(u.decoded, r), u.encoded[size:]
	}
	if u.err != nil && len(u.encoded) > 0 {
		u.decoded, u.encoded = utf8.AppendRune(u.decoded, utf8.RuneError), nil
	}
}
