package contest

import (
	"path"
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

var extensions = map[string]Content{
	".c": CSource, ".cpp": CSource, ".cc": CSource, ".cxx": CSource,
	".py": OtherLanguage, ".java": OtherLanguage, ".go": OtherLanguage, ".pas": OtherLanguage,
}

func contentByName(name string) Content { return extensions[strings.ToLower(path.Ext(name))] }

// recognise goes by a file's name, or else by as much of its start as a field would hold.
func recognise(name string, data []byte) Content {
	if content := contentByName(name); content != Data {
		return content
	}
	withoutSpace := func(text string) string { return strings.Join(strings.Fields(text), "") }
	start := withoutSpace(Display(data[:min(len(data), MaxEditable)]))
	for _, sign := range signs {
		if strings.Contains(start, withoutSpace(sign.text)) {
			return sign.content
		}
	}
	return Data
}

// sourceName returns "" for a name, such as Notepad's main.cpp.txt, that does not tell the language.
func sourceName(name string) string {
	if contentByName(name) != CSource {
		return ""
	}
	return name
}

// SideFor returns the box for a file that was dropped on none.
func SideFor(name string) Side {
	if contentByName(strings.TrimSuffix(name, ".txt")) != Data {
		return Program
	}
	return Input
}

// IsZip reports whether a file's name is that of a class's download.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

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
