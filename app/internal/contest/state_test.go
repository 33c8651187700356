package contest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/link"
	"magicboard/solver/judge"
)

// settle does all the work that is due, as the page would.
func (s *State) settle() {
	for s.Work.Task != Idle {
		s.step()
	}
}

func (s *State) step() {
	if job := s.Job(); job != nil {
		s.Finish(s.Work.Ticket, job(flatOut))
	} else if s.Work.Task == Waiting {
		s.Resume()
	}
}

func (s *State) drop(side Side, name, data string) {
	s.Open(side, s.Expect(side), name, []byte(data), nil)
}

func TestSamplesLeaveTheChoiceAlone(t *testing.T) {
	for _, format := range append(judge.Formats(), "") {
		for _, puzzle := range []string{"", "2x3"} {
			choice := Choice{Format: format, Puzzle: puzzle}
			for name, show := range map[string]func(*State){"example": (*State).ShowExample, "file": (*State).Generate, "mistake": (*State).ShowMistake} {
				s := New()
				s.Choose(choice)
				want := s.SampleFormat()
				show(&s)
				s.settle()
				if s.Choice != choice || (s.Answer == nil) != (choice.Refusal() != nil) {
					t.Fatalf("%s with %v: the choice is %v, and the answer %v", name, choice, s.Choice, s.Answer)
				}
				if s.Answer != nil && (s.Answer.Fault != nil || s.Answer.Format != want) {
					t.Errorf("%s with %v is read as %s: %v", name, choice, s.Answer.Format, s.Answer.Fault)
				}
			}
		}
	}
}

func TestTheExampleMistakeHasANamedCause(t *testing.T) {
	for _, format := range append(judge.Formats(), "") {
		s := New()
		s.Choose(Choice{Format: format})
		s.ShowMistake()
		s.settle()
		named := slices.ContainsFunc(s.Check.Findings, func(f judge.Finding) bool { return !f.Guess })
		if s.Accepted() || !named {
			t.Errorf("%s: %q gets %v", format, s.Boxes[Output].Data, s.Check.Findings)
		}
	}
}

func TestTheExamplesOutputGoesWithItsInput(t *testing.T) {
	for name, replace := range map[string]func(*State){
		"typed":  func(s *State) { s.Edit(Input, "122 111") },
		"pasted": func(s *State) { s.Paste(Input, "122 111") },
		"file":   func(s *State) { s.drop(Input, "mine.in", "122 111") },
	} {
		s := New()
		s.ShowMistake()
		s.settle()
		replace(&s)
		s.settle()
		if !s.Boxes[Output].Empty() || s.Check != nil {
			t.Errorf("%s: the example's output outlives its input", name)
		}
	}
}

func TestTheChoiceOutlastsAReloadWithItsTexts(t *testing.T) {
	for _, choice := range []Choice{
		{Format: "bzoj1331"},
		{Format: judge.HDU1430, Puzzle: "2x2-1234-R2143-T3142", Strict: true},
		{Format: judge.Sicily, Sicily1150: true},
	} {
		s := New()
		s.Choose(choice)
		s.DealFew()
		s.settle()
		s.Paste(Output, string(s.Answer.Text))

		reloaded := New()
		reloaded.RestoreChoice(s.Choice.Draft())
		reloaded.Restore(Input, s.Boxes[Input].Draft())
		reloaded.Restore(Output, s.Boxes[Output].Draft())
		if err := reloaded.Visit(link.Address{Page: link.Contest}); err != nil {
			t.Fatal(err)
		}
		reloaded.settle()
		if reloaded.Choice != choice || !reloaded.Accepted() {
			t.Errorf("%v came back as %v, and accepted is %t", choice, reloaded.Choice, reloaded.Accepted())
		}
	}
}

func TestWithDetectOnARightOutputIsRightForItsJudge(t *testing.T) {
	for _, format := range judge.Formats() {
		// Past the first window of cases, where the format allows, so that a page must be fetched.
		options := judge.Options{Seed: 20}
		if format == judge.Sicily1515 {
			options.Cases = windowSize + PageSize
		}
		input, _ := generate(format, options, flatOut)
		output := Files{Input: input, Choice: Choice{Format: format}}.Answer(flatOut).Text
		s := New()
		s.Paste(Input, string(input))
		s.Paste(Output, string(output))
		s.settle()
		detectedAccepts := s.Check.RightFor == nil
		if !s.Accepted() || !detectedAccepts && !slices.Contains(s.Check.RightFor, format) {
			t.Errorf("%s: accepted is %t, for %v", format, s.Accepted(), s.Check.RightFor)
		}
		s.Seek("9999")
		s.settle()
		if cases, _ := s.Cases(); cases[len(cases)-1].Verdict != judge.Right {
			t.Errorf("%s: the last case is %v", format, cases[len(cases)-1])
		}
	}
}

func TestAChosenJudgeIsNeverSwappedForAnother(t *testing.T) {
	s := New()
	s.Choose(Choice{Format: judge.USACO})
	s.Paste(Input, "2 6 8 4 5 7 3 1\n")
	s.Paste(Output, "7\n") // right for bzoj1331
	s.settle()
	if s.Accepted() || s.Check.RightFor != nil {
		t.Errorf("it is right for %v", s.Check.RightFor)
	}
}

func TestOneGeneratedToyCaseIsDetected(t *testing.T) {
	s := New()
	s.Paste(Input, judge.Toy.Spec().Example)
	s.settle()
	s.Fill(Form{Cases: "1", Seed: "1"})
	s.Generate()
	s.settle()
	if s.Answer.Format != judge.Toy || s.Answer.Cases.Total != 1 {
		t.Errorf("%q is read as %q: %v", s.Boxes[Input].Data, s.Answer.Format, s.Answer.Fault)
	}
}

func TestAFewCasesNeedAJudgeAndLoseNothing(t *testing.T) {
	if s := New(); s.DealFew() {
		t.Error("cases were dealt for no judge")
	}
	for _, format := range judge.Formats() {
		s := New()
		s.Choose(Choice{Format: format})
		s.DealFew()
		first := s.Boxes[Input].Shown
		s.Edit(Output, "mine")
		s.DealFew()
		s.settle()
		if s.Boxes[Input].Shown == first || s.Answer.Fault != nil || s.Answer.Cases.Total == 0 {
			t.Errorf("%s: %q after %q", format, s.Boxes[Input].Shown, first)
		}
		if output := s.Boxes[Output]; !output.Empty() || output.Earlier[0].Shown != "mine" {
			t.Errorf("%s: the output's box is %+v", format, output)
		}
	}
}

func TestReplacedTextComesBackEvenAfterAReload(t *testing.T) {
	for name, replace := range map[string]func(*State){
		"example":  (*State).ShowExample,
		"generate": (*State).Generate,
		"clear":    func(s *State) { s.Clear(Input) },
		"file":     func(s *State) { s.drop(Input, "a.in", "1 1") },
		"huge":     func(s *State) { s.Paste(Input, strings.Repeat(" ", MaxDraft+1)) },
	} {
		s := New()
		s.Edit(Input, "122 111")
		replace(&s)
		s.settle()
		reloaded := New()
		reloaded.Restore(Input, s.Boxes[Input].Draft())
		if got, want := reloaded.Boxes[Input].Text, s.Boxes[Input].Text; name != "huge" && !reflect.DeepEqual(got, want) {
			t.Errorf("%s: a reload makes %v of %v", name, got, want)
		}
		for _, s := range []State{s, reloaded} {
			s.BringBack(Input)
			s.settle()
			if s.Boxes[Input].Shown != "122 111" || s.Answer.Shown != "2\n" {
				t.Errorf("%s: %.20q came back", name, s.Boxes[Input].Shown)
			}
		}
	}
}

func TestTypedTextOutlastsManyFiles(t *testing.T) {
	s := New()
	s.Edit(Output, "typed")
	for i := range 3 * maxEarlier {
		s.drop(Output, fmt.Sprint(i), "1")
	}
	s.Edit(Output, "typed later")
	for range maxEarlier - 1 {
		s.BringBack(Output)
	}
	for _, want := range []string{"typed", "typed later", "typed"} {
		s.BringBack(Output)
		if s.Boxes[Output].Shown != want {
			t.Fatalf("got %q, want %q", s.Boxes[Output].Shown, want)
		}
	}
}

func TestWhatIsRefusedOrLateChangesNothing(t *testing.T) {
	s := New()
	late := s.Expect(Input)
	s.Edit(Input, "1 1")
	s.Open(Input, late, "slow.in", []byte("2 2"), nil)
	s.Restore(Input, "{")
	if s.Admit(Input, "big.in", MaxSize+1) || s.Boxes[Input].Refusal.Size == 0 {
		t.Error("a file over the limit is admitted")
	}
	s.Open(Input, s.Expect(Input), "gone.in", nil, errors.New("no"))
	if b := s.Boxes[Input]; b.Shown != "1 1" || b.Refusal != (Refusal{Name: "gone.in", Unreadable: true}) {
		t.Errorf("the box is %+v", b)
	}
}

func TestCancelledWorkStaysCancelled(t *testing.T) {
	for task, start := range map[Task]func(*State){Answering: (*State).ShowExample, Generating: (*State).Generate} {
		s := New()
		start(&s)
		ticket, job := s.Work.Ticket, s.Job()
		s.Cancel()
		s.Cancel()
		s.Finish(ticket, job(flatOut))
		if s.Answer != nil || s.Work.Task != Idle || s.Work.Cancelled != task {
			t.Errorf("task %d: %+v", task, s.Work)
		}
		s.Resume()
		s.settle()
		if s.Answer == nil {
			t.Errorf("task %d does not start again", task)
		}
	}
}

func TestStrictAsksForExactBytes(t *testing.T) {
	s := New()
	s.Edit(Input, "0\n1 2 3 4\n8 7 6 5\n-1\n")
	s.Edit(Output, "0\n")
	for _, strict := range []bool{false, true} {
		s.Choose(Choice{Strict: strict})
		s.settle()
		if s.Accepted() == strict {
			t.Errorf("strict is %t and accepted is too", strict)
		}
	}
}

func TestTheCommandFollowsTheChoice(t *testing.T) {
	for choice, want := range map[Choice]string{
		{}: "--format sicily",
		{Format: judge.Toy, Puzzle: "2X3", Strict: true}: "--format toy --puzzle 2x3 --strict",
		{Format: judge.Toy, Puzzle: "; rm"}:              "--format toy",
		{Format: judge.Sicily, Sicily1150: true}:         "--format sicily --max-limit 10",
	} {
		if s := (State{Choice: choice}); s.StressCommand() != "magicboard stress "+want+" main.cpp" {
			t.Errorf("%v: got %s", choice, s.StressCommand())
		}
	}
}

func TestOnlyMovesThatFitInALinkAreWatched(t *testing.T) {
	const bare = "#/board?goal=87651234"
	for moves, want := range map[string]string{"": bare, "B": bare + "&moves=B&play=1", strings.Repeat("B", link.MaxLength-len(bare)-10): bare} {
		cases, _ := Files{Input: []byte("12345678 87654321"), Output: []byte(moves + "\n")}.Check(flatOut).All.Page(0)
		if got, watch := CaseLink(cases[0]); got != want || watch != (want != bare) {
			t.Errorf("%d moves: got %.50q, %t", len(moves), got, watch)
		}
	}
}

func TestTheFormIsReadAsTyped(t *testing.T) {
	for form, want := range map[Form]error{
		{Cases: "１,０００", Seed: "0"}:    nil,
		{Cases: "0", Seed: "1"}:        ErrBadCount,
		{Cases: "99000000", Seed: "1"}: ErrTooLarge,
		{Cases: "1", Seed: "-1"}:       ErrBadSeed,
	} {
		s := New()
		s.Fill(form)
		s.Generate()
		s.settle()
		if s.Form.Fault != want || want == nil && (s.Answer.Cases.Total != 1000 || s.AnswerName() != "sicily-seed0.out") {
			t.Errorf("%v: got %v", form, s.Form.Fault)
		}
	}
}

func TestAnAddressMakesTheWholeChoiceOrNone(t *testing.T) {
	before := Choice{Format: judge.Toy, Puzzle: "sicily1515", Strict: true}
	contest := link.Address{Page: link.Contest}
	for _, c := range []struct {
		address link.Address
		want    string
	}{
		{contest, "#/contest?format=toy&puzzle=sicily1515&strict=1"},
		{contest.With("format", "USACO"), "#/contest?format=usaco"},
		{contest.With("format", "usaco@2x3"), "#/contest?format=usaco&puzzle=2x3"},
		{contest.With("format", "sicily").With("max-limit", "10"), "#/contest?format=sicily&max-limit=10"},
		{contest.With("format", "toy").With("max-limit", "10"), "#/contest?format=toy"},
		{contest.With("puzzle", "2x3"), "#/contest?puzzle=2x3"},
	} {
		s := State{Choice: before}
		if err := s.Visit(c.address); err != nil || s.Choice.Address().String() != c.want {
			t.Errorf("%s: got %s, %v", c.address, s.Choice.Address(), err)
		}
	}
}

// Whatever happens, and in whatever order, a settled page shows what a fresh
// one would make of its texts, and an old copy of the state is never changed.
func TestResultsAlwaysBelongToTheTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{"", "122 111", "122 1111", "1\n", "2\n", "1\n12345678", string(generated(t, judge.Toy, windowSize+50))}
	text := func() string { return texts[random.IntN(len(texts))] }
	side := func() Side { return Side(random.IntN(2)) }
	s := New()
	events := []func(){
		s.step, s.step, s.step, s.Cancel, s.Resume, s.ShowExample, s.Generate,
		func() { s.Edit(side(), text()) },
		func() { s.drop(side(), "file", text()) },
		func() { s.BringBack(side()) },
		func() { s.Report(s.Work.Ticket, Progress{}) },
		func() { s.Seek(fmt.Sprint(random.IntN(2 * windowSize))) },
		func() { s.ShowAll(random.IntN(2) == 0) },
		func() {
			s.Choose(Choice{Format: []judge.Format{"", judge.Toy}[random.IntN(2)], Puzzle: []string{"", "", "no"}[random.IntN(3)]})
		},
	}
	describe := func(s State) string {
		cases, _ := s.Cases()
		text := fmt.Sprint(len(cases), s.Accepted())
		for _, t := range s.Boxes[Input].Earlier {
			text += fmt.Sprint(" ", len(t.Data))
		}
		return text
	}
	for range 1500 {
		old := s
		was := describe(old)
		events[random.IntN(len(events))]()
		if describe(old) != was {
			t.Fatal("a copy changed")
		}
		if s.Work.Task != Idle || s.Work.Cancelled != Idle {
			continue
		}
		fresh := State{Boxes: s.Boxes, Choice: s.Choice}
		fresh.changed(Input)
		fresh.settle()
		_, atHand := s.Cases()
		if !atHand || (s.Answer == nil) != (fresh.Answer == nil) || (s.Check == nil) != (fresh.Check == nil) ||
			s.Answer != nil && s.Answer.Shown != fresh.Answer.Shown || s.Check != nil && s.Check.Verdicts != fresh.Check.Verdicts {
			t.Fatalf("the page is behind: %+v", s.Work)
		}
	}
}
