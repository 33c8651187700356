package contest

import (
	"path"
	"slices"
	"strings"
)

// A Content is what a text looks like.
type Content int

const (
	Data          Content = iota // an input, an output, or anything else that is no program
	CSource                      // C or C++, which the page can test
	OtherLanguage                // a program that it cannot
)

// signs tell a program from data, which is digits and the letters of moves. The
// first that a text has decides, and a space in a sign stands for any white space or none.
var signs = []struct {
	text    string
	content Content
}{
	{"# include <", CSource},
	{`# include "`, CSource},
	{"static void main (", OtherLanguage}, // Java
	{"static void Main (", OtherLanguage}, // C#
	{"func main (", OtherLanguage},        // Go
	{"fn main (", OtherLanguage},          // Rust
	{"fun main (", OtherLanguage},         // Kotlin
	{"def main (", OtherLanguage},         // Python
	{"int main (", CSource},
	{"void main (", CSource},
	{"print (", OtherLanguage},
	{"input ()", OtherLanguage},
	{"sys.stdin", OtherLanguage},
	{"console.log (", OtherLanguage},
	{"writeln (", OtherLanguage},
	{"WriteLn (", OtherLanguage},
	{"main () {", CSource},
}

// recognise looks at the start of a file, as much as a field would hold.
func recognise(data []byte) Content {
	withoutSpace := func(text string) string { return strings.Join(strings.Fields(text), "") }
	start := withoutSpace(Display(data[:min(len(data), MaxEditable)]))
	for _, sign := range signs {
		if strings.Contains(start, withoutSpace(sign.text)) {
			return sign.content
		}
	}
	return Data
}

// SideFor returns the box for a file that was dropped on none.
func SideFor(name string) Side {
	sources := []string{".c", ".cpp", ".cc", ".cxx", ".py", ".java", ".go", ".pas"}
	if slices.Contains(sources, strings.ToLower(path.Ext(name))) {
		return Program
	}
	return Input
}

// MoveToProgram takes a source out of the box that it was put in by mistake.
func (s *State) MoveToProgram(from Side) {
	source := s.Boxes[from].Text
	if source.Content != CSource {
		return
	}
	s.put(Program, source)
	s.Boxes[from].hold(Text{})
	s.changed(from)
}
