package cbuild

import (
	"embed"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// Our files lie in a hidden folder, where none of the author's can be.
const (
	ourFolder      = ".magicboard/"
	suppliedFolder = ourFolder + "include" // searched last, so that a compiler's own header wins
	preludePath    = ourFolder + "prelude.h"

	// StandardHeaderPath is where a [Job] has the bits/stdc++.h for a compiler that lacks it.
	StandardHeaderPath = suppliedFolder + "/bits/stdc++.h"
)

//go:embed supplied
var supplied embed.FS

func suppliedText(name string) string {
	text, err := supplied.ReadFile("supplied/" + name)
	if err != nil {
		panic(err) // the name is one of our own
	}
	return string(text)
}

// suppliedHeaders returns the headers that every job has. The result is shared.
var suppliedHeaders = sync.OnceValue(func() map[string][]byte {
	headers := map[string][]byte{}
	_ = fs.WalkDir(supplied, "supplied/include", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			name = strings.TrimPrefix(name, "supplied/")
			headers[ourFolder+name] = []byte(suppliedText(name))
		}
		return nil
	})
	// Windows ignores letter case, and Visual Studio has had two names for one header.
	headers[suppliedFolder+"/Windows.h"] = headers[suppliedFolder+"/windows.h"]
	headers[suppliedFolder+"/pch.h"] = headers[suppliedFolder+"/stdafx.h"]
	headers[suppliedFolder+"/StdAfx.h"] = headers[suppliedFolder+"/stdafx.h"]
	return headers
})

// A habit is something that builds on the author's computer, and not everywhere.
type habit struct {
	// Either the names that the program uses and the compiler may lack, as a
	// regular expression, or a pattern whose first group shows the habit in a line.
	names   string
	pattern *regexp.Regexp

	prelude string        // is read before each source
	note    judge.Message // takes the file, the line and the name; none if judges accept the habit
}

var habits = []*habit{
	{
		pattern: regexp.MustCompile(`#\s*include\s*[<"]((?:conio|[Ww]indows|tchar|[Ss]td[Aa]fx|pch)\.h)[>"]`),
		note:    sayWindowsOnly,
	},
	{
		pattern: regexp.MustCompile(`\b(void)\s+main\s*\(\s*(?:void\s*)?\)`),
		prelude: "#define main(...) magicboard_main(void); int main(void) { magicboard_main(); return 0; } void magicboard_main(void)\n",
		note:    sayVoidMain,
	},
	{
		pattern: regexp.MustCompile(`\b(void)\s+main\s*\(\s*int\b[^)]*,`),
		prelude: "#define main(count, words) magicboard_main(count, words); " +
			"int main(int n, char **w) { magicboard_main(n, MAGICBOARD_ARGUMENTS(w)); return 0; } void magicboard_main(count, words)\n" +
			suppliedText("forced/arguments.h"),
		note: sayVoidMain,
	},
	{names: `gets`, prelude: suppliedText("forced/gets.h"), note: sayGets},
	{
		names:   `(?:[fs]?scanf|[fs]?printf|strn?cpy|strcat|strtok|memcpy|gets|fopen|freopen)_s`,
		prelude: suppliedText("forced/secure.h"),
		note:    sayWindowsOnly,
	},
	{names: `_?itoa|_itoa_s`, prelude: suppliedText("forced/itoa.h"), note: sayWindowsOnly},
	{names: `_?strrev`, prelude: suppliedText("forced/strrev.h"), note: sayWindowsOnly},
	{names: `_?stricmp`, prelude: "#include <strings.h>\n#define stricmp strcasecmp\n#define _stricmp strcasecmp\n", note: sayWindowsOnly},
	{names: `_?_int64`, prelude: "#define __int64 long long\n#define _int64 long long\n", note: sayWindowsOnly},

	// system("pause") does nothing on a judge, and WebAssembly has no system to link.
	{names: `system`, prelude: "#include <stdlib.h>\n#define system(command) (-1)\n"},
}

// adoptHabits takes on each further habit that is shown, and reports whether there was one.
func (b *build) adoptHabits(shown func(*habit) bool) bool {
	before := len(b.habits)
	for _, h := range habits {
		if !slices.Contains(b.habits, h) && shown(h) {
			b.habits = append(b.habits, h)
		}
	}
	return len(b.habits) > before
}

// shows reports whether the source plainly has a habit. That spares a build that
// would fail, and gives the note even where this compiler would not mind.
func (b *build) shows(h *habit) bool {
	if h.pattern != nil {
		_, _, found := b.firstUse(h, always)
		return found
	}
	// A program may have a gets or an itoa of its own.
	own := regexp.MustCompile(`(\b(define|int|long|char|void|bool|string|auto)[\s*&]+|\.|->)(` + h.names + `)\b`)
	if slices.ContainsFunc(b.code, func(l line) bool { return own.MatchString(l.bare) }) {
		return false
	}
	return len(b.find(regexp.MustCompile(`\b(`+h.names+`)\s*\(`))) > 0
}

// missedIn returns a test of whether a compiler's errors miss one of a habit's names.
func missedIn(messages string) func(*habit) bool {
	errors := errorLines(messages)
	return func(h *habit) bool {
		if h.names == "" {
			return false
		}
		// GCC may go on to suggest another name, after a semicolon.
		missed := regexp.MustCompile("(?m)^[^;\n]*(['`‘](" + h.names + ")['’]|undefined symbol: (" + h.names + ")$)")
		return missed.MatchString(errors)
	}
}

// firstUse finds the first line with a habit, of those that are kept at least as surely as when.
func (b *build) firstUse(h *habit, when condition) (place runner.Place, name string, found bool) {
	pattern := h.pattern
	if pattern == nil {
		pattern = regexp.MustCompile(`\b(` + h.names + `)\b`)
	}
	for _, l := range b.code {
		text := l.bare
		if quotedInclude.MatchString(l.text) {
			text = l.text
		}
		match := pattern.FindStringSubmatch(text)
		if match != nil && l.when <= when && !b.hasFile(match[1]) {
			return l.Place, match[1], true
		}
	}
	return runner.Place{}, "", false
}

func (b *build) hasFile(name string) bool {
	for stored := range b.files {
		if strings.HasSuffix("/"+stored, "/"+name) {
			return true
		}
	}
	return false
}

func (b *build) prelude() string {
	var text strings.Builder
	for _, h := range b.habits {
		text.WriteString(h.prelude)
	}
	return text.String()
}

func (b *build) habitNotes() []runner.Note {
	var notes []runner.Note
	for _, h := range b.habits {
		place, name, found := b.firstUse(h, unknown)
		if found && h.note.ID != "" {
			notes = append(notes, noteAt(place, h.note, name))
		}
	}
	return notes
}
