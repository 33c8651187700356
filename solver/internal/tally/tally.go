// Package tally counts the verdicts on an output.
package tally

import (
	"fmt"
	"strings"

	"magicboard/solver/judge"
)

// A Tally is the number of results with each verdict.
type Tally [judge.LeftOver + 1]int

// Faulty returns the number of results that are not right.
func (t Tally) Faulty() int { return t.Cases() - t[judge.Right] + t[judge.LeftOver] }

// Cases returns the number of cases judged.
func (t Tally) Cases() int {
	return t[judge.Right] + t[judge.WhiteSpace] + t[judge.Wrong] + t[judge.Missing]
}

func (t Tally) String() string {
	parts := []string{fmt.Sprintf("%d of %s right", t[judge.Right], Of(t.Cases(), "case"))}
	names := [...]string{judge.WhiteSpace: "differing in white space alone", judge.Wrong: "wrong", judge.Missing: "missing"}
	for verdict, name := range names {
		if name != "" && t[verdict] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", t[verdict], name))
		}
	}
	if t[judge.LeftOver] > 0 {
		parts = append(parts, "with output left over")
	}
	return strings.Join(parts, ", ")
}

// Of returns a count with its noun, as "1 case" or "2 cases".
func Of(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
