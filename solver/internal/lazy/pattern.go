// Package lazy compiles a regular expression when it is first used, so that a
// command which has no use for it starts no later.
package lazy

import (
	"regexp"
	"sync"
)

// A Pattern is a regular expression. Using one that is malformed panics.
type Pattern string

var compiled sync.Map // from Pattern to *regexp.Regexp

// Regexp returns the pattern, compiled.
func (p Pattern) Regexp() *regexp.Regexp {
	re, known := compiled.Load(p)
	if !known {
		re = regexp.MustCompile(string(p))
		compiled.Store(p, re)
	}
	return re.(*regexp.Regexp)
}

// Matches reports whether text holds a match.
func (p Pattern) Matches(text string) bool { return p.Regexp().MatchString(text) }

// First returns the first match and its groups, or nil.
func (p Pattern) First(text string) []string { return p.Regexp().FindStringSubmatch(text) }

// All returns each match with its groups.
func (p Pattern) All(text string) [][]string { return p.Regexp().FindAllStringSubmatch(text, -1) }
