package explore

import (
	"math"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/explore/diagram"
)

func TestADraggedMapKeepsItsPlaceInTheLink(t *testing.T) {
	m := read[Map](t, "at=46583721&zoom=32").ZoomIn()
	wantLink(t, Address(m), "view=map&at=46583721&zoom=64")
	dragged := m.Drag(diagram.Point{X: 0.25, Y: -0.125})
	sent := read[Map](t, strings.TrimPrefix(Address(dragged).String(), prefix))
	if at := sent.Camera().Show(sent.Layout.At(sent.Chosen)); math.Hypot(at.X-0.75, at.Y-0.375) > 0.001 {
		t.Errorf("%s shows the chosen board at %v", Address(dragged), at)
	}
	for dragged.Zoom > 1 {
		dragged = dragged.ZoomOut()
	}
	wantLink(t, Address(dragged), "view=map&at=46583721")
}

func TestChoosingMovesTheCameraOnlyToShowTheBoard(t *testing.T) {
	m := read[Map](t, "at=46583721&zoom=16&depth=20")
	near, ok := m.Near(diagram.Point{X: 0.3, Y: 0.3})
	if after := m.Choose(near).Camera(); !ok || after != m.Camera() {
		t.Errorf("choosing a board in sight moved the camera from %v to %v", m.Camera(), after)
	}
	if far := m.Choose(hardest(m.Tree)); !far.Camera().Sees(far.Layout.At(far.Chosen)) || !far.Whole() {
		t.Errorf("the hardest board is not shown by %s", Address(far))
	}
	if _, ok := read[Map](t, "depth=2").Near(diagram.Point{X: 0.9, Y: 0.5}); ok {
		t.Error("a board is picked where the search has not reached")
	}
}

func TestKeysOnTheMap(t *testing.T) {
	m := read[Map](t, "")
	for _, step := range []struct{ key, position, word string }{
		{"Home", "12348765", ""},
		{"ArrowUp", "87651234", "A"},
		{"ArrowRight", "41235876", "B"},
		{"a", "58764123", "AB"},
		{"ArrowDown", "87651234", "A"},
		{"ArrowLeft", "17248635", "C"},
		{"End", "61835472", "ACBCABCABCBCBCBCBCBBBC"},
	} {
		n, leads := m.Towards(step.key, false)
		if m = m.Choose(n); !leads || m.At(m.Chosen).String() != step.position || m.Tree.Word(m.Chosen) != step.word {
			t.Fatalf("%s leads to %s by %q", step.key, m.At(m.Chosen), m.Tree.Word(m.Chosen))
		}
	}
	for _, key := range []string{"", "d", "Tab", "AB"} {
		if _, leads := m.Towards(key, false); leads {
			t.Errorf("%q is taken", key)
		}
	}
}

func TestRoutes(t *testing.T) {
	r := read[Map](t, "start=58764123&moves=AAABBB").Routes
	if len(r.Shortest) != 5 || len(r.Played) != 7 || !r.Leaps || r.Away {
		t.Errorf("a finished game has %+v", r)
	}
	r = read[Map](t, "start=37526481&moves="+strings.Repeat("B", 301)).Routes
	if len(r.Played) != MostMovesDrawn+1 || r.Away {
		t.Errorf("a long game has %d boards drawn", len(r.Played))
	}
	if r = readAs[Map](t, "start=58764123&moves=AC", playingAll).Routes; len(r.Shortest) != 0 || len(r.Played) != 3 || !r.Away {
		t.Errorf("a game in play has %+v", r)
	}
	if r = readAs[Map](t, "start=58764123&moves=ABBBC", playingAll).Routes; len(r.Played) != 0 {
		t.Error("a friend's moves show the way to a hidden goal")
	}
}

func TestAHiddenGoalCannotBeChosen(t *testing.T) {
	const keys = "goal=41235876&view=map" // one move away
	goal := read[Map](t, keys).Chosen
	m := readAs[Map](t, keys+"&at=41235876&zoom=8", playingAll)
	if m.Chosen != 0 || m.Camera().Centre != (diagram.Point{}) || m.Choose(goal).Chosen != 0 {
		t.Errorf("%s gives the goal away", Address(m))
	}
	if _, near := m.Near(m.Camera().Show(m.Layout.At(goal))); near {
		t.Error("pointing at the goal names it")
	}
	m = m.Choose(1)
	if n, _ := m.Towards("ArrowRight", false); m.Tree.Word(n) != "C" {
		t.Errorf("going round stops at %s", m.Tree.Word(n))
	}
}

func TestNoTurnShownHoldsAHiddenGoal(t *testing.T) {
	for _, keys := range []string{"goal=41235876", "start=58764123", "puzzle=2x3&start=321456"} {
		s := readAs[Search](t, keys+"&view=search", playingAll)
		if s.Par < 1 {
			t.Fatalf("%s has no answer", keys)
		}
		for ; !s.Withheld(); s = s.Take(s.Taken + 1) {
			turn := s.Tree.Turn(s.Taken)
			if int(s.goal) < turn.Seen || slices.ContainsFunc(turn.Children, func(c diagram.Child) bool { return c.Node == s.goal }) {
				t.Fatalf("%s shows the goal", Address(s))
			}
		}
		if Uncovered(s).(Search).Withheld() {
			t.Errorf("%s stays hidden", keys)
		}
	}
}

func TestZoomingNeverLeavesTheSearchOutOfSight(t *testing.T) {
	for name, m := range map[string]Map{
		"zoomed at depth 3":         read[Map](t, "depth=3").ZoomIn().ZoomIn(),
		"linked at depth 3":         read[Map](t, "depth=3&zoom=4"),
		"taken back to depth 3":     read[Map](t, "zoom=4").Spread(3),
		"double-clicked at the rim": read[Map](t, "depth=3&zoom=2").ZoomAt(diagram.Point{X: 1, Y: 1}),
	} {
		if m.Zoom != 4 || !m.Camera().Sees(diagram.Point{}) {
			t.Errorf("%s: the camera is %v", name, m.Camera())
		}
	}
}
