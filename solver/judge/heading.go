package judge

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

const classicTiles = 8

// isHeading reports whether the line is words rather than damaged data. Words
// may hold a few digits, as in "Sample Input 1", but not enough for a board.
func (l *line) isHeading() bool {
	first := skipSeparators(l.text, 0)
	return first < len(l.text) && !isDigit(l.text[first]) && l.isWords()
}

func (l *line) isWords() bool {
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
	"expected", "answer", "答案", "期望", "预期", "預期",
}

// The same word in GBK, Big5, Shift JIS and EUC-KR.
var legacyWordsForOutput = [...]string{"\xca\xe4\xb3\xf6", "\xbf\xe9\xa5\x58", "\x8f\x6f\x97\xcd", "\xc3\xe2\xb7\xc2"}

func (l *line) isOutputHeading() bool { return l.isHeading() && l.saysOutput() }

func (l *line) saysOutput() bool {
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
