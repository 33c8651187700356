package judge_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

func diagnose(t testing.TB, input, output string, format judge.Format) []judge.Finding {
	var d judge.Diagnosis
	for _, r := range check(t, input, output, format) {
		d.Add(r)
	}
	return d.Findings()
}

// spelled lists the causes, with a question mark after each guess.
func spelled(findings []judge.Finding) string {
	var ids []string
	for _, f := range findings {
		ids = append(ids, f.Cause.String())
		if f.Guess {
			ids[len(ids)-1] += "?"
		}
	}
	return strings.Join(ids, ",")
}

func TestStudentOutputs(t *testing.T) {
	const folder = "testdata/student-outputs/"
	rows := strings.Split(strings.TrimSuffix(readFile(t, folder+"cases.tsv"), "\n"), "\n")[1:]
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		input, output, format := readFile(t, folder+fields[0]+".in"), readFile(t, folder+fields[0]+".out"), judge.Format(fields[1])
		verdict := judge.Right
		for _, r := range check(t, input, output, format) {
			verdict = max(verdict, r.Verdict)
		}
		if causes := spelled(diagnose(t, input, output, format)); verdict.String() != fields[2] || causes != fields[3] {
			t.Errorf("%s: got %v with causes %q", row, verdict, causes)
		}
	}
	if len(rows) < 6 {
		t.Errorf("only %d rows", len(rows))
	}
}

func TestThinEvidenceGivesGuessesOrNothing(t *testing.T) {
	for _, test := range []struct {
		format              judge.Format
		input, output, want string
	}{
		{judge.HDU1430, "12345678 58763214", "BA\n", "word-reversed?,move-order?"},
		{judge.USACO, "26845731", "7\nCCBCBBB\n", "backwards"},
		{judge.USACO, "26845731", "14\nABBCBBCBCABCCB\n", "tile-order"},
		{judge.USACO, "26845731", "7\nBCABCCA\n", ""},
		{judge.USACO, "12345678", "2\nAA\n", "start-is-goal"},
		{judge.USACO, "12345678", "5\nABCAB\n", ""},
		{judge.USACO, "12345678", "", "start-is-goal?"},
		{judge.USACO, "26845731", "", ""},
		{judge.USACO, "26845731", "Goal: 7\nBCCBACB\n", "word-reversed"},
		{judge.Sicily1515, "0 34127856", "1 A\n", "limit-off-by-one?"},
		{judge.Sicily, "30 63815472", "7 ACBBCCB\n", ""},
		{judge.Sicily, "30 63815472 30 87651234", "-1\n-1\n", ""},
		{judge.Rainy, "122 111", "1\n", "backwards?"},
		{judge.Rainy, "122 111 111 122", "1\n1\n", ""},
		{judge.HDU1430, "12345678 12345678 12345678 87654321", "A\n", "start-is-goal"},
		{judge.HDU1430, "12345678 87654321 12345678 12345678", "A", ""},
	} {
		if got := spelled(diagnose(t, test.input, test.output, test.format)); got != test.want {
			t.Errorf("%s %q: %q got %q, want %q", test.format, test.input, test.output, got, test.want)
		}
	}
}

// A slip is a mistake that a student makes. One with no cause must never be
// taken for another.
type slip struct {
	name    string
	cause   judge.Cause
	applies func(judge.Spec) bool
	make    func(*student)
}

var (
	always    = func(judge.Spec) bool { return true }
	onBoards  = func(s judge.Spec) bool { return s.Layout != judge.StringPairs }
	onWords   = func(s judge.Spec) bool { return s.Answer != judge.ParAlone }
	onFirsts  = func(s judge.Spec) bool { return onWords(s) && !s.AnyWord }
	onLimits  = func(s judge.Spec) bool { return s.Layout == judge.LimitsAndGoals }
	onPairs   = func(s judge.Spec) bool { return s.Layout == judge.BoardPairs }
	onStrings = func(s judge.Spec) bool { return !onBoards(s) }
)

var slips = []slip{
	{"way round", judge.StartIsGoal, onBoards, func(s *student) { s.atParZero = "round" }},
	{"-1 at par 0", judge.StartIsGoal, onBoards, func(s *student) { s.atParZero = "-1" }},
	{"no line at par 0", judge.StartIsGoal, always, func(s *student) { s.atParZero = "nothing" }},
	{"one more", judge.LimitOffByOne, onLimits, func(s *student) { s.limitError = 1 }},
	{"one less", judge.LimitOffByOne, onLimits, func(s *student) { s.limitError = -1 }},
	{"capped", judge.CappedAtSix, onStrings, func(s *student) { s.capped = true }},
	{"backwards", judge.Backwards, always, func(s *student) { s.backwards = true }},
	{"wrong side", judge.WrongSide, onPairs, func(s *student) { s.wrongSide = true }},
	{"not inverted", judge.NotInverted, onPairs, func(s *student) { s.notInverted = true }},
	{"tile order", judge.TileOrder, onBoards, func(s *student) { s.otherOrder = true }},
	{"tile order throughout", judge.TileOrder, onWords, func(s *student) { s.otherOrder, s.otherOrderThroughout = true, true }},
	{"reversed", judge.WordReversed, onWords, func(s *student) { s.reversed = true }},
	{"C first", judge.MoveOrder, onFirsts, func(s *student) { s.lastFirst = true }},
	{"B inverted", judge.OtherMoves, onBoards, func(s *student) { s.invert('B') }},
	{"C inverted", judge.OtherMoves, onBoards, func(s *student) { s.invert('C') }},
	{"A for B", judge.OtherMoves, onWords, func(s *student) { s.moves['A'], s.moves['B'] = s.moves['B'], s.moves['A'] }},
	{"typo in C", judge.OtherMoves, onWords, func(s *student) {
		c := s.moves['C']
		s.moves['C'] = c[1:2] + c[:1] + c[2:]
	}},
	{"no limit", 0, onLimits, func(s *student) { s.limitError = 100 }},
	{"gives up at 10", 0, onLimits, func(s *student) { s.depth = 10 }},
	{"counts the start", 0, func(s judge.Spec) bool { return !onPairs(s) }, func(s *student) { s.countError = 1 }},
	{"not shortest", 0, onFirsts, func(s *student) { s.padded = true }},
}

// run adds the student's answers to d, and reports whether any was not right.
func (s *student) run(t *testing.T, d *judge.Diagnosis, cases []judge.Case) (failed bool) {
	for batch := range slices.Chunk(cases, map[bool]int{true: 1, false: max(1, len(cases))}[s.format.Spec().OneCase]) {
		input, err := s.format.Input(batch...)
		if err != nil {
			t.Fatal(err)
		}
		output := ""
		for _, c := range batch {
			output += s.answer(c)
		}
		for _, r := range check(t, input, output, s.format) {
			d.Add(r)
			failed = failed || r.Verdict != judge.Right
		}
	}
	return failed
}

// examine diagnoses a student on a few cases and then as stress does, checks
// at each step that nothing false is named, and returns the last findings.
func examine(t *testing.T, format judge.Format, cases []judge.Case, made ...slip) (findings []judge.Finding) {
	s, name := newStudent(format), string(format)
	for _, slip := range made {
		slip.make(s)
		name += ", " + slip.name
	}
	verify := func(d *judge.Diagnosis) {
		findings = d.Findings()
		for _, f := range findings {
			if !f.Guess && !slices.ContainsFunc(made, func(m slip) bool { return m.cause == f.Cause }) {
				t.Errorf("%s: named %s", name, spelled(findings))
			}
			for _, move := range f.Moves {
				if !f.Guess && s.spell(move.Yours, format.Spec().Clockwise) != s.moves[move.Name[0]] {
					t.Errorf("%s: drew %+v", name, move)
				}
			}
		}
	}
	for _, few := range [][]judge.Case{cases[len(cases)-1:], cases[1:4]} {
		var d judge.Diagnosis
		s.run(t, &d, few)
		verify(&d)
	}
	var d judge.Diagnosis
	for batch := range slices.Chunk(cases, map[bool]int{true: 1, false: len(cases)}[format.Spec().OneCase]) {
		if s.run(t, &d, batch) {
			break
		}
	}
	for verify(&d); ; verify(&d) {
		questions := d.Questions(judge.Options{Seed: 1})
		if len(questions) == 0 {
			return findings
		}
		s.run(t, &d, questions)
	}
}

func sampleCases(t *testing.T, format judge.Format) (cases []judge.Case) {
	count := 30
	if onStrings(format.Spec()) {
		count = 10 // the student takes long over each
	}
	for _, input := range generateFiles(t, format, count) {
		cases = append(cases, casesOf(t, input, format)...)
	}
	return cases
}

func TestEachMistakeIsFound(t *testing.T) {
	formats := []judge.Format{judge.Sicily, judge.USACO, judge.HDU1430, judge.Toy, judge.Rainy}
	if *everyFormat {
		formats = judge.Formats()
	}
	for _, format := range formats {
		cases := sampleCases(t, format)
		if findings := examine(t, format, cases); findings != nil {
			t.Errorf("%s: a right program got %s", format, spelled(findings))
		}
		for _, slip := range slips {
			if !slip.applies(format.Spec()) {
				continue
			}
			got, want := spelled(examine(t, format, cases, slip)), slip.cause.String()
			switch spec := format.Spec(); {
			case format == judge.IOI96 && slip.name == "way round":
				want = "" // which this judge accepts
			case !onWords(spec) && slip.cause == judge.OtherMoves:
				// Pars alone cannot tell one move turned round from the other, solved backwards.
				want += "?"
			}
			if got != want {
				t.Errorf("%s, %s: got %q, want %q", format, slip.name, got, want)
			}
		}
	}
}

var everyFormat = flag.Bool("every-format", false, "try the mistakes, and every pair of them, in every format, and on nine tiles")

func TestNoPairOfMistakesGetsAFalseCause(t *testing.T) {
	// Small boards are quick, and have the most coincidences.
	formats := []judge.Format{
		"sicily@2x3", "usaco@2x3", "ioi96@2x3", "hdu1430@2x3", "toy@2x3", "bzoj1331@2x3",
		"usaco@2x2-1243-A4312-B2134-C4132", "sicily@3x2-123456-A561234-B214365-C321456",
	}
	if *everyFormat {
		formats = append(append(formats, judge.Formats()...), "sicily@3x3-123456789-A789123456-B312645978-C741852963")
	} else {
		formats = append(formats, judge.Rainy)
	}
	pairs, found := 0, 0
	for _, format := range formats {
		cases := sampleCases(t, format)
		possible := slices.DeleteFunc(slices.Clone(slips), func(s slip) bool { return !s.applies(format.Spec()) })
		for i, first := range possible {
			examine(t, format, cases, first)
			for _, second := range possible[:i] {
				// A par with both moves turned round is the par backwards, and is named so.
				if first.cause == second.cause && (first.cause != judge.OtherMoves || !onWords(format.Spec())) {
					continue
				}
				findings := examine(t, format, cases, first, second)
				if first.cause == 0 || second.cause == 0 {
					continue
				}
				pairs++
				if slices.ContainsFunc(findings, func(f judge.Finding) bool { return f.Cause == first.cause || f.Cause == second.cause }) {
					found++
				}
			}
		}
	}
	// Naming nothing would never be false.
	if t.Logf("a true cause is listed for %d of %d pairs", found, pairs); 10*found < 9*pairs {
		t.Fail()
	}
}

// Faults that no model has must not be taken for one that does.
func TestUnknownFaultsGetNoCause(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	garbles := map[string]func(answer, other string) string{
		"another case's answer": func(_, other string) string { return other },
		"-1":                    func(_, _ string) string { return "-1\n" },
		"A and B lost":          func(answer, _ string) string { return strings.Replace(answer, "AB", "", 1) },
		"one letter changed":    func(answer, _ string) string { return strings.Replace(answer, "B", "C", 1) },
		"a line twice":          func(answer, _ string) string { return answer + answer },
		"no line":               func(_, _ string) string { return "" },
	}
	for _, format := range []judge.Format{judge.Sicily, judge.HDU1430, judge.Toy, judge.Rainy} {
		pool := casesOf(t, generate(t, format, judge.Options{Seed: 3, Cases: 200}), format)
		pool = slices.DeleteFunc(pool, func(c judge.Case) bool { return c.Par == 0 })
		pick := func() judge.Case { return pool[random.IntN(len(pool))] }
		for _, name := range slices.Sorted(maps.Keys(garbles)) {
			for trial := range 6 {
				cases, output := make([]judge.Case, 1+2*trial), ""
				for i := range cases {
					cases[i] = pick()
					if i == 0 || random.IntN(3) == 0 {
						output += garbles[name](cases[i].Answer, pick().Answer)
					} else {
						output += cases[i].Answer
					}
				}
				input, _ := format.Input(cases...)
				if findings := diagnose(t, input, output, format); len(findings) > 0 && !findings[0].Guess {
					t.Errorf("%s, %s: %q for %q got %s", format, name, output, input, spelled(findings))
				}
			}
		}
	}
}

func TestAMoveThatPutsGoalsOutOfReachIsFound(t *testing.T) {
	s := newStudent(judge.HDU1430)
	s.moves['C'], s.blank = "17245638", true
	var d judge.Diagnosis
	for cases := sampleCases(t, judge.HDU1430); len(cases) > 0; cases = d.Questions(judge.Options{}) {
		s.run(t, &d, cases)
	}
	if f := d.Findings(); len(s.table()) == 40_320 || spelled(f) != "other-moves" || f[0].Moves[0].Yours != "17248365" {
		t.Errorf("with %d boards in reach, got %+v", len(s.table()), f)
	}
}

func TestAnswersBeyondThoseKeptStillRefute(t *testing.T) {
	const reversed, right = "12345678 26845731\n", "12345678 48136275\n"
	input, output := strings.Repeat(reversed, 5000), strings.Repeat("BCCBACB\n", 5000)
	if f := diagnose(t, input, output, judge.HDU1430); spelled(f) != "word-reversed" || f[0].Cases != 5000 {
		t.Errorf("got %+v", f)
	}
	if f := diagnose(t, input+right, output+"BC\n", judge.HDU1430); f != nil {
		t.Errorf("got %+v", f)
	}
}

func ExampleDiagnosis() {
	input := strings.NewReader("12345678 17245368\n12345678 48136275\n12345678 26845731\n")
	c := judge.NewChecker(input, strings.NewReader("ACA\nABCA\nABCBCCB\n"), judge.HDU1430)
	var d judge.Diagnosis
	for c.Next() {
		d.Add(c.Result())
	}
	for _, f := range d.Findings() {
		fmt.Println(f.Cause, f.Guess, f.Mistake())
		fmt.Printf("%+v\n", f.Moves)
	}
	// Output:
	// other-moves false move C goes the opposite way to the judge's
	// [{Name:C Cols:4 Solved:12348765 Yours:13648275 Judges:17248635}]
}

func TestTheWrongExampleHasOneSureCause(t *testing.T) {
	for _, format := range append(judge.Formats(), "hdu1430@2x3", "toy@2x3", "sicily@2x3") {
		input, output := format.WrongExample()
		findings := diagnose(t, input, output, format)
		if len(findings) != 1 || findings[0].Guess {
			t.Errorf("%s: %q for %q got %q", format, output, input, spelled(findings))
		}
		t.Logf("%s %q %q %s", format, input, output, spelled(findings))
	}
}
