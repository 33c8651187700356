package attempt_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

func TestAnOwnWinHasStarsAndCountsWhatWasTried(t *testing.T) {
	p := newDevice(t).open(fourAway).play("C").undo().play("ABBB")
	same(t, "celebrating", p.Celebrating, true)
	same(t, "the win", p.shown(), shown{
		id: p.ID, position: "12348765", line: "ABBB", authors: "pppp", made: 4, tried: 5, par: 4, stars: 3, result: attempt.Own, graded: true,
	})
	same(t, "the level", p.stored(p.ID).Level, "easy")
	same(t, "the link to share", p.survivesReload().ResultLink().String(), fourAway+"&challenge=4")
}

func TestTheSolversMovesAreNeverPraised(t *testing.T) {
	p := newDevice(t).open(fourAway).play("B").send(attempt.AskedSolution{}, attempt.Ticked{}).survivesReload()
	same(t, "the playback bar", p.Playback(), true)
	p.send(attempt.Played{On: true}).watchToTheEnd().survivesReload()
	same(t, "the finish", p.shown(), shown{
		id: p.ID, position: "12348765", line: "BABB", authors: "psss", made: 4, tried: 1, par: 4,
		result: attempt.Helped, helped: true, playback: true, graded: true,
	})
	same(t, "the link to share", p.ResultLink().String(), fourAway)
}

func TestAShortestLineAfterAWinIsOnlyWatched(t *testing.T) {
	p := newDevice(t).open("#/board?start=36412758").play("AABC")
	mine := p.shown()
	p.send(attempt.AskedShortest{}).watchToTheEnd().survivesReload()
	same(t, "its end", p.Result(), attempt.Replay)
	same(t, "its stars", p.Stars(), 0)
	same(t, "results", len(p.store.Recent(9)), 1)
	same(t, "after Back", p.travel(-1).shown(), mine)
}

func TestAShortestLineBeforeTheWinIsHelp(t *testing.T) {
	p := newDevice(t).open(fourAway).play("C").send(attempt.AskedShortest{}).travel(-1)
	same(t, "the finish", p.win().Result(), attempt.Helped)
}

func TestMyUndoneMoveIsNoPlayback(t *testing.T) {
	p := newDevice(t).open("#/board?start=25483761").send(attempt.AskedHint{}).play("B").undo().survivesReload()
	same(t, "playback", p.Playback(), false)
	same(t, "redo", p.CanRedo(), true)
}

func TestHintsComeInStepsAndGoWithTheMove(t *testing.T) {
	p := newDevice(t).open(fourAway)
	for _, want := range []string{"", "A", "A"} {
		got := p.send(attempt.AskedHint{}).survivesReload().shown()
		same(t, "the distance", got.distance, 4)
		same(t, "the move", got.hinted, want)
	}
	same(t, "after a move", p.play("A").shown().distance, 0)
	same(t, "the finish", p.play("BBB").Result(), attempt.Helped)
}

func TestFollowingTheMethodSolvesTheBoard(t *testing.T) {
	p := newDevice(t).open("#/board?start=43128765").send(attempt.AskedHint{Kind: attempt.HintMethod})
	for !p.Still() && p.Made() < 80 {
		_, move := p.send(attempt.AskedHint{Kind: attempt.HintMethod}).survivesReload().Advice()
		p.play(move)
	}
	same(t, "the finish", p.Result(), attempt.Helped)

	_, move := p.send(attempt.Restarted{}, attempt.AskedHint{Kind: attempt.HintMethod}).Advice()
	same(t, "after another move", p.play(map[string]string{"A": "B", "B": "C", "C": "A"}[move]).Hint, "")
	same(t, "in relabel", p.visit(twoSteps).send(attempt.AskedHint{Kind: attempt.HintMethod}).Helped, false)
}

func TestARetryFromTheReviewGoesOnAndLeavesTheResult(t *testing.T) {
	for name, retry := range map[string][]attempt.Event{"by its button": {attempt.Retried{Step: 2}}, "by a move": nil} {
		p := newDevice(t).open(fourAway).play("BAAABB")
		result := p.stored(p.ID)
		grade, _ := p.send(attempt.Sought{Step: 2}).survivesReload().Mistake()
		same(t, name+": the mistake", grade, game.Grade{Wasted: 2, Better: "B"})
		p.send(retry...).play("B").survivesReload()
		same(t, name+": playback", p.Playback(), false)
		same(t, name+": the finish", p.play("B").Result(), attempt.Helped)
		same(t, name+": the origin", p.Origin, attempt.FromRetry)
		same(t, name+": the first result", p.stored(result.ID), result)
	}
}

func TestAnEarlyReviewIsHelp(t *testing.T) {
	p := newDevice(t).open(fourAway).send(attempt.AskedReview{})
	same(t, "with no move", p.Helped, false)
	same(t, "open", p.play("C").send(attempt.AskedReview{}).survivesReload().Graded(), true)
	same(t, "the finish", p.undo().win().Result(), attempt.Helped)
}

func TestAFinishedAttemptIsStill(t *testing.T) {
	p := newDevice(t).open(fourAway).play("ABBB")
	won := p.shown()
	for _, e := range []attempt.Event{
		attempt.Moved{Move: "A"}, attempt.AskedHint{}, attempt.AskedSolution{}, attempt.AskedReview{}, attempt.Retried{Step: 4}, attempt.Ticked{},
	} {
		same(t, "writes", len(p.send(e).saved), 0)
		same(t, "the page", p.shown(), won)
	}
	same(t, "writes on looking back", len(p.undo().saved), 0)
	same(t, "a hint there", p.send(attempt.AskedHint{}).Origin, attempt.FromRetry)
	same(t, "opened from My results", p.visit("#/board").resume(p.stored(won.id)).shown(), won)
}

func TestWatchingWritesNothing(t *testing.T) {
	p := newDevice(t).open(fourAway).play("BA")
	mine := p.stored(p.ID)
	p.visit(fourAway + "&moves=ABBB&play=1")
	same(t, "where it starts", p.Made(), 0)
	for p.Playing {
		same(t, "writes", len(p.send(attempt.Ticked{}).saved), 0)
	}
	same(t, "its end", p.survivesReload().Result(), attempt.Replay)
	same(t, "playing after a reload", p.Playing, false)
	same(t, "my attempt", p.stored(mine.ID), mine)
	same(t, "results", len(p.store.Recent(9)), 0)

	p.undo().play("B")
	same(t, "my move after it", p.shown(), shown{
		id: p.ID, position: "12348765", line: "ABBB", authors: "lllp", made: 4, tried: 1, par: 4, result: attempt.Helped, helped: true, graded: true,
	})
	same(t, "my attempt at last", p.stored(mine.ID), mine)
}

func TestPlaybackPausesAndStartsOver(t *testing.T) {
	p := newDevice(t).open(fourAway + "&moves=ABBB")
	same(t, "from the end", p.send(attempt.Played{On: true}, attempt.Ticked{}).Made(), 1)
	same(t, "paused", p.send(attempt.Played{}, attempt.Ticked{}).Made(), 1)
	same(t, "on another page", p.send(attempt.Played{On: true}, attempt.Left{}, attempt.Ticked{}).Made(), 1)
}

func TestTypedMovesAreWatched(t *testing.T) {
	g, _ := link.ReadGame(fourAway + "&moves=ABBB")
	p := newDevice(t).open("").send(attempt.SetUp{Game: g})
	same(t, "with a word", p.Result(), attempt.Replay)
	same(t, "without", p.send(attempt.SetUp{Game: game.New(g.Puzzle)}).win().Result(), attempt.Own)
}

func TestAPuzzleMetAgainIsANewAttempt(t *testing.T) {
	const oneAway = "#/board?puzzle=1x2-12-A21&start=21"
	p := newDevice(t).open(oneAway).send(attempt.AskedHint{})
	first := p.ID
	same(t, "the scramble", p.send(attempt.Scrambled{}).fragment(), oneAway)
	same(t, "its finish", p.win().Result(), attempt.Own)
	same(t, "the one before", p.stored(first).Helped, true)

	first = p.visit(fourAway).play("AB").ID
	p.visit(fourAway)
	same(t, "the link's moves", p.word(), "")
	same(t, "on offer", p.Offer.ID, first)
	same(t, "taken up", p.resume(p.Offer).play("BB").Result(), attempt.Own)
}

func TestAVisitWithNoLinkGoesOn(t *testing.T) {
	d := newDevice(t)
	p := d.open(twoSteps).play("r1to2")
	same(t, "unfinished", d.open("").shown(), p.shown())
	same(t, "on offer at its home", d.open("#/relabel").Offer.ID, p.ID)
	p.win()
	same(t, "finished", d.open("").fragment(), "#/board")
	impossible := d.open("#/board?puzzle=2x2-1234-R2143&start=1243").play("R").send(attempt.AskedHint{}).survivesReload()
	same(t, "an impossible par", impossible.ShownPar(), attempt.Unreachable)
	same(t, "after an impossible puzzle", d.open("").fragment(), "#/board")
}

func TestTwoTabsLoseNothing(t *testing.T) {
	d := newDevice(t)
	first := d.open(fourAway).play("A")
	second := d.open("").play("B")
	same(t, "told of the write", first.send(attempt.Synced{}).shown(), second.shown())

	second.send(attempt.AskedHint{}).play("B")
	first.play("C")
	same(t, "the second tab's moves", first.stored(second.ID).Moves, "ABB")
	same(t, "the first tab's moves", first.stored(first.ID).Moves, "ABC")
	same(t, "help from the other tab", first.Helped, true)
}

func TestOfTwoWritesAtOnceTheLoserIsSavedAgain(t *testing.T) {
	p := newDevice(t).open(fourAway).play("AB")
	theirs := p.stored(p.ID)
	theirs.Moves = "AC"
	p.store.Save(theirs)
	p.send(attempt.Synced{})
	same(t, "mine", p.stored(p.ID).Moves, "AB")
	same(t, "theirs", p.stored(theirs.ID).Moves, "AC")
}

func TestMovesOutliveAnAddressThatLags(t *testing.T) {
	p := newDevice(t).open(fourAway)
	lagging := p.history[0]
	p.play("CCAC").history[0] = lagging
	same(t, "after a reload", p.reload().word(), "CCAC")
}

func TestTheHistoryKeepsAnAttemptThatStorageLost(t *testing.T) {
	p := newDevice(t).open(fourAway).send(attempt.AskedHint{}).play("AB")
	p.storage = store.Memory()
	same(t, "the finish", p.survivesReload().win().Result(), attempt.Helped)
}

func TestAnAttemptTooLongForALinkIsSavedWhole(t *testing.T) {
	p := newDevice(t).open(fourAway + "&moves=" + strings.Repeat("C", link.MaxLength-40)).play(strings.Repeat("A", 20)).survivesReload()
	same(t, "the address", p.fragment(), fourAway)
	same(t, "the moves", p.stored(p.ID).Step, link.MaxLength-20)
}

func TestFreePlayIsPassedOnAsAPuzzle(t *testing.T) {
	p := newDevice(t).open("").play("AB").survivesReload()
	same(t, "the link", p.PuzzleLink().String(), fourAway)
	same(t, "back home", p.play("ABBB").Result(), "")
	same(t, "results", len(p.store.Recent(9)), 0)
}

func TestAChallengeMustBePossible(t *testing.T) {
	for key, want := range map[string]int{"6": 6, "4": 4, "3": 0, "-1": 0, "x": 0} {
		same(t, key, newDevice(t).open(fourAway+"&challenge="+key).survivesReload().Challenge, want)
	}
}

func TestADamagedLinkStaysInTheAddressUntilAMove(t *testing.T) {
	p := newDevice(t).open(fourAway + "&moves=AX")
	if _, ok := errors.AsType[*link.Error](p.fault); !ok {
		t.Fatalf("the fault is %v", p.fault)
	}
	same(t, "the address", p.send(attempt.Clocked{}, attempt.Synced{}).fragment(), fourAway+"&moves=AX")
	if _, ok := errors.AsType[*game.MoveError](p.play("X").fault); !ok {
		t.Fatalf("the fault of a bad move is %v", p.fault)
	}
	same(t, "after a move", p.play("B").fragment(), fourAway+"&moves=B")
}

func TestScrambleDealsTheParAskedFor(t *testing.T) {
	p := newDevice(t).open("")
	for choice, pars := range map[game.Difficulty]game.Span{
		"": {Least: 3, Most: 5}, "medium": {Least: 6, Most: 9}, "hard": {Least: 10, Most: 15}, "expert": {Least: 16, Most: 22},
		game.ExactPar(1): {Least: 1, Most: 1}, "par99": {Least: 22, Most: 22},
	} {
		for range 10 {
			before := p.Game.Start
			_, par := p.send(attempt.Scrambled{Difficulty: choice}).Shortest(p.Game.Start, p.Game.Goal)
			if p.Par != par || par != pars.Clamp(par) || p.Game.Start == before {
				t.Fatalf("%q dealt %s after %s, with par %d shown as %d", choice, p.Game.Start, before, par, p.Par)
			}
		}
	}
	same(t, "with nothing to move", p.visit("#/board?puzzle=1x2-12-A12").send(attempt.Scrambled{}).fault, attempt.ErrNothingToScramble)
}

func TestScrambleAlwaysChangesTheBoard(t *testing.T) {
	p := newDevice(t).open("")
	for range 100 {
		// This is one move from the goal, as are only three boards.
		shown := p.visit("#/board?start=58764123&moves=ABB").Game.Position()
		if p.send(attempt.Scrambled{Difficulty: game.ExactPar(1)}).Game.Start == shown {
			t.Fatalf("it dealt %s, which was on show", shown)
		}
	}
}

func TestNextStepsUpAfterThreeWinsAtPar(t *testing.T) {
	p := newDevice(t).open("")
	next := func(chosen game.Difficulty) game.Difficulty {
		return attempt.NextDifficulty(p.store, boardgame.Classic(), chosen)
	}
	for range 3 {
		same(t, "too soon", next("easy"), "easy")
		p.send(attempt.Scrambled{}).win()
	}
	same(t, "earned", next("easy"), "medium")
	same(t, "on easier puzzles", next("hard"), "hard")
	same(t, "at an exact par", next("par3"), "par3")
	p.send(attempt.Scrambled{}, attempt.AskedHint{}).win()
	same(t, "after help", next("easy"), "easy")
}

func TestSeeingTheAnswerElsewhereIsHelp(t *testing.T) {
	p := newDevice(t).open(fourAway).play("A")
	same(t, "secret", attempt.Secret(p.store, p.Game.Puzzle), true)
	for _, helped := range attempt.Reveal(p.store, p.Game.Puzzle) {
		p.store.Save(helped)
	}
	same(t, "secret afterwards", attempt.Secret(p.store, p.Game.Puzzle), false)
	same(t, "the finish", p.route().win().Result(), attempt.Helped)
}

func TestAResultWithoutItsMovesOpens(t *testing.T) {
	saved := attempt.Saved{Facts: attempt.Facts{ID: "old", Origin: "version1", Par: 4, Level: "easy", Outcome: attempt.Own}, Puzzle: fourAway, Step: 6}
	p := newDevice(t).open("").resume(saved).play("A").survivesReload()
	same(t, "shown", p.shown(), shown{id: "old", position: "58764123", made: 6, par: 4, stars: 2, result: attempt.Own, graded: true})
	same(t, "its line is kept", p.LineKept(), false)
	same(t, "a retry", p.send(attempt.Restarted{}).play("A").Made(), 1)
}

func TestASavedAttemptThatCannotBeIsRefused(t *testing.T) {
	own := attempt.Facts{Outcome: attempt.Own}
	for want, all := range map[error][]attempt.Saved{
		attempt.ErrAuthors: {{Moves: "AB", Authors: "p"}, {Moves: "AB", Authors: "px"}, {Moves: "ABB", Authors: "pxp"}},
		attempt.ErrStep:    {{Moves: "AB", Step: 3}, {Moves: "AB", Step: -1}},
		attempt.ErrOutcome: {{Facts: own, Moves: "AB", Step: 2}, {Facts: own, Moves: "ABBB", Authors: "pspp", Step: 4}},
	} {
		for _, saved := range all {
			saved.Puzzle = fourAway
			_, err := saved.Open()
			same(t, saved.Note(), err, want)
		}
	}
}

// answer does the worker's job once.
func (t *tab) answer() *tab {
	t.Helper()
	q, open := t.Question()
	same(t, "a question is open", open, true)
	line, _ := t.Game.Rules.Solve(context.Background(), q.From, q.Goal)
	return t.send(attempt.Answered{Question: q, Line: line})
}

func TestAWideBoardPlaysWhileItsParIsFound(t *testing.T) {
	p := newDevice(t).open("#/board?puzzle=2x5&start=a987612345").play("B")
	same(t, "the par at first", p.ShownPar(), attempt.Unknown)
	_, open := p.send(attempt.AskedHint{}, attempt.Cancelled{}).Question()
	same(t, "a question after Cancel", open || p.Hint != "" || !p.Stopped(), false)
	same(t, "a win with no par", p.undo().play("A").stored(p.ID).Outcome, attempt.Helped)
	same(t, "the par of the result", p.answer().stored(p.ID).Par, 1)

	p.visit("#/board?puzzle=2x5&start=a987612345").play("C").send(attempt.AskedHint{}).answer()
	distance, _ := p.Advice()
	same(t, "the hint", distance, 2)
	p.send(attempt.AskedSolution{}).watchToTheEnd()
	grade, known := p.Grade(0)
	same(t, "the first move's grade", known && grade.Wasted == 2, true)
}

func TestTheWorkerIsAskedOneThingAtATime(t *testing.T) {
	p := newDevice(t).open(far2x6)
	question := func() attempt.Question {
		q, _ := p.Question()
		return q
	}
	par := question()
	p.send(attempt.Scrambled{Difficulty: "par5"})
	same(t, "a scramble comes first", question(), attempt.Question{Deal: 5})
	p.send(attempt.Left{})
	same(t, "after leaving", question(), par)
	same(t, "a line that misses", p.send(attempt.Answered{Question: par, Line: []string{"A"}}).fault, attempt.ErrSearch)
	p.send(attempt.Resumed{})
	same(t, "resumed", question(), par)

	home := p.Game.Rules.Home()
	p.send(attempt.SetUp{Game: game.New(home)}, attempt.Wondered{Start: "cba987123456", Goal: home.Goal}).answer()
	line, _ := p.Shortest("cba987123456", home.Goal)
	same(t, "set-up's question", slices.Equal(line, []string{"A"}), true)
}

func FuzzNote(f *testing.F) {
	f.Add(newDevice(f).open(fourAway).play("AB").send(attempt.AskedHint{Kind: attempt.HintMethod}).history[0].Note)
	f.Add(newDevice(f).open(twoSteps).win().history[0].Note)
	f.Add(`{"id":"x","puzzle":"#/board","hint":"method","hintStep":-4,"daily":"2026-12-25"}`)
	f.Fuzz(func(t *testing.T, note string) {
		p := newDevice(t).open("")
		p.push(attempt.Entry{Fragment: fourAway, Note: note})
		p.route().send(attempt.AskedHint{}, attempt.Restarted{}).survivesReload()
	})
}

func TestPerfectIsParAtTheFirstTry(t *testing.T) {
	same(t, "straight", newDevice(t).open(fourAway).play("ABBB").survivesReload().Perfect(), true)
	same(t, "over par", newDevice(t).open(fourAway).play("AAABBB").Perfect(), false)
	same(t, "after an undo", newDevice(t).open(fourAway).play("C").undo().play("ABBB").Perfect(), false)
	same(t, "after a hint", newDevice(t).open(fourAway).send(attempt.AskedHint{}).play("ABBB").Perfect(), false)
	same(t, "after a look", newDevice(t).open(fourAway).visit(fourAway).play("ABBB").Perfect(), true)
	again := newDevice(t).open(fourAway).play("C").visit(fourAway).play("ABBB").reload()
	same(t, "at the link's second opening", again.Perfect(), false)
	same(t, "its stars", again.Stars(), 3)
}

func TestEachKindOfHintCanBeAskedFor(t *testing.T) {
	for _, puzzle := range []string{fourAway, twoSteps} {
		p := newDevice(t).open(puzzle)
		same(t, "the method is among them", slices.Contains(p.Hints(), attempt.HintMethod), puzzle == fourAway)
		for _, kind := range p.Hints() {
			same(t, "the hint on show", p.send(attempt.AskedHint{Kind: kind}).Hint, kind)
		}
	}
}

func TestMyOwnAddressInANewTabOffersMyAttempt(t *testing.T) {
	d := newDevice(t)
	p := d.open(fourAway).play("ABB")
	bookmark := p.fragment()
	other := d.open(bookmark).survivesReload()
	same(t, "on offer", other.Offer.ID, p.ID)
	same(t, "an earlier bookmark's offer", d.open(fourAway+"&moves=A").Offer.ID, p.ID)
	same(t, "with no Continue", other.play("B").Result(), attempt.Own)
	same(t, "the attempt", other.ID, p.ID)

	p = newDevice(t).open(fourAway).play("C").visit(bookmark)
	same(t, "after a friend's moves", p.play("B").Result(), attempt.Helped)
}

func TestAChallengeIsKeptThroughContinueAndRestart(t *testing.T) {
	p := newDevice(t).open(fourAway).play("AA").visit(fourAway + "&challenge=4")
	same(t, "after Continue", p.resume(p.Offer).survivesReload().Challenge, 4)
	same(t, "as it is stored", p.stored(p.ID).Challenge, 4)
	same(t, "after losing, and Restart", p.play("ABBB").send(attempt.Restarted{}).survivesReload().Challenge, 4)
}

func TestAChallengeOnAWideBoardWaitsForItsPar(t *testing.T) {
	for challenge, want := range map[string]int{"2": 0, "6": 6} {
		p := newDevice(t).open("#/board?puzzle=2x7&start=71234568edcba9&challenge=" + challenge)
		same(t, "before the par", p.ShownChallenge(), 0)
		q, _ := p.Question()
		p.send(attempt.Answered{Question: q, Line: strings.Split("BBBBBB", "")})
		same(t, "after it", p.survivesReload().ShownChallenge(), want)
	}
}

func TestTheReviewStepsThroughThePlayersMistakes(t *testing.T) {
	p := newDevice(t).open(fourAway + "&moves=BAA").play("AAABB")
	var steps []int
	for step, ok := p.NextMistake(); ok; step, ok = p.NextMistake() {
		steps = append(steps, step)
		p.send(attempt.Sought{Step: step})
	}
	same(t, "the mistakes", fmt.Sprint(steps), "[4]")
}

func TestADeletedAttemptDoesNotComeBack(t *testing.T) {
	for name, remove := range map[string]func(*tab, string){
		"one": func(p *tab, id string) { p.store.Delete(id) },
		"all": func(p *tab, _ string) { p.store.DeleteAll(p.now) },
	} {
		for _, puzzle := range []string{fourAway, "#/daily"} {
			d := newDevice(t)
			p := d.open(puzzle).play("A")
			deleted := p.stored(p.ID)
			told, reloaded, untold := d.open(""), d.open(""), d.open("")
			remove(p, deleted.ID)
			same(t, name+": writes by a tab that is told", len(told.send(attempt.Synced{}).saved), 0)
			same(t, name+": its moves", told.word(), "")
			same(t, name+": after a reload", reloaded.reload().word(), "")
			same(t, name+": after Back", p.visit("#/board").travel(-1).word(), "")
			same(t, name+": a move in a tab that was not told", untold.play("C").word(), "C")
			same(t, name+": in storage", p.stored(deleted.ID), attempt.Saved{})
		}
	}
}

func TestAnOfferFollowsOtherTabs(t *testing.T) {
	d := newDevice(t)
	playing := d.open(fourAway).play("A")
	offered := d.open(fourAway)
	playing.play("B")
	same(t, "after a move there", offered.send(attempt.Synced{}).Offer.Moves, "AB")
	playing.store.Delete(playing.ID)
	same(t, "after it is deleted", offered.send(attempt.Synced{}).Offer.ID, "")
}
