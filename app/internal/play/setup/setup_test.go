package setup

import (
	"errors"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
)

var classic = boardgame.Classic()

func TestTypedTextKeepsItsLettersAndSpelledTextItsMeaning(t *testing.T) {
	f := Form{}.Following(classic.Home())
	f.Start, f.Word = End{Typed: "4 1 2 3 6 7 8 5"}, "bb bc"
	f = f.InOrder(classic, true)
	if f.Goal.Typed != "12345678" {
		t.Errorf("the goal is spelled %s", f.Goal.Typed)
	}
	f.Goal = End{Typed: "［１，７，２，４，５，３，６，８］"}
	if g := f.Parse(classic).Game; g.Start != "41235876" || g.Step() != 4 || !g.Won() {
		t.Errorf("got %+v", g)
	}
}

func TestAnEditedFormOutlastsAReloadButNotOtherRules(t *testing.T) {
	f := Form{}.Following(classic.Home())
	if f.Draft() != "" {
		t.Errorf("an untouched form has the draft %s", f.Draft())
	}
	f.Start, f.Edited = End{Typed: "12 3"}, true
	if got := FromDraft(f.Draft()).Following(game.Puzzle{Rules: classic, Start: "87651234", Goal: "12348765"}); got != f {
		t.Errorf("got %+v, want %+v", got, f)
	}
	wide, _ := boardgame.Named("2x5")
	if got := f.Following(wide.Home()); got.Start.Typed != "1 2 3 4 5 10 9 8 7 6" || got.Parse(wide).Game.Start != "12345a9876" {
		t.Errorf("on a wide board: %+v", got)
	}
}

func TestEachFaultIsLaidAtItsField(t *testing.T) {
	relabel := relabelgame.Rules{}
	long := Form{Start: End{Typed: strings.Repeat("1", 201)}, Goal: End{Typed: "1"}}.Parse(relabel)
	if !errors.Is(long.StartFault, game.LengthError{Got: 201, Most: 200}) || long.GoalFault != nil {
		t.Errorf("201 digits: %+v", long)
	}
	if p := (Form{Start: End{Typed: "111 222"}, Goal: End{Typed: "12"}}).Parse(relabel); p.StartFault != nil || p.GoalFault == nil {
		t.Errorf("unequal lengths: %+v", p)
	}
	if p := (Form{Start: End{Typed: "11"}, Goal: End{Typed: "22"}, Word: "R1to2, p3to1"}).Parse(relabel); !p.HasPuzzle() || p.WordFault == nil {
		t.Errorf("a place that is not there: %+v", p)
	}
}

func TestCount(t *testing.T) {
	for typed, want := range map[string]int{" 12 ": 12, "１２": 12, "0": 0, "-1": -1, "x": -1, "": -1} {
		if got, err := Count(typed); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("Count(%q) = %d, %v", typed, got, err)
		}
	}
}

func FuzzDraft(f *testing.F) {
	f.Add(`{"Rules":"classic","Start":{"Typed":"87651234"},"Goal":{"Typed":"12348765","Position":"x"},"Word":"A","Edited":true}`)
	f.Fuzz(func(t *testing.T, draft string) {
		p := FromDraft(draft).Following(classic.Home()).InOrder(classic, true).Parse(classic)
		if p.HasPuzzle() && len(p.Game.Position()) != 8 {
			t.Errorf("%q gives the position %q", draft, p.Game.Position())
		}
	})
}
