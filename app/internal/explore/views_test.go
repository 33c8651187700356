package explore

import (
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/link"
	"magicboard/solver/relabel"
)

func TestDistances(t *testing.T) {
	d := read[Distances](t, "view=distances")
	counts := []int{1, 3, 7, 14, 26, 51, 92, 159, 274, 453, 720, 1115, 1727, 2603, 3701, 4729, 5620, 6240, 5840, 4492, 2120, 328, 5}
	var listed []string
	for i := range 5 {
		listed = append(listed, d.Listed(i).String())
	}
	if !slices.Equal(d.Chart.Counts, counts) || strings.Join(listed, " ") != "43128765 87216534 83215674 45273816 61835472" {
		t.Errorf("counts %v, hardest %v", d.Chart.Counts, listed)
	}
	d.Chart = d.Chart.Open(3).Turn(9)
	wantLink(t, Address(d), "view=distances&depth=3&page=2")
	if first, end := OnPage(d.Chart.Page, counts[3]); end-first != 2 || d.Listed(1) != d.At(24) {
		t.Errorf("the last page has boards %d to %d, and ends in %s", first, end, d.Listed(1))
	}
}

func TestCosts(t *testing.T) {
	c := read[Costs](t, "view=costs&page=2")
	if !slices.Equal(c.Chart.Counts, []int{1, 30, 360, 2280, 8460, 17496, 15900, 1410, 719}) || c.Listed(0).Cost() != 7 {
		t.Errorf("counts %v, and %v is listed", c.Chart.Counts, c.Listed(0))
	}
	c.Chart = c.Chart.Open(diagram.Impossible)
	wantLink(t, Address(c), "view=costs&cost=none")
}

func TestSolutions(t *testing.T) {
	s := read[Solutions](t, "goal=43128765&view=solutions&solution=14")
	if s.Listed != 140 || s.Par != 22 || s.Page() != 1 || s.Braid.Words != 140 || !s.Played().Seek(22).Won() || s.Played().Step() != 0 {
		t.Errorf("%d solutions of %d moves, and %s is chosen", s.Listed, s.Par, s.Word())
	}
	if s = readAs[Solutions](t, "start=24386175&view=solutions", playingAll); s.Braid != nil {
		t.Error("a hidden answer has a graph")
	}
	if word := Uncovered(s).(Solutions).Word(); word != "CCBCBCBCBBBCBCB" {
		t.Errorf("uncovered, it shows %s", word)
	}
}

func TestTooManySolutionsAreDrawnAPageAtATime(t *testing.T) {
	s := read[Solutions](t, "puzzle=1x6-123456-A213456-B132456-C124356-D123546-E123465&view=solutions")
	next := s.Choose(PageSize)
	if s.Listed != 292864 || s.Braid.Words != PageSize || s.Choose(1).Braid != s.Braid || len(next.Braid.Follow(next.Word())) != 15 {
		t.Errorf("%d solutions, %d drawn", s.Listed, s.Braid.Words)
	}
}

func TestSearchWithNoGameHasAGoalToStepTo(t *testing.T) {
	for name, par := range map[string]int{
		"classic": 3, "sicily1515": 3, "2x3": 3, "2x6": 3, "1x2-12-A21": 1, "1x2-12-A12": 0,
		"1x6-123456-A213456-B132456-C124356-D123546-E123465": 3,
	} {
		s := read[Search](t, "view=search&puzzle="+name)
		goal, _ := s.GoalNode()
		if turn := s.Tree.Parent(goal) + 1; !s.Example || s.Par != par || s.Depth != par || turn > 10 {
			t.Errorf("%s: the goal is %d moves away, at turn %d", name, s.Par, turn)
		}
	}
}

func TestOtherBoards(t *testing.T) {
	for _, c := range []struct {
		keys, tooWide string
		boards, par   int
	}{
		{"puzzle=2x3&moves=A", "", 720, 12},
		{"puzzle=2x6&start=a392451b87c6", "2x6", 40320, 22},
		{"puzzle=1x2-12-A12", "", 1, 0},
		{"puzzle=1x9-123456789-A234167895&goal=213456789&moves=AA", "", 20, -1},
		{"puzzle=3x3-123456789-A234567891-B213456789", "", 362880, 45},
	} {
		for kind := range DigitsKind {
			checkShared(t, read[View](t, c.keys+"&view="+kind.String()))
		}
		s := read[Solutions](t, c.keys+"&view=solutions")
		if s.Tree.Len() != c.boards || s.Par != c.par || s.TooWide != c.tooWide || (s.Braid == nil) != (c.par < 0) {
			t.Errorf("%s: %d boards, par %d, too wide %q", c.keys, s.Tree.Len(), s.Par, s.TooWide)
		}
	}
}

func TestDigits(t *testing.T) {
	d := read[Digits](t, "view=digits").Tap(3).Tap(3)
	wantLink(t, Address(d), "view=digits&map=213456")
	if d.Map.Cost() >= 0 || !slices.Equal(d.Steps(), []relabel.Step{{From: 1, To: 2}}) {
		t.Errorf("a permutation has the steps %v", d.Steps())
	}
	d = d.Tap(6).Tap(5)
	digits := "123456"
	for _, step := range d.Steps() {
		digits, _ = step.Apply(digits)
	}
	if len(d.Steps()) != 4 || digits != "213455" || d.From != 0 {
		t.Errorf("%v makes %s", d.Steps(), digits)
	}
}

func TestPairs(t *testing.T) {
	const keys = "start=111222333444555666&goal=444444444111666555&view=pairs"
	p := read[Pairs](t, keys)
	other := p.Send(5, 5)
	if p.Par != 7 || p.Counts.Edits(p.Map) != 0 || other.Map.Cost() != 5 || other.Counts.Edits(other.Map) != 3 {
		t.Errorf("par %d by %v, and then %v", p.Par, p.Map, other.Map)
	}
	wantLink(t, Address(other), keys+"&map=444155")
	wantLink(t, Address(other.Choose(p.Best)), keys)

	hidden := readAs[Pairs](t, keys, playingAll)
	if hidden.Map != relabel.Identity() {
		t.Errorf("a hidden answer opens at %v", hidden.Map)
	}
	// A key that vanished from the address would tell that the best map was found.
	wantLink(t, Address(hidden.Choose(p.Best)), keys+"&answer=hidden&map="+p.Best.String())
}

func TestTypingTwoStrings(t *testing.T) {
	p := read[Pairs](t, "view=pairs&map=123456")
	for _, c := range []struct {
		start, goal, keys, faultIn string
		fault                      link.Kind
	}{
		{"112", exampleGoal, "view=pairs&map=123456", "goal", link.BadValue},
		{"112", "", "view=pairs&map=123456", "goal", link.MissingKey},
		{"", " ", "view=pairs&map=123456", "start", link.MissingKey},
		{"112", "223", "start=112&goal=223&view=pairs", "", 0},
		{"117", "223", "start=112&goal=223&view=pairs", "start", link.BadValue},
		{"1&goal=2", "2", "start=112&goal=223&view=pairs", "start", link.BadValue},
		{strings.Repeat("1", 201), "2", "start=112&goal=223&view=pairs", "start", link.TooManyDigits},
		{" １１ ２\u3000", "3 3\t4\n", "start=112&goal=334&view=pairs", "", 0},
		{"123456", "123456", "start=123456&goal=123456&view=pairs", "", 0},
	} {
		p = p.Type(c.start, c.goal, NoSecrets)
		var fault link.Error
		if p.Draft.Fault != nil {
			fault = *p.Draft.Fault
		}
		if p.Draft.Start != c.start || p.Draft.Goal != c.goal || fault.Key != c.faultIn || fault.Kind != c.fault {
			t.Errorf("%q and %q leave %+v, with %v", c.start, c.goal, p.Draft, fault)
		}
		wantLink(t, Address(p), c.keys)
	}
	if !p.Type("11122", "22223", playingAll).Hidden() {
		t.Error("typing the game in play shows its answer")
	}
}

func TestAHiddenAnswerStaysHiddenWhenAStringIsChanged(t *testing.T) {
	hidden := Covered(read[Pairs](t, "view=pairs&start=11122&goal=22223")).(Pairs)
	retyped := hidden.Type("1112", "22223", NoSecrets).Type("11123", "22223", NoSecrets)
	wantLink(t, Address(retyped), "start=11123&goal=22223&view=pairs&answer=hidden")
}
