package cbuild

import (
	"regexp"
	"sync"
)

// A pattern is a regular expression that is compiled when it is first used, so
// that a command which builds nothing starts no later for them.
type pattern string

var compiled sync.Map // from pattern to *regexp.Regexp

func (p pattern) regexp() *regexp.Regexp {
	re, known := compiled.Load(p)
	if !known {
		re = regexp.MustCompile(string(p))
		compiled.Store(p, re)
	}
	return re.(*regexp.Regexp)
}

func (p pattern) matches(text string) bool { return p.regexp().MatchString(text) }

// first returns the first match and its groups, or nil.
func (p pattern) first(text string) []string { return p.regexp().FindStringSubmatch(text) }

// all returns each match with its groups.
func (p pattern) all(text string) [][]string { return p.regexp().FindAllStringSubmatch(text, -1) }
