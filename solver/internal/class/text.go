package class

import (
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Python reads such a line, and would misread a file that was converted.
var namesItsEncoding = lazyRegexp(`\A(.*\n)?\s*#.*coding[:=]\s*([^uU\s])`)

// asUTF8 undoes what Notepad does to a source: a byte order mark, UTF-16, or GBK.
func asUTF8(data []byte) []byte {
	// The decoder replaces what it cannot read, and never fails.
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if utf8.Valid(data) || namesItsEncoding().Match(data) {
		return data
	}
	return []byte(fromGBK(string(data)))
}

var (
	lineBreakTag = lazyRegexp(`(?i)(<br\b[^>]*>|</(p|div|pre|li)>)\r?\n?`)
	anyTag       = lazyRegexp(`(?is)<head\b.*?</head>|<h1\b.*?</h1>|<[^>]*>`)
)

// withoutMarkup returns the text of an answer that was typed into a course site.
func withoutMarkup(page []byte) []byte {
	page = lineBreakTag().ReplaceAll(page, []byte("\n"))
	page = anyTag().ReplaceAll(page, nil)
	text := html.UnescapeString(string(page))
	return []byte(strings.ReplaceAll(text, "\u00a0", " "))
}

var cppHeader = lazyRegexp(`(?m)^\s*#\s*include\s*<(\w+|bits/stdc\+\+\.h)>`)

// The first of these that fits a text tells what its language may be.
var signs = []struct {
	pattern    func() *regexp.Regexp
	extensions []string
}{
	{lazyRegexp(`(?s)#\s*include.*main\s*\(`), []string{".cpp", ".c"}},
	{lazyRegexp(`\bstatic\s+void\s+main\s*\(`), []string{".java"}},
	{lazyRegexp(`(?m)^package main\b`), []string{".go"}},
	{lazyRegexp(`(?ms)^(import|from|def) \w.*\b(print|write)\(`), []string{".py"}},
}

// guessExtensions returns nil if the text looks like no source.
func guessExtensions(text []byte) []string {
	for _, sign := range signs {
		if sign.pattern().Match(text) {
			return sign.extensions
		}
	}
	return nil
}

// lazyRegexp compiles on first use, so that the other commands start no slower.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
