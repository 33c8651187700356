package reading

import "unicode/utf8"

// Folding gives each character one ASCII byte, so that the parsers deal in
// bytes and an index is still a column.
const (
	oddSpace = '\t' // any white space but the plain one
	ctrlZ    = 0x1a
)

// Foreign is the folded form of a character with no ASCII equivalent.
const Foreign = 0x80

// foldNext returns the ASCII equivalent of raw's first character, and its size.
func foldNext(raw []byte) (folded byte, size int) {
	if raw[0] < utf8.RuneSelf {
		return raw[0], 1
	}
	r, size := utf8.DecodeRune(raw)
	switch {
	case size == 1:
		return foldLegacy(raw)
	case '！' <= r && r <= '～':
		return byte(r - '！' + '!'), size
	case '\u2000' <= r && r <= '\u200b':
		return oddSpace, size
	}
	switch r {
	case '\u00a0', '\u202f', '\u3000', '\ufeff':
		return oddSpace, size
	case '\u2212', '\u2010', '\u2011', '\u2013', '—', '─', '━', '═':
		return '-', size
	case '“', '”', '‘', '’', '「', '」', '『', '』', '«', '»':
		return '"', size
	case '│':
		return '|', size
	case '、':
		return ',', size
	case '【':
		return '[', size
	case '】':
		return ']', size
	}
	return Foreign, size
}

// foldLegacy reads bytes that are not UTF-8. Chinese Windows saves its
// full-width forms in GBK, and Western Windows its no-break space in one byte.
func foldLegacy(raw []byte) (folded byte, size int) {
	switch {
	case raw[0] == 0xa0:
		return oddSpace, 1
	case len(raw) > 1 && raw[0] == 0xa1 && raw[1] == 0xa1:
		return oddSpace, 2
	case len(raw) > 1 && raw[0] == 0xa3 && 0xa1 <= raw[1] && raw[1] <= 0xfe:
		return raw[1] - 0x80, 2
	case len(raw) > 1 && raw[1] >= 0xa1:
		return Foreign, 2 // one character, whose second byte must not begin another
	}
	return Foreign, 1
}

func appendFolded(dst, raw []byte) []byte {
	for len(raw) > 0 {
		folded, size := foldNext(raw)
		dst, raw = append(dst, folded), raw[size:]
	}
	return dst
}

// rawOffset returns where character number index, from 0, starts in raw.
func rawOffset(raw []byte, index int) int {
	offset := 0
	for range index {
		_, size := foldNext(raw[offset:])
		offset += size
	}
	return offset
}

var separators = [256]bool{
	' ': true, '\t': true, '\v': true, '\f': true, ',': true, ';': true, '/': true,
	'(': true, ')': true, '[': true, ']': true, '{': true, '}': true,
}

// IsSpace reports whether a folded character is white space.
func IsSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\v' || c == '\f' }

// IsDigit reports whether a folded character is a digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsLetter reports whether a folded character is a letter, A to Z in either case.
func IsLetter(c byte) bool { return 'A' <= Upper(c) && Upper(c) <= 'Z' }

// Upper returns the capital of a folded letter, and any other character as it is.
func Upper(c byte) byte {
	if 'a' <= c && c <= 'z' {
		return c - 'a' + 'A'
	}
	return c
}

// SkipSpace returns the first index, from at, that holds no white space.
func SkipSpace(text []byte, at int) int {
	for at < len(text) && IsSpace(text[at]) {
		at++
	}
	return at
}

func skipSeparators(text []byte, at int) int {
	for at < len(text) && separators[text[at]] {
		at++
	}
	return at
}

// SkipDigits returns the first index, from at, that holds no digit.
func SkipDigits(text []byte, at int) int {
	for at < len(text) && IsDigit(text[at]) {
		at++
	}
	return at
}

// skipToken returns the index of the next separator, or the end of text.
func skipToken(text []byte, at int) int {
	for at < len(text) && !separators[text[at]] {
		at++
	}
	return at
}

// MaxNumber fits an int on every platform. Greater numbers are read as this.
const MaxNumber = 1<<31 - 1

// NumberOf returns the number that digits spell, or MaxNumber if that is less.
func NumberOf(digits []byte) int {
	var n int64
	for _, c := range digits {
		n = min(n*10+int64(c-'0'), MaxNumber)
	}
	return int(n)
}

func countDigits(text []byte) int {
	count := 0
	for _, c := range text {
		if IsDigit(c) {
			count++
		}
	}
	return count
}

func countLetters(text []byte) int {
	count := 0
	for _, c := range text {
		if IsLetter(c) || c == Foreign {
			count++
		}
	}
	return count
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}
