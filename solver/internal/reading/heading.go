package reading

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
)

// ClassicTiles is the number of tiles on the judges' own boards.
const ClassicTiles = 8

var (
	wordsForOutput = []string{
		"output", "salida", "saída", "sortie", "ausgabe", "вывод", "выходные", "输出", "輸出", "出力", "출력",
		"expected", "answer", "答案", "期望", "预期", "預期",
		"\xca\xe4\xb3\xf6", "\xbf\xe9\xa5\x58", "\x8f\x6f\x97\xcd", "\xc3\xe2\xb7\xc2", // in GBK, Big5, Shift JIS and EUC-KR
	}
	wordsForInput = []string{
		"input", "entrada", "entrée", "eingabe", "ввод", "входные", "输入", "輸入", "入力", "입력", "cases", "组数", "組數",
		"\xca\xe4\xc8\xeb", "\xbf\xe9\xa4\x4a", // in GBK and Big5
	}
	// A label that begins with one of these is a name for a part of the data.
	wordsForData = []string{"count", "limit", "step", "move", "start", "goal", "board", "步数", "步數", "个数", "個數", "初始", "目标", "目標"}
	// A number after one of these is usually the sample's own.
	wordsForSample = []string{
		"sample", "example", "case", "test", "#", "例", "测试", "測試", "数据", "예제",
		"\xd1\xf9\xc0\xfd", "\xbd\x64\xa8\xd2", // in GBK and Big5
	}
)

// says reports whether the line holds one of the words, in either letter case.
func (l *Line) says(words []string) bool {
	raw := string(l.Raw)
	lower := strings.ToLower(raw) // which spoils bytes that are not UTF-8
	return slices.ContainsFunc(words, func(word string) bool {
		return strings.Contains(lower, word) || strings.Contains(raw, word)
	})
}

// isHeading reports whether the line is words rather than damaged data.
func (l *Line) isHeading() bool { return l.beginsWithText() && l.isWords() }

func (l *Line) beginsWithText() bool {
	first := skipSeparators(l.Text, 0)
	return first < len(l.Text) && !IsDigit(l.Text[first])
}

// isWords reports whether the line has letters. It may hold a few digits, as in
// "Sample Input 1", but not enough for a board.
func (l *Line) isWords() bool { return countLetters(l.Text) >= 2 && l.couldBeWords() }

func (l *Line) couldBeWords() bool {
	tiles := 0
	for _, c := range l.Text {
		if '1' <= c && c <= '8' {
			tiles++
		}
	}
	return tiles < ClassicTiles && bytes.IndexByte(l.Text, 0) < 0
}

// A labelled line has data after a label, as in "Input: 2" or "N = 4".
type labelled struct{ whole, label, data Line }

// splitLabel parts a line at its last colon or equals sign, and reports whether
// that leaves a label and data.
func splitLabel(l Line) (parts labelled, ok bool) {
	parts = labelled{whole: l, data: l}
	parts.label = parts.data.Cut(bytes.LastIndexAny(l.Text, ":=") + 1)
	label := &parts.label
	if !label.beginsWithText() || countLetters(label.Text) == 0 || !label.couldBeWords() || label.says(wordsForOutput) {
		return parts, false
	}
	if !l.couldBeWords() {
		return parts, true // it holds a whole board, so any fault in it is the data's
	}
	isTime := bytes.Count(label.Text, []byte(":")) > 1
	numbers := bytes.FieldsFunc(parts.data.Text, func(r rune) bool { return r < '0' || r > '9' })
	return parts, isOnlyData(parts.data.Text) && !isTime && (len(numbers) > 1 || label.namesData())
}

// namesData reports whether one number after this label is surely data. It is in
// "Input: 2", "N = 4" and "Example 1: 2", and not in "Score: 100" or "Example: 1".
func (l *Line) namesData() bool {
	name := strings.ToLower(strings.TrimLeftFunc(string(l.Raw), func(r rune) bool { return !unicode.IsLetter(r) }))
	beginsName := func(word string) bool { return strings.HasPrefix(name, word) }
	words := bytes.TrimRight(l.Text, ":=*_` \t)]")
	isVariable := countLetters(words) == 1 && bytes.IndexByte(words, Foreign) < 0
	isNumberedSample := l.says(wordsForSample) && len(words) > 0 && IsDigit(words[len(words)-1])
	return l.says(wordsForInput) || slices.ContainsFunc(wordsForData, beginsName) || isVariable || isNumberedSample
}

// speaksOfSample reports whether a heading is about the input, and not about, say, the problem.
func (l *Line) speaksOfSample() bool { return l.says(wordsForInput) || l.says(wordsForSample) }

// isOnlyData reports whether text is numbers, with at most quotation or emphasis.
func isOnlyData(text []byte) bool {
	for at, c := range text {
		isSign := c == '-' && (at == 0 || !IsDigit(text[at-1]))
		if !IsDigit(c) && !separators[c] && !isSign && strings.IndexByte("`\"'*_$", c) < 0 {
			return false
		}
	}
	return countDigits(text) > 0
}

// numberAtEnd returns the number that ends a heading such as "Input 2", which may
// be the sample's own or the first of its data. It returns nil if there is none,
// or if it is surely the sample's, as in "Sample Input 2".
func numberAtEnd(heading Line) *Line {
	text := bytes.TrimRight(heading.Text, " \t")
	words := bytes.TrimRight(text, "0123456789")
	if len(words) == len(text) || len(words) == 0 || countDigits(words) > 0 {
		return nil
	}
	before := words[len(words)-1]
	if !IsSpace(before) && before != ':' && before != '=' && before != Foreign {
		return nil
	}
	if heading.says(wordsForSample) && bytes.IndexByte(words, ':') < 0 {
		return nil
	}
	heading.Cut(len(words))
	return heading.Clone()
}
