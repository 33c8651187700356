package pack

import (
	"slices"
	"strings"

	"magicboard/solver/judge"
)

// A Test is one input file with its answer.
type Test struct {
	Name, Purpose string
	Input, Answer string

	cases []judge.Case
}

// A group is cases with one purpose. Where they do not fit in one test it takes
// several, but no more than most: Hydro allows a problem 100 files.
type group struct {
	name, purpose string
	most          int
	cases         []judge.Case
}

func (p *Problem) makeTests(k kit) (err error) {
	if p.Samples, err = p.testsOf(group{"sample", "Shown in the statement.", 2, k.sample()}); err != nil {
		return err
	}
	candidates, err := k.candidates()
	if err != nil {
		return err
	}
	groups := k.groups()
	var traps []group
	for _, m := range k.wrong() {
		if cases := m.firstFailures(candidates, 3); len(cases) > 0 {
			traps = append(traps, group{m.Name, "Fails a program that " + m.About + ".", 1, cases})
			p.Wrong = append(p.Wrong, m)
		}
	}
	// The traps are small, so they come early: a judge shows the first failure.
	if p.Secret, err = p.testsOf(append(traps, groups...)...); err != nil {
		return err
	}
	for _, m := range k.slow() {
		if slices.ContainsFunc(p.Secret, func(t Test) bool { return m.fails(t.cases) }) {
			p.Slow = append(p.Slow, m)
		}
	}
	return nil
}

func (m Mistake) firstFailures(candidates []judge.Case, most int) (cases []judge.Case) {
	for i := 0; i < len(candidates) && len(cases) < most; i++ {
		if m.fails(candidates[i : i+1]) {
			cases = append(cases, candidates[i])
		}
	}
	return cases
}

// testsOf lays the groups out as tests. One that would repeat an earlier input
// adds its purpose to that test.
func (p *Problem) testsOf(groups ...group) ([]Test, error) {
	var tests []Test
	for _, g := range groups {
		for cases := range slices.Chunk(g.cases[:min(len(g.cases), g.most*p.MaxCases)], p.MaxCases) {
			input, err := p.format.Input(cases...)
			if err != nil {
				return nil, err
			}
			if i := slices.IndexFunc(tests, func(t Test) bool { return t.Input == input }); i >= 0 {
				if !strings.Contains(tests[i].Purpose, g.purpose) {
					tests[i].Purpose += " " + g.purpose
				}
				continue
			}
			var answer strings.Builder
			if err := judge.NewReader(strings.NewReader(input), p.format).WriteAnswers(&answer); err != nil {
				return nil, err
			}
			tests = append(tests, Test{g.name, g.purpose, input, answer.String(), cases})
		}
	}
	return tests, nil
}

// repeat returns n cases, each from a call of next.
func repeat(n int, next func() judge.Case) []judge.Case {
	cases := make([]judge.Case, n)
	for i := range cases {
		cases[i] = next()
	}
	return cases
}

// anyCase makes a judgement on a test from one on a case.
func anyCase(fails func(judge.Case) bool) func([]judge.Case) bool {
	return func(cases []judge.Case) bool { return slices.ContainsFunc(cases, fails) }
}

// must is for calls that fail only on values that this package never makes.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
