package cbuild

import (
	"strconv"
	"strings"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/runner"
)

var (
	diagnosticLine = lazy.Pattern(`(?m)^(?:\./)?([^\s:][^:\n]*):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*?)\r?$`)
	errorLine      = lazy.Pattern(`(?m)(error|undefined reference to).*$`)
)

// Diagnostics returns the errors and warnings of GCC or Clang that name a line
// of the author's. Those in the compiler's headers or in ours are left out.
func Diagnostics(messages string) []runner.Diagnostic {
	var all []runner.Diagnostic
	for _, match := range diagnosticLine.All(messages) {
		file := match[1]
		if strings.HasPrefix(file, "/") || strings.HasPrefix(file, ourFolder) {
			continue
		}
		number, _ := strconv.Atoi(match[2])
		column, _ := strconv.Atoi(match[3])
		all = append(all, runner.Diagnostic{
			Place:   runner.Place{File: file, Line: number},
			Column:  column,
			Warning: match[4] == "warning",
			Text:    match[5],
		})
	}
	return all
}

// errorLines returns what the errors say, without the warnings and the quoted source.
func errorLines(messages string) string {
	return strings.Join(errorLine.Regexp().FindAllString(messages, -1), "\n")
}

// gnuExtension finds, in a compiler's errors, what g++ on a judge would have had.
var gnuExtension = lazy.Pattern(`'((?:ext/(?:pb_ds|rope|hash_)|tr1/|bits/extc|immintrin|x86intrin)[^']*)' file not found|` +
	`(?:no member named|undeclared identifier) '(_Find_first|_Find_next|__gnu_cxx|__gnu_pbds|__gcd|__lg)'|` +
	`(variable-sized object) may not be initialized`)

// explainRefusal returns a [*runner.LimitError] if the fault is this compiler's,
// and otherwise the refusal with its diagnostics.
func explainRefusal(refusal *runner.BuildError) error {
	errors := errorLines(refusal.Messages)
	first, _, _ := strings.Cut(errors, "\n")
	if strings.Contains(first, "with exceptions disabled") || strings.Contains(errors, "undefined symbol: __cxa_") {
		return runner.ErrExceptions
	}
	if match := gnuExtension.First(first); match != nil {
		return runner.LacksExtension(strings.Join(match[1:], ""))
	}
	refusal.Diagnostics = Diagnostics(refusal.Messages)
	return refusal
}

// warningOptions turn on those of crashSigns that are off by default.
var warningOptions = []string{"-Wreturn-type", "-Wformat", "-Wuninitialized", "-Warray-bounds"}

// crashSigns match the warnings that can explain a crash, the likeliest first.
var crashSigns = []lazy.Pattern{
	`no return statement in function|non-void function does not return a value \[`,
	`(expects argument of|format specifies) type .[\w ]+\*.,? but .* has type .[\w ]+. `, // scanf with no &
	`\[-W(div-by-zero|division-by-zero|return-local-addr|return-stack-address|infinite-recursion)`,
	`\[-W(array-bounds|stringop-overflow|aggressive-loop-optimizations|fortify-source)`,
	`\[-W(uninitialized|return-type|int-conversion)`,
}

// crashWarnings returns the first warning of each kind that can explain a crash.
func crashWarnings(diagnostics []runner.Diagnostic) []runner.Note {
	var notes []runner.Note
	taken := map[runner.Place]bool{}
	for _, sign := range crashSigns {
		for _, d := range diagnostics {
			if d.Warning && !taken[d.Place] && sign.Matches(d.Text) {
				taken[d.Place] = true
				notes = append(notes, noteAt(d.Place, sayWarned, d.Text))
				break
			}
		}
	}
	return notes
}
