package class

import (
	"html"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"magicboard/solver/internal/lazy"
)

// Python reads such a line, and would misread a file that was converted.
var namesItsEncoding = lazy.Pattern(`\A(.*\n)?\s*#.*coding[:=]\s*([^uU\s])`)

// asUTF8 undoes what Notepad does to a source: a byte order mark, UTF-16, or GBK.
func asUTF8(data []byte) []byte {
	// The decoder replaces what it cannot read, and never fails.
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if utf8.Valid(data) || namesItsEncoding.Regexp().Match(data) {
		return data
	}
	return []byte(fromGBK(string(data)))
}

var (
	lineBreakTag = lazy.Pattern(`(?i)(<br\b[^>]*>|</(p|div|pre|li)>)\r?\n?`)
	anyTag       = lazy.Pattern(`(?is)<head\b.*?</head>|<h1\b.*?</h1>|<[^>]*>`)
)

// withoutMarkup returns the text of an answer that was typed into a course site.
func withoutMarkup(page []byte) []byte {
	page = lineBreakTag.Regexp().ReplaceAll(page, []byte("\n"))
	page = anyTag.Regexp().ReplaceAll(page, nil)
	text := html.UnescapeString(string(page))
	return []byte(strings.ReplaceAll(text, "\u00a0", " "))
}

var cppHeader = lazy.Pattern(`(?m)^\s*#\s*include\s*<(\w+|bits/stdc\+\+\.h)>`)

// The first of these that fits a text tells what its language may be.
var signs = []struct {
	pattern    lazy.Pattern
	extensions []string
}{
	{`(?s)#\s*include.*main\s*\(`, []string{".cpp", ".c"}},
	{`\bstatic\s+void\s+main\s*\(`, []string{".java"}},
	{`(?m)^package main\b`, []string{".go"}},
	{`(?ms)^(import|from|def) \w.*\b(print|write)\(`, []string{".py"}},
}

// guessExtensions returns nil if the text looks like no source.
func guessExtensions(text []byte) []string {
	for _, sign := range signs {
		if sign.pattern.Regexp().Match(text) {
			return sign.extensions
		}
	}
	return nil
}
