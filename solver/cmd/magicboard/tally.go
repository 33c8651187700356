package main

import (
	"fmt"
	"slices"
	"strings"

	"magicboard/solver/judge"
)

// A tally sums up an output's results.
type tally struct {
	format        judge.Format
	cases, faulty int
	verdicts      [judge.LeftOver + 1]int
	shared        []judge.Cause // by every wrong answer
}

func (t *tally) add(r judge.Result) {
	verdict := r.Verdict
	t.verdicts[verdict]++
	if verdict == judge.Wrong && t.verdicts[verdict] == 1 {
		t.format, t.shared = r.Format, slices.Clone(r.Causes)
	} else if verdict == judge.Wrong {
		t.shared = slices.DeleteFunc(t.shared, func(c judge.Cause) bool { return !slices.Contains(r.Causes, c) })
	}
	if verdict != judge.LeftOver {
		t.cases++
	}
	if verdict != judge.Right {
		t.faulty++
	}
}

func (t tally) String() string {
	parts := []string{fmt.Sprintf("%d of %s right", t.verdicts[judge.Right], counted(t.cases, "case"))}
	names := [...]string{judge.WhiteSpace: "differing in white space alone", judge.Wrong: "wrong", judge.Missing: "missing"}
	for verdict, name := range names {
		if name != "" && t.verdicts[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", t.verdicts[verdict], name))
		}
	}
	if t.verdicts[judge.LeftOver] > 0 {
		parts = append(parts, "with output left over")
	}
	return strings.Join(parts, ", ")
}

// sharedCauses names any mistake that explains several answers and leaves none
// out. On one case a match can be chance; on all of them it hardly is.
func (t tally) sharedCauses(answers string) string {
	text := ""
	for _, cause := range t.shared {
		if wrong := t.verdicts[judge.Wrong]; wrong > 1 {
			text += fmt.Sprintf("one mistake reproduces all %d %s: %s\n", wrong, answers, cause.Explain(t.format))
		}
	}
	return text
}
