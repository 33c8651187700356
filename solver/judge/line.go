package judge

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"math/bits"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxLine    = 1_000_000 // characters
	maxExcerpt = 60        // characters of a user's text in an error or a note
	readSize   = 64 << 10
)

type line struct {
	number int
	raw    []byte // as the user wrote it, without the line end
	text   []byte // folded: one byte a character
	end    byte   // the first of its line end, or 0 if it has none
	indent int    // characters of the user's line before this part of it
}

func (l *line) clone() line {
	return line{l.number, bytes.Clone(l.raw), bytes.Clone(l.text), l.end, l.indent}
}

// column returns the user's column of an index.
func (l *line) column(at int) int { return l.indent + at + 1 }

// cut removes the first characters, and returns them as a line.
func (l *line) cut(characters int) line {
	size := rawOffset(l.raw, characters)
	head := line{number: l.number, raw: l.raw[:size], text: l.text[:characters], indent: l.indent}
	l.raw, l.text, l.indent = l.raw[size:], l.text[characters:], l.indent+characters
	return head
}

func (l *line) blank() bool { return skipSpace(l.text, 0) == len(l.text) }

// excerpt returns the user's own characters from one index to another.
func (l *line) excerpt(from, to int) string {
	raw := l.raw[rawOffset(l.raw, from):]
	if to-from > maxExcerpt {
		return string(raw[:rawOffset(raw, maxExcerpt)]) + "…"
	}
	return string(raw[:rawOffset(raw, to-from)])
}

// fault returns an error at the given index, with the character there as Text.
func (l *line) fault(kind ErrorKind, at int) *Error {
	err := &Error{Kind: kind, Line: l.number, Column: l.column(at)}
	if at < len(l.text) && l.text[at] == 0 {
		err.Kind = NotText
	} else if at < len(l.text) {
		err.Text = l.excerpt(at, at+1)
	}
	return err
}

// A lineReader splits text into lines, whatever its encoding and line ends.
// It never reads beyond the line that it returns, unless more is at hand, so it
// can follow a person typing.
type lineReader struct {
	source  io.Reader
	buffer  []byte
	start   int   // of what is not yet returned
	readErr error // what source said last
	afterCR bool
	folded  []byte
	stop    *Error // a Ctrl-Z, which is a fault if anything follows it

	encoded    *bufio.Reader
	decoded    io.Reader    // source, in UTF-8 if it has a byte order mark
	beforeWait func() error // if set, called before each wait for source

	line line  // valid until the next call of next
	err  error // why next returned false; nil at the end of the text
}

func (r *lineReader) next() bool {
	for r.err == nil && r.split() {
		l := &r.line
		if r.stop != nil {
			if len(bytes.Trim(l.text, " \t\x1a")) > 0 {
				r.err = r.stop
			}
			continue
		}
		if n := len(l.text); n > 0 && l.text[n-1] == ctrlZ {
			l.text, l.raw = bytes.TrimRight(l.text, "\x1a"), bytes.TrimRight(l.raw, "\x1a")
			r.stop = &Error{Kind: BadCharacter, Line: l.number, Column: len(l.text) + 1, Text: "\x1a"}
			if len(l.text) == 0 {
				continue
			}
		}
		return true
	}
	return false
}

func (r *lineReader) split() bool {
	if r.decoded == nil {
		r.encoded = bufio.NewReaderSize((*waitingSource)(r), r.chunk())
		r.decoded = transform.NewReader(r.encoded, unicode.BOMOverride(transform.Nop))
	}
	if r.afterCR && (r.start < len(r.buffer) || r.fill()) && r.buffer[r.start] == '\n' {
		r.start++
	}
	length, ascii := 0, true
	for {
		rest := r.buffer[r.start:]
		if length = skipPrintable(rest, length); length < len(rest) {
			c := rest[length]
			if c == '\n' || c == '\r' {
				r.start, r.afterCR = r.start+length+1, c == '\r'
				return r.accept(rest[:length], c, ascii)
			}
			length, ascii = length+1, ascii && c < utf8.RuneSelf
			continue
		}
		if length > maxLine*utf8.UTFMax || ascii && length > maxLine {
			return r.accept(rest, 0, ascii)
		}
		if r.fill() {
			continue
		}
		if r.readErr != io.EOF {
			r.err = r.readErr
			return false
		}
		rest, r.start = r.buffer[r.start:], len(r.buffer)
		return length > 0 && r.accept(rest, 0, ascii)
	}
}

// skipPrintable passes over printable ASCII, eight bytes at a time.
func skipPrintable(text []byte, at int) int {
	const ones = 0x0101010101010101
	for ; at+8 <= len(text); at += 8 {
		eight := binary.LittleEndian.Uint64(text[at:])
		if others := (eight | (eight - ' '*ones)) & (0x80 * ones); others != 0 {
			return at + bits.TrailingZeros64(others)/8
		}
	}
	for at < len(text) && ' ' <= text[at] && text[at] < utf8.RuneSelf {
		at++
	}
	return at
}

func (r *lineReader) accept(raw []byte, end byte, ascii bool) bool {
	r.line.number++
	r.line.raw, r.line.text, r.line.end = raw, raw, end
	if !ascii {
		r.folded = appendFolded(r.folded[:0], raw)
		r.line.text = r.folded
	}
	if len(r.line.text) > maxLine {
		r.err = &Error{Kind: LongLine, Line: r.line.number, Column: maxLine + 1, Want: maxLine}
		return false
	}
	return true
}

// fill reads once more, and reports whether that brought anything.
func (r *lineReader) fill() bool {
	if r.start > 0 {
		r.buffer, r.start = r.buffer[:copy(r.buffer, r.buffer[r.start:])], 0
	}
	held := len(r.buffer)
	if held == cap(r.buffer) {
		r.buffer = append(make([]byte, 0, max(2*held, r.chunk())), r.buffer...)
	}
	// The decoder gives little at a time, so take all that needs no wait.
	for r.readErr == nil && (len(r.buffer) == held || r.encoded.Buffered() > 0 && len(r.buffer) < cap(r.buffer)) {
		var n int
		n, r.readErr = r.decoded.Read(r.buffer[len(r.buffer):cap(r.buffer)])
		r.buffer = r.buffer[:len(r.buffer)+n]
	}
	return len(r.buffer) > held
}

// chunk is how much to read at once. A typed value needs no more than its size.
func (r *lineReader) chunk() int {
	if text, ok := r.source.(interface{ Size() int64 }); ok {
		return int(min(text.Size()+1, readSize))
	}
	return readSize
}

// A waitingSource is a lineReader's source, with its call before each wait.
type waitingSource lineReader

func (s *waitingSource) Read(p []byte) (int, error) {
	if s.beforeWait != nil {
		if err := s.beforeWait(); err != nil {
			return 0, err
		}
	}
	return s.source.Read(p)
}

// atHand returns what has been read beyond the present line, without waiting.
func (r *lineReader) atHand() []byte {
	if r.stop != nil || r.err != nil {
		return nil
	}
	if r.afterCR && r.start < len(r.buffer) && r.buffer[r.start] == '\n' {
		r.start, r.afterCR = r.start+1, false
	}
	return r.buffer[r.start:]
}

// skip passes over whole lines of atHand, each ended by a line feed.
func (r *lineReader) skip(size, lines int) {
	r.start += size
	r.line.number += lines
	r.afterCR = r.afterCR && lines == 0
}
