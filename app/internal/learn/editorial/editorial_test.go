//go:build !js

package editorial

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/text"
	"magicboard/solver/judge"
)

func TestEveryCauseHasASectionWhoseExampleShowsIt(t *testing.T) {
	for _, c := range judge.Causes() {
		if Advice(c.String()) == nil {
			t.Fatalf("%s has no section", c)
		}
		x := essays[c].example
		if x == (example{}) {
			continue
		}
		right, findings := x.check()
		if right == x.wrong || !slices.ContainsFunc(findings, func(f judge.Finding) bool { return f.Cause == c && (c != judge.OtherMoves || !f.Guess) }) {
			t.Errorf("%s: %q for %q gets %v", c, x.wrong, right, findings)
		}
	}
}

func TestACauseWithNoEssayIsGivenInTheCheckersWords(t *testing.T) {
	s := causeSection(judge.StateKept, essay{})
	drawn := app.HTMLString(s.blocks[0].draw(place{}))
	if !strings.Contains(s.title.String(), "kept from one case to the next") || !strings.Contains(drawn, "the visited set") {
		t.Errorf("the section is %q: %s", s.title, drawn)
	}
}

func TestEverySectionOpensWithAdvice(t *testing.T) {
	for _, s := range sections() {
		if _, ok := s.blocks[0].(prose); !ok {
			t.Errorf("%s opens with a %T", s.id, s.blocks[0])
		}
	}
	if drawn := app.HTMLString(Advice("limit-off-by-one")); !strings.Contains(drawn, "len(word) &gt; N") {
		t.Errorf("the advice is %s", drawn)
	}
	if Advice("nonsense") != nil {
		t.Error("a section that does not exist has advice")
	}
}

func TestRankCountsTheOrdersBefore(t *testing.T) {
	before := 0
	var extend func(tiles, rest string)
	extend = func(tiles, rest string) {
		if rest == "" {
			if got, _ := rank(tiles); got != before {
				t.Fatalf("%s has rank %d, not %d", tiles, before, got)
			}
			before++
		}
		for i := range rest {
			extend(tiles+rest[i:i+1], rest[:i]+rest[i+1:])
		}
	}
	extend("", "12345678")
}

// program joins the code blocks in a language.
func program(t *testing.T, language text.Language) (source string) {
	t.Cleanup(func() { text.Use(text.English) })
	text.Use(language)
	for _, s := range sections() {
		for _, b := range s.blocks {
			switch b := b.(type) {
			case code:
				source += b.lines.String() + "\n"
			case prose:
				if words := b.words.String(); words == "" || strings.Count(words, "`")%2 == 1 {
					t.Errorf("%s in %s is %q", s.id, language, words)
				}
			}
		}
	}
	return source
}

func TestTheCodeDiffersOnlyInItsComments(t *testing.T) {
	comment := regexp.MustCompile("#.*")
	for _, language := range text.Languages {
		if comment.ReplaceAllString(program(t, language), "") != comment.ReplaceAllString(program(t, text.English), "") {
			t.Errorf("the code differs in %s", language)
		}
	}
}

func TestTheCodeRunsAndAgreesWithTheSolver(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("there is no python3")
	}
	source := program(t, text.English) + `print(rank("26845731"), len(word), len(cost), list(cost.values()).count(7))` + "\n"
	sum, _ := rank("26845731")
	want := fmt.Sprintln(sum, 40_320, 45_937, 1410)
	for _, problem := range []struct {
		format judge.Format
		cases  int
		call   string
	}{{judge.HDU1430, 200, "print(solve(%[1]q, %[2]q))\n"}, {judge.Rainy, 5, "print(par(%[2]q, %[1]q))\n"}} {
		input, err := judge.Generate(problem.format, judge.Options{Seed: 1, Cases: problem.cases})
		if err != nil {
			t.Fatal(err)
		}
		for r := judge.NewReader(input, problem.format); r.Next(); {
			fields := strings.Fields(r.Case().Input)
			source, want = source+fmt.Sprintf(problem.call, fields[0], fields[1]), want+r.Case().Answer
		}
	}
	run := exec.Command(python, "-")
	run.Stdin = strings.NewReader(source)
	if got, err := run.CombinedOutput(); err != nil || strings.ReplaceAll(string(got), "\r", "") != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
}
