package pack

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/solver/internal/problem"
	"magicboard/solver/judge"
)

const (
	nineTiles   = "3x3-123456789-A413526789-B152463789-C123746859-D123485796"
	halfReached = "2x3-654321-Q365214-Z546321" // two even moves
	onlySwaps   = "1x4-1234-X2134-Y1324-Z1243"
	motionless  = "1x2-12-A12"
)

type setting struct {
	format judge.Format
	puzzle string
}

// settings is every format on its own board, and each layout on an odd one.
func settings() []setting {
	all := []setting{
		{judge.Sicily, "3x2-123456-K231456-M123564-P213465"}, {judge.HDU1430, halfReached}, {judge.Toy, onlySwaps}, {judge.IOI96, motionless},
	}
	for _, format := range judge.Formats() {
		all = append(all, setting{format, ""})
	}
	return all
}

func TestEverySubmissionGetsItsVerdict(t *testing.T) {
	for _, s := range settings() {
		t.Run(string(s.format)+"@"+s.puzzle, func(t *testing.T) {
			t.Parallel()
			judgeAll(t, problemOf(s.format, s.puzzle, judge.Options{Seed: 1}))
		})
	}
}

func judgeAll(t *testing.T, p *problem.Problem) {
	f, tests := unzipped(p, ICPC), p.Tests()
	inputs := f.matching("data/*/*.in")
	if len(inputs) != len(tests) {
		t.Fatalf("%d inputs for %d tests", len(inputs), len(tests))
	}
	accepts := rulingOf(t, f, ICPC)
	run := func(program, path string, limit time.Duration) (output string, right, late bool) {
		output, code, late := execute(limit, f[path], program)
		if code != 0 && !late {
			t.Fatalf("%s: exit code %d", path, code)
		}
		right = !late && accepts(f[path], f[strings.TrimSuffix(path, "in")+"ans"], output)
		if !late && right != p.Accepts(tests[slices.Index(inputs, path)].Cases, []byte(output)) {
			t.Errorf("%s: the judge and the problem's rule differ on %.100q", path, output)
		}
		return output, right, late
	}

	validator, reference := compile(t, f["input_validators/validator.cpp"]), compile(t, f["submissions/accepted/reference.cpp"])
	for _, path := range inputs {
		if _, code, _ := execute(patience, f[path], validator); code != 42 {
			t.Errorf("the validator refuses %s", path)
		}
		var solved strings.Builder
		err := judge.NewReader(strings.NewReader(f[path]), p.Format).WriteAnswers(&solved)
		if output, right, _ := run(reference, path, patience); err != nil || !right || output != solved.String() {
			t.Errorf("%s: the reference prints %.100q and solve %.100q, %v", path, output, solved.String(), err)
		}
	}

	if len(f.matching("submissions/*/*")) != 1+len(p.Wrong)+len(p.Slow) {
		t.Errorf("the submissions are %s", f.matching("submissions/*/*"))
	}
	for _, m := range p.Wrong {
		program, failures := compile(t, f["submissions/wrong_answer/"+m.Name+".cpp"]), 0
		for i, path := range inputs {
			if p.OneCase && i >= 12 && failures > 0 { // the rest are alike, and many
				break
			}
			_, right, _ := run(program, path, patience)
			if right == m.Fails(tests[i].Cases) {
				t.Errorf("%s on %s: accepted is %v, against the prediction", m.Name, path, right)
			}
			if !right {
				failures++
			}
		}
		if failures == 0 {
			t.Errorf("%s passes every test", m.Name)
		}
	}
	// As at a judge, a slow program must be right until it first runs out of time.
	for _, m := range p.Slow {
		program := compile(t, f["submissions/time_limit_exceeded/"+m.Name+".cpp"])
		if !slices.ContainsFunc(inputs, func(path string) bool {
			_, right, late := run(program, path, time.Duration(p.Seconds)*time.Second)
			if !right && !late {
				t.Errorf("%s is wrong on %s", m.Name, path)
			}
			return late
		}) {
			t.Errorf("%s is never too slow", m.Name)
		}
	}
}

func TestTheReferenceSolvesNineTiles(t *testing.T) {
	t.Parallel()
	p := problemOf(judge.Sicily, nineTiles, judge.Options{Cases: 500})
	program, last := compile(t, reference(p)), p.Secret[len(p.Secret)-1]
	if output, _, _ := execute(patience, last.Input, program); output != last.Answer {
		t.Errorf("got %.100q, want %.100q", output, last.Answer)
	}
}

func TestCheckers(t *testing.T) {
	const (
		limits = "3\n4 1 2 3\n5 8 7 6\n0\n1 2 3 4\n8 7 6 5\n1\n5 8 7 6\n4 1 2 3\n-1\n"
		pairs  = "12345678\n87654321\n12345678\n12345678\n12345678\n41236785\n"
	)
	for format, c := range map[judge.Format]struct {
		input        string
		right, wrong []string // the first that is right is the answer
	}{
		judge.Sicily: {limits,
			[]string{"1 B\n0 \n-1\n", "3  ABA\r\n0\r\n-1", "1 B\n0\n-1\n\n\n"},
			[]string{"", "-1\n0\n-1\n", "1 B\n0\n2 AB\n", "1 B\n2 AA\n-1\n", "2 B\n0\n-1\n", "1 BAA\n0\n-1\n", "1 b\n0\n-1\n", "1 A\n0\n-1\n",
				"1B\n0\n-1\n", "1 B\n0\n", "1 B\n0\n-1\n-1\n", "1 B\n0\n-10\n", "1 \x00\n0\n-1\n", "4294967297 B\n0\n-1\n", "5 BBBBB\n0\n-1\n", "1 B\n-0\n-1\n"}},
		judge.IOI96: {"4 1 2 3 6 7 8 5\n",
			[]string{"1\nB\n", "299\n" + strings.Repeat("A\n", 298) + "B"},
			[]string{"0\n", "-1\n", "3\nABA\n", "301\n" + strings.Repeat("A\n", 300) + "B\n", "1\nB\nA\nA\n", "2\nB\n"}},
		judge.Toy: {"2\n4 1 2 3 6 7 8 5\n1 2 3 4 5 6 7 8\n",
			[]string{"3\n0\n", " 3 0", "3 \r\n\n0\r\n\n"},
			[]string{"", "3\n", "30\n", "03\n0\n", "3\n00\n", "3\n0\n0\n", "3\n0\x00\n"}},
		judge.HDU1430: {pairs,
			[]string{"A\n\nB\n", "A \r\n \r\nB", "A\n\nB\n\n"},
			[]string{"", "A\nB\n", "A\nB\n\n", "\nA\nB\n", "A\n\nABA\n", "a\n\nb\n", "A\n\nB\nB\n", "A\n\nB\x00\n", "A\n\n", "A\rB\n"}},
	} {
		for _, target := range []Target{ICPC, Hydro} {
			t.Run(string(format)+" for "+string(target), func(t *testing.T) {
				t.Parallel()
				// Any read out of bounds, or overflow, ends the checker with a signal.
				p := problemOf(format, "", judge.Options{Cases: 1})
				accepts := heldToRule(t, p, rulingOf(t, unzipped(p, target), target, "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"))
				for _, output := range slices.Concat(c.right, c.wrong, []string{strings.Repeat("9", 1<<20), "1 " + strings.Repeat("B", 1<<20)}) {
					if got := accepts(c.input, c.right[0], output); got != slices.Contains(c.right, output) {
						t.Errorf("%.60q: accepted is %v", output, got)
					}
				}
				for random, i := rand.New(rand.NewPCG(1, 2)), 0; i < 100; i++ {
					output := damaged(c.right[0], random)
					if accepts(c.input, c.right[0], output) && !slices.Equal(strings.Fields(output), strings.Fields(c.right[0])) {
						t.Errorf("%q is accepted", output)
					}
				}
			})
		}
	}
}

// heldToRule fails the test whenever a judge's ruling is not the one that grade would make.
func heldToRule(t *testing.T, p *problem.Problem, judged ruling) ruling {
	return func(input, answer, output string) bool {
		var cases []judge.Case
		for r := judge.NewReader(strings.NewReader(input), p.Format); r.Next(); {
			cases = append(cases, r.Case())
		}
		accepted := judged(input, answer, output)
		if accepted != p.Accepts(cases, []byte(output)) {
			t.Errorf("the judge and the problem's rule differ on %.100q", output)
		}
		return accepted
	}
}

// No format yet takes any word with no count before it, but one may.
func TestACheckerForAnyWordAlone(t *testing.T) {
	t.Parallel()
	p := problemOf(judge.HDU1430, "", judge.Options{Cases: 1})
	p.AnyWord, p.MaxMoves = true, 3
	accepts := heldToRule(t, p, rulingOf(t, unzipped(p, ICPC), ICPC))
	for output, want := range map[string]bool{
		"\nA\n": true, "AA \r\nAAA": true, "A\n": false, "\n": false, "\n-1\n": false, "AAAA\nA\n": false, "\nB\n": false, "\nA A\n": false,
	} {
		if accepts("12345678\n12345678\n12345678\n87654321\n", "\nA\n", output) != want {
			t.Errorf("%q: accepted is not %v", output, want)
		}
	}
}

// damaged returns text with one byte put in, taken out or changed.
func damaged(text string, random *rand.Rand) string {
	at, b := random.IntN(len(text)), byte(random.IntN(256))
	if random.IntN(2) == 0 {
		b = "\x00\xff \n\r-0179AB"[random.IntN(12)]
	}
	put := string([]byte{b})
	return text[:at] + [...]string{put + text[at:], text[at+1:], put + text[at+1:]}[random.IntN(3)]
}

// A damaged test is valid only if the format would write the same bytes, within the statement's bounds.
func TestValidatorsAgreeWithTheFormats(t *testing.T) {
	for _, s := range settings() {
		t.Run(string(s.format)+"@"+s.puzzle, func(t *testing.T) {
			t.Parallel()
			p := problemOf(s.format, s.puzzle, judge.Options{Seed: 1})
			program, sample := compile(t, validator(p)), p.Samples[0].Input
			inputs := []string{"", "\n", "-1\n", "0\n", sample + "\n", sample + sample, strings.NewReplacer("1", "2", "2", "1").Replace(sample)}
			if p.Puzzle != nil && !p.AllReached() {
				solved, random := p.Puzzle.Solved().String(), rand.New(rand.NewPCG(1, 2))
				for range 10 {
					tiles := []byte(solved)
					random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
					inputs = append(inputs, must(p.Format.Input(judge.Case{Start: solved, Goal: string(tiles)})))
				}
			}
			if largest := p.Secret[len(p.Secret)-1].Cases; !p.OneCase {
				inputs = append(inputs, must(p.Format.Input(append(largest, largest[0])...)))
			}
			for random, i := rand.New(rand.NewPCG(1, 2)), 0; i < 60; i++ {
				inputs = append(inputs, damaged(sample, random))
			}
			for _, input := range inputs {
				if _, code, _ := execute(patience, input, program); code != map[bool]int{true: 42, false: 43}[isValid(p, input)] {
					t.Errorf("%.100q: exit code %d", input, code)
				}
			}
		})
	}
}

func isValid(p *problem.Problem, input string) bool {
	var cases []judge.Case
	for r := judge.NewReader(strings.NewReader(input), p.Format); r.Next(); {
		c := r.Case()
		if p.Layout == judge.LimitsAndGoals && c.Limit > p.MaxLimit || p.Layout != judge.LimitsAndGoals && c.Par < 0 {
			return false
		}
		cases = append(cases, c)
	}
	written, err := p.Format.Input(cases...)
	return err == nil && written == input && 1 <= len(cases) && len(cases) <= p.MaxCases
}
