package cbuild

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"magicboard/solver/internal/lazy"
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
	// Windows ignores letter case and the lean of a slash, and Visual Studio has had two names for one header.
	headers[suppliedFolder+`/bits\stdc++.h`] = headers[StandardHeaderPath]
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
	shownBy lazy.Pattern

	// sign, if it is set, must be in a compiler's errors: the source alone cannot tell.
	sign lazy.Pattern

	prelude string        // is read before each source
	note    judge.Message // takes the file, the line and the name; none if judges accept the habit
}

var undeclared = lazy.Pattern(`not declared|undeclared|is not a member of|no member named`)

var habits = []*habit{
	{
		shownBy: `#\s*include\s*[<"]((?:conio|[Ww]indows|tchar|[Ss]td[Aa]fx|pch|iostream|fstream|iomanip|io|process|bits\\stdc\+\+)\.h)[>"]`,
		note:    sayWindowsOnly,
	},
	{shownBy: capitalisedInclude, note: sayWindowsOnly},
	{
		shownBy: `\b(void)\s+main\s*\(\s*(?:void\s*)?\)`,
		prelude: "#define main(...) magicboard_main(void); int main(void) { magicboard_main(); return 0; } void magicboard_main(void)\n",
		note:    sayVoidMain,
	},
	{
		shownBy: `\b(void)\s+main\s*\(\s*int\b[^)]*,`,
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
	{names: `_?str(?:upr|lwr)`, prelude: suppliedText("forced/strupr.h"), note: sayWindowsOnly},
	{shownBy: `\b(__cdecl|__stdcall|__fastcall)\b`, prelude: "#ifndef _WIN32\n#define __cdecl\n#define __stdcall\n#define __fastcall\n#endif\n", note: sayWindowsOnly},
	{names: `_?stricmp`, prelude: "#include <strings.h>\n#define stricmp strcasecmp\n#define _stricmp strcasecmp\n", note: sayWindowsOnly},
	{names: `_?_int64`, prelude: "#define __int64 long long\n#define _int64 long long\n", note: sayWindowsOnly},
	macroInC("max", ">"), macroInC("min", "<"),

	// Linux's headers take names that Windows leaves to the program.
	takenName("index", "string.h"), takenName("random", "stdlib.h"), takenName("link", "unistd.h"), takenName("pipe", "unistd.h"),
	takenName("y0", "math.h"), takenName("y1", "math.h"), takenName("j0", "math.h"), takenName("j1", "math.h"),

	// One library's headers include others that another's do not.
	{
		names:   `mem(?:set|cpy|cmp)|str(?:len|n?cpy|n?cmp|cat|chr)|printf|scanf|getchar|puts|freopen|malloc|exit|atoi|pow|INT_M(?:AX|IN)`,
		sign:    undeclared,
		prelude: "#include <limits.h>\n#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n",
		note:    sayNoHeader,
	},
	{
		names:   `sort|reverse|(?:next|prev)_permutation`,
		sign:    undeclared,
		prelude: "#ifdef __cplusplus\n#include <algorithm>\n#endif\n",
		note:    sayNoHeader,
	},

	// GCC takes a main with no type, and Clang does not.
	{
		shownBy: `^\s*(main)\s*\(`,
		sign:    `a type specifier is required|C\+\+ requires a type specifier`,
		prelude: "#define main(...) int main(__VA_ARGS__)\n",
	},

	// system("pause") does nothing on a judge, and WebAssembly has no system to link.
	{names: `system`, prelude: "#include <stdlib.h>\n#define system(command) (-1)\n"},
}

// macroInC is the habit of using the max or min that Visual C has in stdlib.h.
func macroInC(name, comparison string) *habit {
	return &habit{
		names:   name,
		sign:    `undefined (reference|symbol)`,
		prelude: "#define " + name + "(a, b) ((a) " + comparison + " (b) ? (a) : (b))\n",
		note:    sayWindowsOnly,
	}
}

// takenName is the habit of giving a global the name of a function in a header.
// The header is read first, so that only the program's own is renamed.
func takenName(name, header string) *habit {
	return &habit{
		shownBy: lazy.Pattern(`\b(` + name + `)\b`),
		sign:    lazy.Pattern(`\b` + name + `\b.* as different kind`),
		prelude: "#include <" + header + ">\n#define " + name + " own_" + name + "\n",
		note:    sayTakenName,
	}
}

// capitalisedInclude finds a standard header under a name that only Windows takes for it.
const capitalisedInclude lazy.Pattern = `#\s*include\s*[<"]((?:Stdio|Stdlib|String|Math|Time|Ctype|Malloc|Conio)\.h|` +
	`Iostream|String|Cstring|Cstdio|Algorithm|Vector|Queue|Map|Set)[>"]`

// capitalisedHeaders returns a header for each such name in the program.
func (b *build) capitalisedHeaders() map[string][]byte {
	headers := map[string][]byte{}
	for _, l := range b.code {
		match := capitalisedInclude.First(l.text)
		if match == nil {
			continue
		}
		lower := strings.ToLower(match[1])
		text, isOurs := suppliedHeaders()[suppliedFolder+"/"+lower]
		if !isOurs { // if it is, a disk that ignores letter case keeps one file for both
			text = []byte("#include <" + lower + ">\n")
		}
		headers[suppliedFolder+"/"+match[1]] = text
	}
	return headers
}

// A use is a habit that a program has, with the first line that shows it.
type use struct {
	*habit
	runner.Place
	name string // as the line spells it
}

// adoptHabits takes on each further habit that detect finds, and reports whether there was one.
func (b *build) adoptHabits(detect func(*habit) (use, bool)) bool {
	before := len(b.uses)
	for _, h := range habits {
		if slices.ContainsFunc(b.uses, func(u use) bool { return u.habit == h }) {
			continue
		}
		if u, found := detect(h); found {
			b.uses = append(b.uses, u)
		}
	}
	return len(b.uses) > before
}

// inSource detects a habit that the source plainly has. That spares a build that
// would fail, and gives the note even where this compiler would not mind.
func (b *build) inSource(h *habit) (use, bool) {
	if h.sign != "" {
		return use{}, false
	}
	if h.shownBy != "" {
		return b.firstUse(h, h.shownBy, always)
	}
	// A program may have a gets or an itoa of its own.
	own := lazy.Pattern(`(\b(define|int|long|char|void|bool|string|auto)[\s*&]+|\.|->)(` + h.names + `)\b`)
	if _, found := b.firstUse(h, own, unknown); found {
		return use{}, false
	}
	return b.firstUse(h, lazy.Pattern(`\b(`+h.names+`)\s*\(`), always)
}

// inErrors detects a habit that a compiler's errors show.
func (b *build) inErrors(h *habit, errors string) (use, bool) {
	if h.sign != "" && !h.sign.Matches(errors) {
		return use{}, false
	}
	if h.shownBy != "" {
		u, found := b.firstUse(h, h.shownBy, always)
		return u, found && h.sign != ""
	}
	// A compiler may go on to suggest another name, after a semicolon.
	missed := lazy.Pattern("(?m)^[^;\n]*?(?:['`‘](" + h.names + ")['’]|undefined symbol: (" + h.names + ")$)")
	match := missed.First(errors)
	if match == nil {
		return use{}, false
	}
	return b.firstUse(h, lazy.Pattern(`\b(`+match[1]+match[2]+`)\b`), unknown)
}

// firstUse finds the first line that matches, of those that are kept at least as surely as when.
func (b *build) firstUse(h *habit, shown lazy.Pattern, when condition) (use, bool) {
	for _, l := range b.code {
		text := l.bare
		if quotedInclude.Matches(l.text) {
			text = l.text
		}
		match := shown.First(text)
		if match != nil && l.when <= when && !b.hasFile(match[1]) {
			return use{habit: h, Place: l.Place, name: match[1]}, true
		}
	}
	return use{}, false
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
	for _, u := range b.uses {
		text.WriteString(u.prelude)
	}
	return text.String()
}

func (b *build) habitNotes() []runner.Note {
	var notes []runner.Note
	for _, u := range b.uses {
		if u.note.ID != "" {
			notes = append(notes, noteAt(u.Place, u.note, u.name))
		}
	}
	return notes
}
