package cbuild

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// Each pattern's group is the file's name, as the source spells it.
var (
	readsFile  = lazy.Pattern(`(?:\bf(?:re)?open(?:_s)?\s*\((?:\s*&\w+\s*,)?\s*"([^"]+)"\s*,\s*"r|\bifstream\s+\w+\s*[({]\s*"([^"]+)")`)
	writesFile = lazy.Pattern(`\bfreopen(?:_s)?\s*\((?:\s*&\w+\s*,)?\s*"([^"]+)"\s*,\s*"[wa][^"]*"\s*,\s*stdout`)
)

// ownFiles notes each line that takes the input from, or sends the output to, a
// file that the judge does not have.
func (b *build) ownFiles() []runner.Note {
	return append(b.opened(always, readsFile, sayReadsOwn), b.opened(always, writesFile, sayWritesOwn)...)
}

// guardedFiles notes the first such line that only ONLINE_JUDGE keeps out.
func (b *build) guardedFiles() []runner.Note {
	notes := append(b.opened(offJudge, readsFile, sayGuarded), b.opened(offJudge, writesFile, sayGuarded)...)
	return notes[:min(len(notes), 1)]
}

func (b *build) opened(when condition, shown lazy.Pattern, say judge.Message) []runner.Note {
	var notes []runner.Note
	for _, l := range b.code {
		if l.when != when {
			continue
		}
		for _, match := range shown.All(l.text) {
			name := strings.Join(match[1:], "") // only one group matches
			if !b.source.Files.Has(name) && !strings.HasPrefix(name, "/dev/") && !b.opensOnlyIfThere(name) {
				notes = append(notes, noteAt(l.Place, say, name))
			}
		}
	}
	return slices.CompactFunc(notes, func(a, b runner.Note) bool { return a.String() == b.String() })
}

// opensOnlyIfThere finds the common guards, which do no harm on a judge:
//
//	if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);
//	FILE *in = fopen("in.txt", "r"); if (!in) in = stdin;
func (b *build) opensOnlyIfThere(name string) bool {
	opens := `\bfopen\s*\(\s*"` + regexp.QuoteMeta(name) + `"\s*,\s*"r\w?"\s*\)`
	tested := lazy.Pattern(`\bif\s*\(\s*` + opens + `\s*(\)|!=)|` + opens + `\s*(\?|&&)`)
	inSomeLine := func(shown lazy.Pattern) bool {
		return slices.ContainsFunc(b.code, func(l line) bool { return shown.Matches(l.text) })
	}
	return inSomeLine(tested) || inSomeLine(lazy.Pattern(opens)) && inSomeLine(`[=:]\s*stdin\b`)
}

// noteAt returns a note whose first two values are its file and its line.
func noteAt(place runner.Place, say judge.Message, values ...string) runner.Note {
	values = append([]string{place.File, strconv.Itoa(place.Line)}, values...)
	return runner.Note{Message: runner.With(say, values...), Place: place}
}
