package attempt_test

import (
	"flag"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
)

func init() {
	// Seeded, unless -rapid.seed says otherwise.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

var links = []string{
	"#/board", fourAway, "#/board?start=87651234", fourAway + "&moves=ABBB", fourAway + "&moves=BAC&step=1&play=1", fourAway + "&challenge=5",
	twoSteps, twoSteps + "&moves=r1to2", "#/daily", "#/daily?puzzle=relabel", "#/daily?date=2026-12-25",
}

// A witness keeps its own account of a run, from what is done and what is shown.
type witness struct {
	*rapid.T
	tabs    [2]*tab
	pressed map[string]bool          // attempt id and line, for each line made by the player's moves alone
	kept    map[string]attempt.Saved // by id: as last saved, of those that the player has moved in
}

func (w *witness) move(p *tab, move string) {
	if p.Still() {
		return
	}
	made := p.Game.Made()
	mine := made.Step() == 0 || w.pressed[lineKey(made)]
	next, _ := made.Play(move)
	p.send(attempt.Moved{Move: move})
	w.pressed[lineKey(next)] = mine || w.pressed[lineKey(next)]
	if !p.Game.FreePlay() {
		same(w, "the move is saved at once", p.stored(p.ID).Moves, next.Word())
	}
}

func lineKey(g game.Game) string { return g.Start + g.Goal + strings.Join(g.Line(), " ") }

func (w *witness) act(p *tab) {
	events := []attempt.Event{
		attempt.Sought{Step: p.Game.Step() - 1}, attempt.Sought{Step: p.Game.Step() + 1}, attempt.Restarted{}, attempt.Retried{Step: 1},
		attempt.AskedHint{}, attempt.AskedHint{Kind: attempt.HintMethod}, attempt.AskedSolution{}, attempt.AskedReview{}, attempt.AskedShortest{},
		attempt.Played{On: true}, attempt.Ticked{}, attempt.Ticked{}, attempt.Scrambled{}, attempt.Synced{}, attempt.Left{},
	}
	switch rapid.IntRange(0, 11).Draw(w.T, "action") {
	case 0, 1, 2, 3:
		if line, _ := p.Shortest(p.Game.Position(), p.Game.Goal); len(line) > 0 {
			w.move(p, line[0])
		}
	case 4:
		w.move(p, map[string]string{"board": "C", "relabel": "p1to6"}[p.Game.Rules.Kind().Name()])
	case 5, 6, 7:
		p.send(rapid.SampledFrom(events).Draw(w.T, "event"))
	case 8:
		p.visit(rapid.SampledFrom(links).Draw(w.T, "link"))
	case 9:
		p.travel(rapid.SampledFrom([]int{-1, 1}).Draw(w.T, "travel"))
	case 10:
		p.now = p.now.Add(time.Duration(rapid.IntRange(-30, 50).Draw(w.T, "hours")) * time.Hour)
		p.send(attempt.Clocked{})
	case 11:
		// Saving and loading changes nothing that is shown, once the tab has heard the news.
		p.send(attempt.Clocked{}, attempt.Synced{}).survivesReload()
	}
}

// check holds the store to the account after p has acted on the attempt that it was shown.
func (w *witness) check(p *tab, seen attempt.Saved) {
	for id, was := range w.kept {
		now := p.stored(id)
		// Only a tab that showed an unfinished attempt's whole line may take it elsewhere.
		itsOwnAddress := seen.Origin == attempt.Watched && seen.Puzzle == was.Puzzle
		mayChange := (id == seen.ID || itsOwnAddress) && seen.Moves == was.Moves && !was.Finished()
		if !mayChange {
			same(w, "the moves of "+id, now.Moves, was.Moves)
			same(w, "the outcome of "+id, now.Outcome, was.Outcome)
		}
		same(w, "the help of "+id+" is forgotten", was.Helped && !now.Helped, false)
		w.kept[id] = now
	}
	if saved := p.stored(p.ID); saved.Tried > 0 {
		w.kept[p.ID] = saved
	}
	if p.Result() == attempt.Own {
		same(w, "every move of an own win is the player's", w.pressed[lineKey(p.Game)] && !p.Helped && p.Saved().Authors == "", true)
	}
	if p.Origin == attempt.Watched {
		same(w, "a watched line is stored", p.stored(p.ID).ID, "")
	}
}

func TestTheLawsHoldOverRandomRuns(t *testing.T) {
	owned := 0
	rapid.Check(t, func(t *rapid.T) {
		d := newDevice(t)
		w := &witness{T: t, tabs: [2]*tab{d.open(fourAway), d.open("")}, pressed: map[string]bool{}, kept: map[string]attempt.Saved{}}
		for range 120 {
			p := w.tabs[rapid.IntRange(0, 4).Draw(t, "tab")/4]
			seen := p.Saved()
			w.act(p)
			w.check(p, seen)
			if p.Result() == attempt.Own {
				owned++
			}
		}
	})
	if owned == 0 {
		t.Error("no run reached a win of the player's own")
	}
}
