package problem

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

const (
	// eightMoves is the largest kind of board, and none of its moves has a direction.
	eightMoves = "1x9-123456789-A213456789-B132456789-C124356789-D123546789-E123465789-F123457689-G123456879-H123456798"
	onlySwaps  = "1x4-1234-X2134-Y1324-Z1243"
)

func on(format judge.Format, puzzle string, options judge.Options) *Problem {
	return must(New(must(format.On(puzzle)), options))
}

func inputs(tests []Test) []string {
	var all []string
	for _, t := range tests {
		all = append(all, t.Input)
	}
	return all
}

func TestOnlyTheSecretTestsFollowTheSeed(t *testing.T) {
	for _, format := range []judge.Format{judge.HDU1430, judge.USACO, judge.Rainy} {
		withSeed := func(seed uint64) *Problem { return on(format, "", judge.Options{Seed: seed, Cases: 1}) }
		first, again, other := withSeed(1), withSeed(1), withSeed(1+1<<63)
		if !slices.Equal(inputs(first.Secret), inputs(again.Secret)) || slices.Equal(inputs(first.Secret), inputs(other.Secret)) {
			t.Errorf("%s: the secret tests do not follow the seed", format)
		}
		if !slices.Equal(inputs(first.Samples), inputs(other.Samples)) {
			t.Errorf("%s: the samples tell of the seed", format)
		}
	}
	if first, second := DrawSeed(), DrawSeed(); first == second {
		t.Errorf("%d was drawn twice", first)
	}
}

func TestEveryProblemHasItsRandomCasesAndNoTestTwice(t *testing.T) {
	if chance := math.Pow(0.95, RandomCases); chance >= 0.01 {
		t.Errorf("the chance of a pass is %v", chance)
	}
	for _, format := range judge.Formats() {
		for _, cases := range []int{1, 2, 50} {
			if format.Spec().OneCase && cases > 1 {
				continue
			}
			p := on(format, "", judge.Options{Seed: 1, Cases: cases})
			random := 0
			for _, test := range p.Secret {
				if strings.Contains(test.Purpose, "Cases drawn at random.") {
					random += len(test.Cases)
				}
			}
			all := slices.Sorted(slices.Values(inputs(p.Tests())))
			if random < RandomCases || len(all) > MostTests || len(slices.Compact(all)) != len(p.Tests()) {
				t.Errorf("%s: %d random cases in %d tests, some perhaps alike", p.Options(), random, len(all))
			}
		}
	}
}

// Each program is wrong on its own 5% of the goals, and meets the tests of one of several seeds.
func TestAProgramWrongOnOneGoalInTwentySeldomPasses(t *testing.T) {
	const seeds, programs = 10, 2000
	random, passes := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range uint64(seeds) {
		goals := slices.Compact(slices.Sorted(slices.Values(inputs(on(judge.USACO, "", judge.Options{Seed: seed}).Tests()))))
		for range programs {
			if !slices.ContainsFunc(goals, func(string) bool { return random.IntN(20) == 0 }) {
				passes++
			}
		}
	}
	if passes*100 >= seeds*programs {
		t.Errorf("%d of %d pass", passes, seeds*programs)
	}
}

func TestALargeBoardHasFewTests(t *testing.T) {
	p := on(judge.HDU1430, eightMoves, judge.Options{Cases: 500})
	if total := len(p.Tests()) * p.Seconds * JavaAllowance; p.Seconds != 6 || total > MostSeconds {
		t.Errorf("%d tests of %d s take Java %d s", len(p.Tests()), p.Seconds, total)
	}
	checkTraps(t, p)
}

func checkTraps(t *testing.T, p *Problem) {
	for _, m := range p.Wrong {
		if !slices.ContainsFunc(p.Tests(), func(test Test) bool { return m.Fails(test.Cases) }) {
			t.Errorf("%s: %s passes", p.Options(), m.Name)
		}
	}
}

func TestOnlyMistakesThatMatterAreListed(t *testing.T) {
	for want, p := range map[string]*Problem{
		"start-is-goal no-empty-line backwards wrong-side tile-order word-reversed other-moves move-order not-inverted no-visited-set search-each-case": on(judge.HDU1430, "", judge.Options{}),

		"start-is-goal limit-off-by-one backwards tile-order word-reversed other-moves": on(judge.Sicily, "", judge.Options{MaxLimit: 10, Cases: 1}),
		"start-is-goal backwards tile-order other-moves no-visited-set":                 on(judge.BZOJ1331, "", judge.Options{}),
		"start-is-goal": on(judge.Toy, onlySwaps, judge.Options{}),
		"capped-at-six backwards search-each-case": on(judge.Rainy, "", judge.Options{}),
	} {
		var names []string
		for _, m := range slices.Concat(p.Wrong, p.Slow) {
			names = append(names, m.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s", p.Format, got)
		}
		checkTraps(t, p)
	}
}

// Package pack's tests hold the rule against the checkers on many more outputs.
func TestWhiteSpaceDoesNotCountAndLetterCaseDoes(t *testing.T) {
	for _, format := range judge.Formats() {
		p := on(format, "", judge.Options{Cases: 1})
		test := p.Samples[0]
		lower := strings.ToLower(test.Answer)
		for _, c := range []struct {
			output string
			want   bool
		}{
			{test.Answer, true}, {strings.ReplaceAll(test.Answer, "\n", " \r\n") + "\n", true}, {strings.TrimSpace(test.Answer), true},
			{lower, lower == test.Answer}, {"", false}, {test.Answer + test.Answer, false}, {"Output:\n" + test.Answer, false},
		} {
			if p.Accepts(test.Cases, []byte(c.output)) != c.want {
				t.Errorf("%s: %q: accepted is not %v", format, c.output, c.want)
			}
		}
	}
}
