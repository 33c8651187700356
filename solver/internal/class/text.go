package class

import (
	"html"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Python reads such a line, and would misread a file that was converted.
var namesItsEncoding = regexp.MustCompile(`\A(.*\n)?\s*#.*coding[:=]\s*([^uU\s])`)

// asUTF8 undoes what Notepad does to a source: a byte order mark, UTF-16, or GBK.
func asUTF8(data []byte) []byte {
	// The decoder replaces what it cannot read, and never fails.
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if utf8.Valid(data) || namesItsEncoding.Match(data) {
		return data
	}
	return []byte(fromGBK(string(data)))
}

var (
	lineBreakTag = regexp.MustCompile(`(?i)(<br\b[^>]*>|</(p|div|pre|li)>)\r?\n?`)
	anyTag       = regexp.MustCompile(`(?is)<head\b.*?</head>|<h1\b.*?</h1>|<[^>]*>`)
)

// withoutMarkup returns the text of an answer that was typed into a course site.
func withoutMarkup(page []byte) []byte {
	page = lineBreakTag.ReplaceAll(page, []byte("\n"))
	page = anyTag.ReplaceAll(page, nil)
	text := html.UnescapeString(string(page))
	return []byte(strings.ReplaceAll(text, "\u00a0", " "))
}

// The first of these that fits a text tells its language.
var signs = []struct {
	extension string
	pattern   *regexp.Regexp
}{
	{".cpp", regexp.MustCompile(`(?s)#\s*include\s*<(\w+|bits/stdc\+\+\.h)>.*main\s*\(`)},
	{".c", regexp.MustCompile(`(?s)#\s*include.*main\s*\(`)},
	{".java", regexp.MustCompile(`\bstatic\s+void\s+main\s*\(`)},
	{".go", regexp.MustCompile(`(?m)^package main\b`)},
	{".py", regexp.MustCompile(`(?ms)^(import|from|def) \w.*\b(print|write)\(`)},
}

// guessExtension returns "" if the text looks like no source.
func guessExtension(text []byte) string {
	for _, sign := range signs {
		if sign.pattern.Match(text) {
			return sign.extension
		}
	}
	return ""
}
