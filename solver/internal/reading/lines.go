package reading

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

// MaxLine is the most characters in a line.
const MaxLine = 1_000_000

const readSize = 64 << 10

// A lineReader splits text into lines, whatever its encoding and line ends.
// It never reads beyond the line that it returns, unless more is at hand, so it
// can follow a person typing.
type lineReader struct {
	source  waitingSource
	encoded *bufio.Reader // source
	decoded io.Reader     // encoded, in UTF-8 if it has a byte order mark
	readErr error         // what decoded said last

	buffer  []byte
	start   int // of what is not yet returned
	afterCR bool
	folded  []byte
	ctrlZ   *Error // the fault if any text follows a Ctrl-Z that has been met

	line Line  // valid until the next call of next
	err  error // why next returned false; nil at the end of the text
}

func newLineReader(text io.Reader) lineReader { return lineReader{source: waitingSource{text: text}} }

// A waitingSource is a text with a call to make, if any, before each wait for it.
type waitingSource struct {
	text       io.Reader
	beforeWait func() error
}

func (s *waitingSource) Read(p []byte) (int, error) {
	if s.beforeWait != nil {
		if err := s.beforeWait(); err != nil {
			return 0, err
		}
	}
	return s.text.Read(p)
}

// next moves to the next line, and reports whether there is one.
func (r *lineReader) next() bool {
	for r.err == nil && r.split() {
		l := &r.line
		switch {
		case r.ctrlZ != nil:
			if len(bytes.Trim(l.Text, " \t\x1a")) > 0 {
				r.err = r.ctrlZ
			}
		case len(l.Text) > 0 && l.Text[len(l.Text)-1] == ctrlZ:
			l.Text = bytes.TrimRight(l.Text, "\x1a")
			l.Raw = bytes.TrimRight(l.Raw, "\x1a")
			r.ctrlZ = &Error{Kind: BadCharacter, Line: l.Number, Column: len(l.Text) + 1, Text: "\x1a"}
			if len(l.Text) > 0 {
				return true
			}
		default:
			return true
		}
	}
	return false
}

// split takes the next line out of the buffer, and fills the buffer as need be.
func (r *lineReader) split() bool {
	if r.afterCR && (r.start < len(r.buffer) || r.fill()) && r.buffer[r.start] == '\n' {
		r.start++
	}
	length, ascii := 0, true
	for {
		rest := r.buffer[r.start:]
		length = skipPrintable(rest, length)
		if length < len(rest) {
			c := rest[length]
			if c == '\n' || c == '\r' {
				r.start += length + 1
				r.afterCR = c == '\r'
				return r.accept(rest[:length], c, ascii)
			}
			ascii = ascii && c < utf8.RuneSelf
			length++
			continue
		}
		if length > MaxLine*utf8.UTFMax || ascii && length > MaxLine {
			return r.accept(rest, 0, ascii)
		}
		if !r.fill() {
			return r.acceptLast(ascii)
		}
	}
}

// skipPrintable passes over printable ASCII, eight bytes at a time.
func skipPrintable(text []byte, at int) int {
	const ones = 0x0101010101010101
	for ; at+8 <= len(text); at += 8 {
		eight := binary.LittleEndian.Uint64(text[at:])
		// A byte's top bit is set if it is not ASCII, or borrows as it is below a space.
		others := (eight | (eight - ' '*ones)) & (0x80 * ones)
		if others != 0 {
			return at + bits.TrailingZeros64(others)/8
		}
	}
	for at < len(text) && ' ' <= text[at] && text[at] < utf8.RuneSelf {
		at++
	}
	return at
}

// acceptLast takes what is left, when no more can be read, as a line with no end.
func (r *lineReader) acceptLast(ascii bool) bool {
	if r.readErr != io.EOF {
		r.err = r.readErr
		return false
	}
	rest := r.buffer[r.start:]
	r.start = len(r.buffer)
	return len(rest) > 0 && r.accept(rest, 0, ascii)
}

func (r *lineReader) accept(raw []byte, end byte, ascii bool) bool {
	r.line.Number++
	r.line.Raw, r.line.Text, r.line.End = raw, raw, end
	if !ascii {
		r.folded = appendFolded(r.folded[:0], raw)
		r.line.Text = r.folded
	}
	if len(r.line.Text) > MaxLine {
		r.err = &Error{Kind: LongLine, Line: r.line.Number, Column: MaxLine + 1, Want: MaxLine}
		return false
	}
	return true
}

// fill reads once more, and reports whether that brought anything.
func (r *lineReader) fill() bool {
	if r.decoded == nil {
		r.encoded = bufio.NewReaderSize(&r.source, r.chunk())
		r.decoded = transform.NewReader(r.encoded, unicode.BOMOverride(transform.Nop))
	}
	held := copy(r.buffer, r.buffer[r.start:])
	r.buffer = r.buffer[:held]
	r.start = 0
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
	if text, ok := r.source.text.(interface{ Size() int64 }); ok {
		return int(min(text.Size()+1, readSize))
	}
	return readSize
}

// atHand returns what has been read beyond the present line.
func (r *lineReader) atHand() []byte {
	if r.ctrlZ != nil || r.err != nil {
		return nil
	}
	if r.afterCR && r.start < len(r.buffer) && r.buffer[r.start] == '\n' {
		r.start++
		r.afterCR = false
	}
	return r.buffer[r.start:]
}

// skip passes over whole lines of atHand, each ended by a line feed.
func (r *lineReader) skip(size, lines int) {
	r.start += size
	r.line.Number += lines
	r.afterCR = r.afterCR && lines == 0
}
