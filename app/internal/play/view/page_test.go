package view

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

const fourAway = "#/board?start=58764123" // ABBB and BABB solve it

type oneEntry struct{ browser.Entry }

func (h *oneEntry) Current() browser.Entry  { return h.Entry }
func (h *oneEntry) Push(e browser.Entry)    { h.Entry = e }
func (h *oneEntry) Replace(e browser.Entry) { h.Entry = e }

func open(t *testing.T, fragment string) *Page {
	p := &Page{Frame: ui.NewFrame(fragment), Store: store.Open(store.Memory())}
	p.Frame.Add(p, link.GamePages()...)
	engine := app.NewClientTester(app.Div().Body(p, &p.Frame.Announcer))
	t.Cleanup(engine.Close)
	t.Cleanup(p.playback.Stop)
	p.Frame.Start(engine.Context(), &oneEntry{browser.Entry{Fragment: fragment}})
	p.Frame.Route()
	engine.Consume()
	return p
}

func (p *Page) play(word string) {
	for _, move := range word {
		p.move(string(move))
	}
}

// accept presses the coach's button, which must have that label.
func accept(t *testing.T, p *Page, label text.Sentence) {
	t.Helper()
	offer := p.remark().offer
	if offer.label != label {
		t.Fatalf("the coach offers %+v, not %q", offer, label)
	}
	p.send(offer.event)
}

func TestTheReviewGoesRoundTheWastedMovesAndChangesNothing(t *testing.T) {
	p := open(t, fourAway)
	p.play("AAABAABB")
	id := p.state.ID
	for _, stop := range []struct {
		label text.Sentence
		step  int
	}{{text.Review, 1}, {text.ReviewOn, 4}, {text.ReviewDone, 8}, {text.Review, 1}} {
		accept(t, p, stop.label)
		if got := p.state.Game.Step(); got != stop.step || p.state.ID != id {
			t.Fatalf("%q leads to step %d of attempt %s", stop.label, got, p.state.ID)
		}
	}
	if words := p.remark().words; !strings.HasPrefix(words, "Move A wasted 2 moves.") || !strings.Contains(words, "Better: BBB") {
		t.Errorf("the coach says %q", words)
	}
}

func TestAWinAtParHasNothingToReview(t *testing.T) {
	p := open(t, fourAway)
	p.play("ABBB")
	if r := p.remark(); r.stars != 3 || r.offer.label != 0 || r.aside != "" {
		t.Errorf("the coach has %+v", r)
	}
}

func TestOnlyTheClassicBoardsHintOffersTheMethod(t *testing.T) {
	for fragment, want := range map[string]text.Sentence{
		fourAway: text.MethodOffer, "#/board?puzzle=2x3&start=654123": 0, "#/relabel?start=11122&goal=22223": 0,
	} {
		p := open(t, fragment)
		p.hint()
		if r := p.remark(); r.offer.label != want || r.tone != toneHinting {
			t.Errorf("%s: the coach has %+v", fragment, r)
		}
	}
}

func TestScrambleIsPrimaryOnlyWithNothingLeftToSolve(t *testing.T) {
	check := func(when string, p *Page, primary, won bool) {
		if a := p.actions(); a.Primary != primary || a.Won != won {
			t.Errorf("%s: primary %t, won %t", when, a.Primary, a.Won)
		}
	}
	check("at home", open(t, "#/board"), true, false)
	p := open(t, fourAway+"&challenge=6")
	check("over a friend's puzzle", p, false, false)
	p.play("ABBB")
	p.undo()
	check("looking back through a win", p, true, true)

	p = open(t, fourAway)
	p.solve()
	for range 4 {
		p.redo()
	}
	check("at the solver's finish", p, true, false)
}

func TestNextStepsUpUnlessAnotherDifficultyIsChosen(t *testing.T) {
	p := open(t, "#/board")
	for range 3 {
		p.nextPuzzle()
		line, _ := p.state.Shortest(p.state.Game.Start, p.state.Game.Goal)
		p.play(strings.Join(line, ""))
	}
	if a := p.actions(); !a.StepsUp || a.Difficulty != game.Medium.Difficulty() {
		t.Errorf("after three wins at par, Next deals %q", a.Difficulty)
	}
	p.choose(game.Easy.Difficulty())
	p.nextPuzzle()
	if p.state.Par > 5 {
		t.Errorf("Easy was chosen, and par is %d", p.state.Par)
	}
}

func TestAChoiceThatClosesTheSheetShieldsWhatItCovered(t *testing.T) {
	p := open(t, fourAway)
	p.nextPuzzle()
	if p.panel.shield.Running() {
		t.Error("a plain scramble holds up the first move")
	}
	p.togglePanel()
	p.playVariant("2x3")
	if p.panel.open || !p.panel.shield.Running() {
		t.Errorf("open is %t, and the shield %t", p.panel.open, p.panel.shield.Running())
	}
	p.panel.shield.Stop()
}

func TestThePanelLeavesACardThatTheNewPuzzleLacks(t *testing.T) {
	p := open(t, fourAway)
	p.togglePanel()
	p.showCard(designCard)
	p.Frame.Visit("#/relabel")
	if p.panel.card != movesCard || p.panel.open {
		t.Errorf("the panel has %q, and open is %t", p.panel.card, p.panel.open)
	}
}
