package cbuild

import (
	"context"
	"errors"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A standard is an edition of C or C++.
type standard struct {
	option string        // after -std=
	name   string        // as people say it
	note   judge.Message // for a program that needs it; none for the usual one

	// signs matches the errors under the usual standard that this one may mend.
	// A build takes seconds, so a plain slip is not tried under every standard.
	signs lazy.Pattern
}

var (
	// A newer library brings names, such as size and end, that clash with the
	// program's own, and drops some; a newer language brings keywords.
	olderSigns = lazy.Pattern(`ambiguous|redeclared|redefinition|conflict|ISO C|C\+\+1[17]|unqualified-id|narrow|` +
		`random_shuffle|auto_ptr|bind1st|bind2nd|ptr_fun|mem_fun|nary_function|literal operator|make_pair|` +
		`invocable as const|convert .*stream`)
	newerSigns = lazy.Pattern(`C\+\+2|c\+\+2|concept|<=>|ranges|views|span|format|popcount|` +
		`contains|starts_with|ends_with|ssize|erase_if|'print`)

	// unknownStandard is what an old compiler, such as Dev-C++'s, says of a newer standard.
	unknownStandard = lazy.Pattern(`(unrecognized command.line option|invalid value).*-std=`)
)

// standards holds the usual standard first, and the others in the order of trying.
var standards = map[*runner.Language][]*standard{
	runner.CPlusPlus: {
		{option: "gnu++17", name: "C++17"},
		cPlusPlus14,
		{"gnu++11", "C++11", sayOlder, olderSigns},
		{"gnu++98", "C++98", sayOlder, olderSigns},
		{"gnu++20", "C++20", sayNewer, newerSigns},
		{"gnu++2b", "C++23", sayNewer, newerSigns},
	},
	runner.C: {
		{option: "gnu11", name: "C11"},
		{"gnu89", "C89", sayOlder, lazy.Pattern(`undefined reference|undefined symbol|restrict`)},
		{"gnu2x", "C23", sayNewer, lazy.Pattern(`bool|true|false|nullptr|constexpr|C2`)},
	},
}

// cPlusPlus14 is Hydro's default.
var cPlusPlus14 = &standard{"gnu++14", "C++14", sayOlder, olderSigns}

func (s *standard) mayHelp(messages string) bool { return s.signs.Matches(errorLines(messages)) }

func (b *build) standardNotes() []runner.Note {
	if !b.unusual {
		return nil
	}
	return []runner.Note{{Message: runner.With(b.standard.note, b.standard.name)}}
}

// newIn17 finds the commoner names that C++17 added to the library. GCC takes
// the new syntax under C++14 too.
var newIn17 = lazy.Pattern(`\b(string_view|optional\s*<|variant\s*<|std::(gcd|lcm|clamp|size)\b|try_emplace|insert_or_assign)`)

// notesOnCPlusPlus17 compiles once more, if the source looks as if it needs C++17.
// That is the usual standard, so a strict test does not refuse it.
func (b *build) notesOnCPlusPlus17(ctx context.Context) []runner.Note {
	usual := standards[runner.CPlusPlus][0]
	if b.standard != usual || len(b.find(newIn17)) == 0 {
		return nil
	}
	p, _, err := b.Compiler.Compile(ctx, b.job(cPlusPlus14))
	if err == nil {
		_ = p.Close() // it was built only to see whether it builds
	}
	if _, refused := errors.AsType[*runner.BuildError](err); refused {
		return []runner.Note{{Message: runner.With(sayNewer, usual.name)}}
	}
	return nil
}
