package text

import (
	"strings"
	"testing"
	"unicode"

	"magicboard/solver/judge"
)

// Package text words every kind that it has in English, so its wording tells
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
		if got == "" || strings.ContainsAny(got, "{}") || chinese != strings.HasPrefix(string(language), "zh") {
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
	for verdict := judge.Right; verdict.String() != ""; verdict++ {
		judgeWorded(t, seen, verdict.String(), func() string { return JudgeVerdict(verdict) })
		if verdict != judge.Right && verdict != judge.Wrong {
			judgeWorded(t, seen, verdict.String(), func() string { return Judge(judge.Result{Verdict: verdict}.Reason()) })
		}
	}
	for fault := judge.Unreadable; fault.String() != ""; fault++ {
		judgeWorded(t, seen, fault.String(), func() string { return Judge(judge.Result{Verdict: judge.Wrong, Fault: fault}.Reason()) })
	}
	if len(seen) < (int(judge.LeftOver)+int(judge.NoLine))*len(Languages) {
		t.Errorf("only %d sentences were tried", len(seen))
	}
}

func TestEveryJudgeFormatAndCauseIsWorded(t *testing.T) {
	for _, format := range judge.Formats() {
		seen := map[string]string{}
		judgeWorded(t, seen, string(format), func() string { return JudgeFormat(format) })
		judgeWorded(t, seen, string(format)+"'s rule", func() string { return JudgeRule(format) })
		for _, cause := range judge.Causes() {
			f := judge.Finding{Cause: cause, Format: format}
			judgeWorded(t, seen, cause.String(), func() string { return Judge(f.Mistake()) })
			judgeWorded(t, seen, cause.String(), func() string { return Judge(f.Remedy()) })
		}
	}
}

func TestJudgeMessagesBecomeSentences(t *testing.T) {
	r := judge.Result{Case: judge.Case{Par: 4}, Verdict: judge.Wrong, Fault: judge.WrongPar, Count: 2}
	for language, want := range map[Language]string{English: "The par is 4, not 2.", Simplified: "最少步数是 4，而不是 2。"} {
		if using(t, language); Judge(r.Reason()) != want {
			t.Errorf("got %q, want %q", Judge(r.Reason()), want)
		}
	}
}

func TestFieldFaultsNameNoLine(t *testing.T) {
	defer Use(Current())
	Use(English)
	for typed, want := range map[string]string{
		"12345674":   "Tile 4 appears twice and 8 is missing.",
		"1234":       "This board has 4 tiles, not 8.",
		"12x45678":   `Character 3: unexpected character "x".`,
		"1\a2345678": `Character 2: unexpected character "\a".`,
		"1234\n56x8": `Line 2, column 3: unexpected character "x".`,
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
