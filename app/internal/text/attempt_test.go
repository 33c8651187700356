package text

import (
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/play/attempt"
)

func stateOf(t *testing.T, puzzle string, saved attempt.Saved) attempt.State {
	t.Helper()
	saved.Puzzle = puzzle
	a, err := saved.Open()
	if err != nil {
		t.Fatal(err)
	}
	return attempt.State{Attempt: a}
}

func finish(t *testing.T, moves, authors string, facts attempt.Facts) attempt.State {
	t.Helper()
	facts.Par = 4
	return stateOf(t, "#/board?start=58764123", attempt.Saved{Facts: facts, Moves: moves, Authors: authors, Step: len(moves)})
}

func TestOnlyAnOwnWinIsPraised(t *testing.T) {
	for want, s := range map[string]attempt.State{
		"Perfect! 4 moves, par 4 · 4 tried in all":                      finish(t, "ABBB", "", attempt.Facts{Outcome: attempt.Own, Tried: 4}),
		"The solver finished it 4 moves, par 4 · no day for the streak": finish(t, "ABBB", "ssss", attempt.Facts{Outcome: attempt.Helped, Daily: game.FirstDaily, AnswerSeen: true}),
		"Solved at par! 4 moves, par 4 · 44 tried in all":               finish(t, "ABBB", "", attempt.Facts{Outcome: attempt.Own, Tried: 44}),
		"Solved! 6 moves, par 4 · 6 tried in all · late":                finish(t, "BAAABB", "", attempt.Facts{Outcome: attempt.Own, Tried: 6, Late: true}),
		"Solved with help 4 moves, par 4 · 4 tried in all":              finish(t, "ABBB", "", attempt.Facts{Outcome: attempt.Helped, Tried: 4}),
		"Solved on a retry 4 moves, par 4 · 4 tried in all":             finish(t, "ABBB", "", attempt.Facts{Outcome: attempt.Helped, Tried: 4, Origin: attempt.FromRetry}),
		"The solver finished it 4 moves, par 4":                         finish(t, "ABBB", "psss", attempt.Facts{Outcome: attempt.Helped, Tried: 1}),
		"End of the replay 4 moves, par 4":                              finish(t, "ABBB", "ssss", attempt.Facts{Origin: attempt.Watched}),
	} {
		if headline, detail := Verdict(s.Attempt); headline+" "+detail != want {
			t.Errorf("got %s %s, want %s", headline, detail, want)
		}
	}
}

func TestAChallengeIsWonOnlyUnaided(t *testing.T) {
	for want, facts := range map[string]attempt.Facts{
		"":                                   {Outcome: attempt.Own},
		"You beat your friend: 6 against 8.": {Outcome: attempt.Own, Challenge: 8},
		"You matched your friend’s 6.":       {Outcome: attempt.Own, Challenge: 6},
		"Your friend wins: 4 against 6.":     {Outcome: attempt.Own, Challenge: 4},
		"Your friend took 8, with no help.":  {Outcome: attempt.Helped, Challenge: 8},
	} {
		if got := Comparison(finish(t, "BAAABB", "", facts).Attempt); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASharedResultSpoilsNothingAndClaimsNoMore(t *testing.T) {
	for want, s := range map[string]attempt.State{
		"Magic Board · Classic 2×4 · Daily #3\n6 moves, par 4 · 9 tried in all\n🟩🟩🔶🟩🟩🟩": finish(t, "BAAABB", "", attempt.Facts{Outcome: attempt.Own, Tried: 9, Daily: game.FirstDaily + 2}),
		"Magic Board · Classic 2×4\nThe solver finished it · 4 moves, par 4\n🟩⬜⬜⬜":      finish(t, "ABBB", "psss", attempt.Facts{Outcome: attempt.Helped, Tried: 1}),
		"": finish(t, "ABBB", "llll", attempt.Facts{Origin: attempt.Watched}),
	} {
		if got := Shared(s); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARelabelHintSaysWhatItGains(t *testing.T) {
	for ends, want := range map[string]string{
		"start=11122&goal=22223":   "2 to go. Best next: Every 1 becomes 2. It mends 3 places.",
		"start=11111&goal=22221":   "2 to go. Best next: Every 1 becomes 2. It mends 4 places, and spoils 1 for now.",
		"start=111222&goal=222111": "3 to go. Best next: Every 2 becomes 3. It mends nothing yet, but prepares a later move.",
	} {
		if got := Advice(stateOf(t, "#/relabel?"+ends, attempt.Saved{Facts: attempt.Facts{Hint: attempt.HintMove}})); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAReviewPraisesOnlyThePlayersMoves(t *testing.T) {
	helped := attempt.Facts{Outcome: attempt.Helped}
	for want, s := range map[string]attempt.State{
		"Every move was a best move.":                   finish(t, "ABBB", "", helped),
		"These moves are a shortest line.":              finish(t, "ABBB", "llll", attempt.Facts{Origin: attempt.Watched}),
		"You made 1 of these 4 moves, and wasted none.": finish(t, "ABBB", "lllp", helped),
		"You made 3 of these 6 moves, and wasted none.": finish(t, "BAAABB", "lllppp", helped),
		"You made 4 of these 6 moves, and wasted 2.":    finish(t, "BAAABB", "llpppp", helped),
	} {
		if got := ReviewSummary(s); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryKindHasItsWords(t *testing.T) {
	for _, kind := range kinds.All {
		words := WordsOf(kind)
		if words.Tab == 0 || words.SetupHelp == nil || words.Move == nil {
			t.Errorf("%s lacks some", kind.Name())
		}
	}
}
