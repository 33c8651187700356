package judge

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

const classicTiles = 8

// maxHeadings keeps a file of prose from passing as one long heading.
const maxHeadings = 10

// isHeading reports whether the line is words rather than damaged data. Words
// may hold a few digits, as in "Sample Input 1", but not enough for a board.
func (l *line) isHeading() bool {
	if first := skipSeparators(l.text, 0); first == len(l.text) || isDigit(l.text[first]) {
		return false
	}
	letters, tiles := 0, 0
	for _, c := range l.text {
		switch {
		case c == 0:
			return false
		case isLetter(c) || c == foreign:
			letters++
		case '1' <= c && c <= '8':
			tiles++
		}
	}
	return letters >= 2 && tiles < classicTiles
}

var wordsForOutput = [...]string{
	"output", "salida", "saída", "sortie", "ausgabe", "вывод", "выходные", "输出", "輸出", "出力", "출력",
}

// The same word in GBK, Big5, Shift JIS and EUC-KR.
var legacyWordsForOutput = [...]string{"\xca\xe4\xb3\xf6", "\xbf\xe9\xa5\x58", "\x8f\x6f\x97\xcd", "\xc3\xe2\xb7\xc2"}

func (l *line) isOutputHeading() bool {
	if !l.isHeading() {
		return false
	}
	for _, word := range legacyWordsForOutput {
		if bytes.Contains(l.raw, []byte(word)) {
			return true
		}
	}
	lower := strings.ToLower(string(l.raw))
	for _, word := range wordsForOutput {
		if strings.Contains(lower, word) {
			return true
		}
	}
	return false
}

func (l *line) note(kind NoteKind) Note {
	note := Note{Kind: kind, Line: l.number}
	if utf8.Valid(l.raw) {
		note.Text = strings.TrimSpace(l.excerpt(0, len(l.text)))
	}
	return note
}

// dataLines gives the lines of an input that hold data: not the blank ones, the
// headings above, or an output pasted below.
type dataLines struct {
	lines    lineReader
	headings int
	started  bool
	ended    bool
	notes    []Note
}

// next returns the next line, which is valid until the call after, or nil.
func (d *dataLines) next() *line {
	for !d.ended && d.lines.next() {
		l := &d.lines.line
		switch first := skipSeparators(l.text, 0); {
		case first == len(l.text):
		case isDigit(l.text[first]):
			d.started = true
			return l
		case !d.started && d.headings < maxHeadings && l.isHeading():
			d.headings++
			d.notes = append(d.notes, l.note(Heading))
		case d.started && l.isOutputHeading():
			d.ended = true
			d.notes = append(d.notes, l.note(OutputHeading))
		default:
			d.started = true
			return l
		}
	}
	return nil
}
