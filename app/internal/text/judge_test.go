package text

import (
	"strings"
	"testing"
	"unicode"

	"magicboard/solver/judge"
)

// Package judge words every kind that it has in English, so its wording tells
// which numbers are kinds, including any added later.
const judgeKindsTried = 64

// judgeWorded checks that words gives a finished sentence in each language, and
// one that nothing else in seen has given.
func judgeWorded(t *testing.T, seen map[string]string, what string, words func() string) {
	t.Helper()
	defer Use(Current())
	for _, language := range Languages {
		Use(language)
		got := words()
		chinese := strings.ContainsFunc(got, func(r rune) bool { return unicode.Is(unicode.Han, r) })
		if got == "" || strings.ContainsAny(got, "{}") || chinese != (language != English) {
			t.Errorf("%s in %s is %q", what, language, got)
		}
		key := string(language) + got
		if other, used := seen[key]; used {
			t.Errorf("%s and %s are both %q", what, other, got)
		}
		seen[key] = what
	}
}

func TestEveryJudgeErrorIsWorded(t *testing.T) {
	seen := map[string]string{}
	for kind := range judge.ErrorKind(judgeKindsTried) {
		e := &judge.Error{Kind: kind, Got: 3, Want: 8, Text: "x", Allowed: "ABC", Formats: judge.Formats(), Nearest: &judge.Error{Kind: judge.Empty}}
		if e.Error() != (&judge.Error{}).Error() {
			judgeWorded(t, seen, e.Error(), func() string { return Fault(e) })
		}
	}
	if len(seen) < int(judge.CaseCount)*len(Languages) {
		t.Errorf("only %d sentences were tried", len(seen))
	}
}

func TestEveryJudgeNoteIsWorded(t *testing.T) {
	seen := map[string]string{}
	for kind := range judge.NoteKind(judgeKindsTried) {
		if n := (judge.Note{Kind: kind, Line: 2, Text: "Input", Format: judge.Toy}); n.String() != "" {
			judgeWorded(t, seen, n.String(), func() string { return JudgeNote(n) })
		}
	}
	if len(seen) < int(judge.LowerCase)*len(Languages) {
		t.Errorf("only %d sentences were tried", len(seen))
	}
}

func TestEveryJudgeVerdictIsWorded(t *testing.T) {
	seen := map[string]string{}
	for verdict := range judge.Verdict(judgeKindsTried) {
		r := judge.Result{Verdict: verdict}
		if r.String() == "" {
			continue
		}
		judgeWorded(t, seen, r.String(), func() string { return JudgeVerdict(verdict) })
		if verdict != judge.Right && verdict != judge.Wrong {
			judgeWorded(t, seen, r.String(), func() string { return JudgeReason(r) })
		}
	}
	unreadable := judge.Result{Verdict: judge.Wrong, Fault: judge.Unreadable}
	for fault := range judge.Fault(judgeKindsTried) {
		if r := (judge.Result{Verdict: judge.Wrong, Fault: fault}); fault == judge.Unreadable || r.String() != unreadable.String() {
			judgeWorded(t, seen, r.String(), func() string { return JudgeReason(r) })
		}
	}
	if len(seen) < (int(judge.LeftOver)+int(judge.FalseImpossible))*len(Languages) {
		t.Errorf("only %d sentences were tried", len(seen))
	}
}

func TestEveryJudgeFormatAndMistakeIsWorded(t *testing.T) {
	for _, format := range judge.Formats() {
		seen := map[string]string{}
		judgeWorded(t, seen, string(format), func() string { return JudgeFormat(format) })
		judgeWorded(t, seen, string(format)+"'s rule", func() string { return JudgeRule(format) })
		for cause := range judge.Cause(judgeKindsTried) {
			if what := cause.Explain(format); what != "" {
				mistake, remedy := JudgeMistake(cause, format)
				judgeWorded(t, seen, what, mistake.String)
				judgeWorded(t, seen, what, remedy.String)
			}
		}
	}
}

func TestFieldFaultsNameNoLine(t *testing.T) {
	defer Use(Current())
	Use(English)
	for typed, want := range map[string]string{
		"12345674":   "Tile 4 appears twice and 8 is missing.",
		"1234":       "The board needs 8 tiles, not 4.",
		"12x45678":   "Character 3: “x” does not belong here.",
		"1\a2345678": "Character 2: “U+0007” does not belong here.",
		"1234\n56x8": "Line 2, column 3: “x” does not belong here.",
	} {
		if _, err := judge.ReadBoard(typed, 8); FieldFault(err) != want {
			t.Errorf("%q: got %q, want %q", typed, FieldFault(err), want)
		}
	}
}

func TestContestSizeRoundsUp(t *testing.T) {
	defer Use(Current())
	Use(English)
	for size, want := range map[int]string{1: "1 byte", 1023: "1,023 bytes", 1536: "1.5 KiB", 16 << 20: "16 MiB", 16<<20 + 1: "16.1 MiB"} {
		if got := ContestSize(size); got != want {
			t.Errorf("%d bytes: got %q, want %q", size, got, want)
		}
	}
}
