// Package link turns games into URL fragments and back. docs/links.md has the format.
package link

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"magicboard/solver/fragment"
)

// MaxLength is the longest fragment that is read, in bytes.
const MaxLength = fragment.MaxLength

// A Page is a route.
type Page string

// Besides these, each kind of puzzle has a page: see [GamePages].
const (
	Board    Page = "board" // where a visit begins
	Practice Page = "practice"
	Daily    Page = "daily"
	Learn    Page = "learn"
	Contest  Page = "contest"
	Explore  Page = "explore"
	Results  Page = "results"
)

// Pages lists every route.
var Pages = append(GamePages(), Daily, Practice, Learn, Contest, Explore, Results)

// An Address is a page and its keys.
type Address struct {
	Page Page
	keys []pair
}

type pair struct{ key, value string }

// Get returns a key's value, or "".
func (a Address) Get(key string) string {
	for _, p := range a.keys {
		if p.key == key {
			return p.value
		}
	}
	return ""
}

// With returns the address with a key set, or left out if value is empty.
// The value must be of letters, digits and hyphens.
func (a Address) With(key, value string) Address {
	a.keys = slices.DeleteFunc(slices.Clone(a.keys), func(p pair) bool { return p.key == key })
	if value != "" {
		a.keys = append(a.keys, pair{key, value})
	}
	return a
}

// Bare reports whether the address has no keys.
func (a Address) Bare() bool { return len(a.keys) == 0 }

// String returns the fragment, with its #.
func (a Address) String() string {
	text := "#/" + string(a.Page)
	separator := "?"
	for _, p := range a.keys {
		text += separator + p.key + "=" + p.value
		separator = "&"
	}
	return text
}

// Read reads a fragment as chat, mail and Markdown may have left it.
// The address is one to show even when there is an [*Error].
func Read(text string) (Address, error) {
	if size := len(strings.TrimPrefix(text, "#")); size > MaxLength {
		return Address{Page: Board}, &Error{Kind: TooLong, Got: size, Want: MaxLength}
	}
	text = unescape(text)
	text = withoutProse(text)
	a := split(text)
	route := string(a.Page)
	a.Page = cmp.Or(Page(strings.ToLower(route)), Board)
	if !slices.Contains(Pages, a.Page) {
		return Address{Page: Board}, &Error{Kind: UnknownPage, Text: route}
	}
	return a, nil
}

// withoutProse drops what a sentence has left on the end of a link. Chinese puts
// no space after a link, so everything from its first character goes. One that
// follows "=" or "/" is kept, to be named as the fault.
func withoutProse(text string) string {
	at := strings.IndexFunc(text, func(r rune) bool {
		return unicode.Is(unicode.Han, r) || strings.ContainsRune("，。！？；：、）」』】》（「『【《～…“”", r)
	})
	if at > 0 && !strings.ContainsRune("=/#", rune(text[at-1])) {
		text = text[:at]
	}
	return withoutPunctuation(text)
}

// withoutPunctuation drops all that follows the last letter or digit.
func withoutPunctuation(text string) string {
	return strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// split takes a fragment apart, and checks nothing.
func split(text string) Address {
	// Some apps add keys of their own after any of these, even to a link that had
	// none, or that ended in a sentence's punctuation.
	const separators = "?&#"
	route, query := strings.TrimPrefix(text, "#"), ""
	if at := strings.IndexAny(route, separators); at >= 0 {
		route, query = route[:at], route[at:]
	}
	route = strings.TrimLeft(route, "/ ")
	a := Address{Page: Page(withoutPunctuation(route))}
	separates := func(r rune) bool { return strings.ContainsRune(separators, r) }
	for field := range strings.FieldsFuncSeq(query, separates) {
		key, value, _ := strings.Cut(field, "=")
		key = strings.ToLower(strings.TrimSpace(key))
		for strings.HasPrefix(key, "amp;") {
			key = key[len("amp;"):]
		}
		value = withoutPunctuation(strings.TrimSpace(value))
		if value != "" {
			a.keys = append(a.keys, pair{key, value})
		}
	}
	return a
}

// unescape undoes percent-encoding, which a link may have been through more
// than once, and leaves a stray % as it is.
func unescape(text string) string {
	for range 3 {
		var plain []byte
		for i := 0; i < len(text); i++ {
			c := text[i]
			if c == '%' && i+3 <= len(text) {
				if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
					c = byte(code)
					i += 2
				}
			}
			plain = append(plain, c)
		}
		text = string(plain)
	}
	return text
}
