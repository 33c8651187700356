package problem

import (
	"slices"
	"strings"

	"magicboard/solver/internal/mistakes"
	"magicboard/solver/judge"
)

// RandomCases is how many cases are drawn evenly, at the least. A program that
// is wrong on 5% of the goals is right on them all with a chance of 0.95⁹⁰,
// which is just under one in a hundred.
const RandomCases = 90

// Hydro, the strictest of the judges, runs no more tests than this, and no
// tests whose time limits add up to more than this.
const (
	MostTests   = 100
	MostSeconds = 60
)

// A Test is one input file with its answer.
type Test struct {
	Name, Purpose string
	Input, Answer string
	Cases         []judge.Case
}

// A group is cases with one purpose. Where they do not fit in one test they
// take several, but no more than most.
type group struct {
	name, purpose string
	most          int
	cases         []judge.Case
}

func (p *Problem) makeTests(sample []judge.Case, k kit) error {
	p.Samples = p.split(group{"sample", "Shown in the statement.", 2, sample})
	err := p.writeOut(p.Samples)
	if err != nil {
		return err
	}

	random := group{"random", "Cases drawn at random.", RandomCases, distinct(RandomCases, k.anyCase)}
	traps, err := p.traps(k, random.cases)
	if err != nil {
		return err
	}
	// The traps are small, so they come first: a judge shows the first failure.
	small := p.split(slices.Concat(traps, k.edges())...)
	large := p.split(random)
	if p.MaxCases > 1 {
		large = append(large, p.split(k.largest()...)...)
	}
	small = withoutRepeats(small, p.Samples)
	small = small[:min(len(small), MostTests-len(p.Samples)-len(large))]

	p.Secret = withoutRepeats(slices.Concat(small, large), p.Samples)
	if len(p.Secret) == 0 { // the samples are all that the board has
		p.Secret = large[:1]
	}
	p.Secret = p.joined(p.Secret, MostSeconds/(p.Seconds*JavaAllowance)-len(p.Samples))

	for _, m := range k.slow() {
		if slices.ContainsFunc(p.Secret, func(t Test) bool { return m.Fails(t.Cases) }) {
			p.Slow = append(p.Slow, m)
		}
	}
	return p.writeOut(p.Secret)
}

// traps fills in Wrong, and returns cases that show those mistakes. Whether a
// mistake matters depends on the board: if every move undoes itself, solving
// backwards gives the right par.
func (p *Problem) traps(k kit, random []judge.Case) ([]group, error) {
	candidates, err := k.candidates()
	if err != nil {
		return nil, err
	}
	var traps []group
	for _, program := range mistakes.Programs(string(p.Format)) {
		fails := func(c judge.Case) bool { return program.Fails(c.Start, c.Goal, c.Limit) }
		cases := firstOf(candidates, 3, fails)
		if len(cases) == 0 {
			continue
		}
		m := Mistake{program.Name, program.About, func(cases []judge.Case) bool { return slices.ContainsFunc(cases, fails) }}
		p.Wrong = append(p.Wrong, m)
		// Tests of one case are scarce, so none goes on what the random ones show.
		if p.MaxCases > 1 || !m.Fails(random) {
			traps = append(traps, group{m.Name, "Fails a program that " + m.About + ".", 1, cases})
		}
	}
	return traps, nil
}

func firstOf(candidates []judge.Case, most int, wanted func(judge.Case) bool) []judge.Case {
	var cases []judge.Case
	for i := 0; i < len(candidates) && len(cases) < most; i++ {
		if wanted(candidates[i]) {
			cases = append(cases, candidates[i])
		}
	}
	return cases
}

// split lays groups out as tests.
func (p *Problem) split(groups ...group) []Test {
	var tests []Test
	for _, g := range groups {
		kept := min(len(g.cases), g.most*p.MaxCases)
		for cases := range slices.Chunk(g.cases[:kept], p.MaxCases) {
			tests = append(tests, Test{Name: g.name, Purpose: g.purpose, Cases: cases})
		}
	}
	return tests
}

// withoutRepeats drops each test that equals a sample or an earlier test, which
// then has its purpose too.
func withoutRepeats(tests, samples []Test) []Test {
	var kept []Test
	for _, t := range tests {
		same := func(other Test) bool { return slices.Equal(other.Cases, t.Cases) }
		earlier := slices.IndexFunc(kept, same)
		switch {
		case earlier >= 0:
			kept[earlier].addPurpose(t.Purpose)
		case !slices.ContainsFunc(samples, same):
			kept = append(kept, t)
		}
	}
	return kept
}

func (t *Test) addPurpose(purpose string) {
	if !strings.Contains(t.Purpose, purpose) {
		t.Purpose += " " + purpose
	}
}

// joined puts neighbouring tests together, the smallest first, until there are
// no more than most or no two fit in one. On a large board each test costs a
// whole search, however few its cases.
func (p *Problem) joined(tests []Test, most int) []Test {
	for len(tests) > most {
		best, fewest := -1, p.MaxCases+1
		for i := range len(tests) - 1 {
			cases := len(tests[i].Cases) + len(tests[i+1].Cases)
			if cases < fewest {
				best, fewest = i, cases
			}
		}
		if best < 0 {
			break
		}
		first, second := &tests[best], tests[best+1]
		first.Name = "mixed"
		first.Cases = slices.Concat(first.Cases, second.Cases)
		first.addPurpose(second.Purpose)
		tests = slices.Delete(tests, best+1, best+2)
	}
	return tests
}

// writeOut fills in each test's Input and Answer from its Cases.
func (p *Problem) writeOut(tests []Test) error {
	for i := range tests {
		input, err := p.Format.Input(tests[i].Cases...)
		if err != nil {
			return err
		}
		var answer strings.Builder
		err = judge.NewReader(strings.NewReader(input), p.Format).WriteAnswers(&answer)
		if err != nil {
			return err
		}
		tests[i].Input, tests[i].Answer = input, answer.String()
	}
	return nil
}

// repeat returns n cases, each from a call of next.
func repeat(n int, next func() judge.Case) []judge.Case {
	cases := make([]judge.Case, n)
	for i := range cases {
		cases[i] = next()
	}
	return cases
}

// distinct is repeat with no case twice. On a small board it may return fewer than n.
func distinct(n int, next func() judge.Case) []judge.Case {
	var cases []judge.Case
	for draws := 0; len(cases) < n && draws < 10*n; draws++ {
		c := next()
		if !slices.Contains(cases, c) {
			cases = append(cases, c)
		}
	}
	return cases
}

// GenerateCases returns the cases of the input that [judge.Generate] writes.
func GenerateCases(format judge.Format, options judge.Options) ([]judge.Case, error) {
	input, err := judge.Generate(format, options)
	if err != nil {
		return nil, err
	}
	var cases []judge.Case
	reader := judge.NewReader(input, format)
	for reader.Next() {
		cases = append(cases, reader.Case())
	}
	return cases, reader.Err()
}
