package stage

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	allkinds "magicboard/app/internal/game/kinds"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/text"
)

// A table is the least of pages: one game, on a stage.
type table struct {
	game    game.Game
	stage   Stage
	refused text.Sentence
}

func newTable(t *testing.T, rules game.Rules, start, goal string) *table {
	tb := &table{game: game.New(game.Puzzle{Rules: rules, Start: start, Goal: goal})}
	move := func(move string) {
		var err error
		if tb.game, err = tb.game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	tb.stage = For(rules, Player{Scene: tb.scene, Move: move, Refuse: func(why text.Sentence) { tb.refused = why }})
	tb.stage.Begin()
	return tb
}

func (tb *table) scene() Scene {
	g := tb.game
	return Scene{Position: g.Position(), Before: g.PositionAt(max(0, g.Step()-1)), Goal: g.Goal, Turn: g.Step(), Still: g.Won()}
}

func (tb *table) line() string { return strings.Join(tb.game.Line(), " ") }

func TestEveryKindOfPuzzleHasAStageThatShowsItsPosition(t *testing.T) {
	for _, kind := range allkinds.All {
		p := kind.Daily(game.FirstDaily)
		tb := newTable(t, p.Rules, p.Start, p.Goal)
		if drawn := app.HTMLString(mounted(t, tb.stage.Arena(tb.scene()))); !strings.Contains(drawn, `data-state="`+p.Start+`"`) {
			t.Errorf("%s is drawn as %s", kind.Name(), drawn)
		}
	}
}

func mounted(t *testing.T, content app.UI) app.UI {
	t.Cleanup(app.NewClientTester(content).Close)
	return content
}

func TestASwipeToTheLeftIsThreeMovesAndOneSlide(t *testing.T) {
	tb := newTable(t, boardgame.Classic(), "17248635", "12348765")
	tb.stage.(*boardStage).swipe(boardgame.Left)
	if tb.line() != "B B B" {
		t.Fatalf("it made %q", tb.line())
	}
	// Tile 7 is now in the first column, and has come one cell from the right.
	if drawn := app.HTMLString(mounted(t, tb.stage.Arena(tb.scene()))); !strings.Contains(drawn, "--x7:0;--y7:0;--dx7:-1;") {
		t.Errorf("it is drawn as %s", drawn)
	}
}

func TestASwipeStopsAtTheGoal(t *testing.T) {
	tb := newTable(t, boardgame.Classic(), "23417658", "12348765")
	tb.stage.(*boardStage).swipe(boardgame.Left)
	if tb.line() != "B" {
		t.Errorf("it made %q", tb.line())
	}
}

func TestASwipeWithNoMoveIsRefused(t *testing.T) {
	rules, err := boardgame.Named("1x3-123-R312")
	if err != nil {
		t.Fatal(err)
	}
	tb := newTable(t, rules, "231", "123")
	tb.stage.(*boardStage).swipe(boardgame.Up)
	if tb.line() != "" || tb.refused != text.NoSuchSwipe {
		t.Errorf("it made %q, and was refused with %d", tb.line(), tb.refused)
	}
}

func TestOnlyATapOnTheMiddleTurnsIt(t *testing.T) {
	tb := newTable(t, boardgame.Classic(), "43128765", "12348765")
	for _, x := range []float64{-0.1, 0.2, 0.3, 0.7, 0.8, 1.1} {
		tb.stage.(*boardStage).tap(x, 0.9)
	}
	if tb.line() != "C C" {
		t.Errorf("the taps made %q", tb.line())
	}
}

func TestPartnersGoByTheGoal(t *testing.T) {
	for _, c := range []struct {
		position, goal string
		cols           int
		want           string
	}{
		{"12348765", "12348765", 4, "vvvv^^^^"},
		{"87651234", "12348765", 4, "vvvv^^^^"},
		{"17248635", "12348765", 4, "v..v^..^"},
		{"12348765", "12345678", 4, "........"},
		{"123456", "123456", 2, "......"},
	} {
		got := ""
		for place := range len(c.position) {
			got += [...]string{"^", ".", "v"}[1+joinOf(c.position, c.goal, c.cols, place)]
		}
		if got != c.want {
			t.Errorf("%s for the goal %s: got %s, want %s", c.position, c.goal, got, c.want)
		}
	}
}

func TestRelabelMovesComeFromThePick(t *testing.T) {
	tb := newTable(t, relabelgame.Rules{}, "21122", "22223")
	s := tb.stage.(*relabelStage)
	s.change('1') // which the first wrong digit is already
	s.change('2')
	s.pick(5)
	s.Attend("p5to3", tb.game.Position())
	s.change('3')
	s.change('4') // after the win
	if tb.line() != "r1to2 p5to3" {
		t.Errorf("it made %q", tb.line())
	}
}
