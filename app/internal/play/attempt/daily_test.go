package attempt_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

const day = 24 * time.Hour

func (t *tab) wait(d time.Duration) *tab {
	t.now = t.now.Add(d)
	return t.send(attempt.Clocked{})
}

func TestTheDailyPuzzleBelongsToItsDate(t *testing.T) {
	p := newDevice(t).open("#/board?start=73428651").win()
	same(t, "the streak from its board", p.streak(), 0)
	same(t, "the first day", p.visit("#/daily").win().streak(), 1)
	p.visit("#/board").wait(day).visit("#/daily")
	same(t, "the second day's board", p.Game.Position(), "73428651")
	same(t, "the second day", p.win().streak(), 2)
	same(t, "its link", p.ResultLink().String(), "#/daily?date=2026-12-26&start=73428651&challenge="+strconv.Itoa(p.Par))
}

func TestTheDailyPuzzleOpensAsItWasLeft(t *testing.T) {
	d := newDevice(t)
	p := d.open("#/daily").play("AC")
	mine := p.shown()
	p.visit("#/board?start=16374852&moves=CB&step=0").send(attempt.Played{On: true}).watchToTheEnd()
	same(t, "after a friend's moves", p.visit("#/daily").shown(), mine)
	same(t, "with no link", d.open("").fragment(), "#/daily")
	won := p.win().shown()
	same(t, "a retry's date", p.send(attempt.Restarted{}).win().Daily, 0)
	same(t, "after a retry", p.visit("#/daily").shown(), won)
	same(t, "the other game", p.visit("#/daily?puzzle=relabel").Game.Start, "354254331352")
}

func TestADateCountsOnceInTwoTabs(t *testing.T) {
	d := newDevice(t)
	first, second := d.open("#/daily"), d.open("#/daily")
	first.play("AA").win()
	second.win()
	result, _ := first.store.Daily(game.FirstDaily, link.Board)
	same(t, "the date's result", result.ID, first.ID)
	same(t, "the second finish's date", second.Daily, 0)
}

func TestAnOpenPageNoticesMidnight(t *testing.T) {
	for name, before := range map[string]func(*tab) *tab{"untouched": func(p *tab) *tab { return p }, "won": (*tab).win} {
		p := before(newDevice(t).open("#/daily")).wait(day)
		same(t, name+": the date", p.Daily, game.FirstDaily+1)
		same(t, name+": the address", p.fragment(), "#/daily")
		same(t, name+": after Back", p.travel(-1).Daily, game.FirstDaily)

		p = before(newDevice(t).open("#/daily"))
		p.now = p.now.Add(day)
		same(t, name+": reloaded tomorrow", p.reload().Daily, game.FirstDaily+1)
	}
	same(t, "a dated link", newDevice(t).open("#/daily?date=2026-12-25").wait(day).Daily, game.FirstDaily)
}

func TestAChangeOfZoneChangesTheDate(t *testing.T) {
	p := newDevice(t).open("#/daily")
	p.now = p.now.In(time.FixedZone("", 13*3600))
	same(t, "the date", p.wait(0).Daily, game.FirstDaily+1)
}

func TestAnAttemptAcrossMidnightCountsForItsOwnDate(t *testing.T) {
	p := newDevice(t).open("#/daily").play("A").wait(13 * time.Hour).survivesReload()
	same(t, "the address", p.fragment(), "#/daily?date=2026-12-25")
	p.win().wait(time.Minute).survivesReload()
	same(t, "late", p.Late, false)
	same(t, "the streak", p.visit("#/daily").win().streak(), 2)
}

func TestAPastPuzzleIsLateAndMendsNoStreak(t *testing.T) {
	for name, finish := range map[string]func(*tab) *tab{
		"never opened": func(p *tab) *tab { return p.wait(day).visit("#/daily?date=2026-12-25").win() },
		"seen, then solved by the solver": func(p *tab) *tab {
			return p.visit("#/daily?date=2026-12-25").wait(day).send(attempt.AskedSolution{}).watchToTheEnd()
		},
		"left for two days": func(p *tab) *tab { return p.visit("#/daily").play("A").wait(2 * day).win() },
	} {
		p := finish(newDevice(t).open(""))
		same(t, name+": late", p.Late && p.Finished(), true)
		same(t, name+": the streak", p.store.Days(func() {}).Streak(game.FirstDaily), 0)
	}
}

func TestOnlyTomorrowsPuzzleIsShownEarly(t *testing.T) {
	p := newDevice(t).open("#/daily?date=2026-12-26")
	same(t, "tomorrow's", p.Daily, game.FirstDaily+1)
	for keys, want := range map[string]link.Kind{
		"date=2026-12-27": link.FutureDate, "date=2026-12-24": link.EarlyDate, "date=2027-02-30": link.BadDate, "puzzle=2x7": link.NoSuchDaily,
	} {
		fault, _ := errors.AsType[*link.Error](p.visit("#/daily?" + keys).fault)
		same(t, keys, fault != nil && fault.Kind == want, true)
		same(t, keys+" opens", p.Daily, game.FirstDaily)
	}
}

func TestADayIsEarnedByThePlayersOwnMoves(t *testing.T) {
	solve := attempt.AskedSolution{}
	for name, c := range map[string]struct {
		play   func(*tab) *tab
		streak int
	}{
		"with hints":            {func(p *tab) *tab { return p.send(attempt.AskedHint{}, attempt.AskedHint{}).win() }, 1},
		"with the method":       {func(p *tab) *tab { return p.send(attempt.AskedHint{Kind: attempt.HintMethod}).win() }, 1},
		"after a review":        {func(p *tab) *tab { return p.play("AA").send(attempt.AskedReview{}, attempt.Retried{}).win() }, 1},
		"by Solve":              {func(p *tab) *tab { return p.play("A").send(solve).watchToTheEnd() }, 0},
		"copied from Solve":     {func(p *tab) *tab { return p.send(solve, attempt.Restarted{}).reload().win() }, 0},
		"retried from Solve":    {func(p *tab) *tab { return p.send(solve, attempt.Ticked{}, attempt.Retried{}).win() }, 0},
		"retried after Solve":   {func(p *tab) *tab { return p.send(solve).watchToTheEnd().send(attempt.Restarted{}).win() }, 0},
		"after a shortest line": {func(p *tab) *tab { return p.play("A").send(attempt.AskedShortest{}).travel(-1).win() }, 0},
	} {
		p := newDevice(t).open("#/daily")
		same(t, name+": a day at stake", p.SolveCostsDay(), true)
		same(t, name+": finished", c.play(p).Finished(), true)
		same(t, name+": the streak", p.streak(), c.streak)
		same(t, name+": a day at stake afterwards", p.SolveCostsDay(), false)
	}
}

func TestADayThatSolveOnceEarnedStaysEarned(t *testing.T) {
	d := newDevice(t)
	p := d.open("#/daily").send(attempt.AskedSolution{}).watchToTheEnd()
	key := "magicboard:attempt:" + p.ID
	value, _ := d.storage.Get(key)
	asReleased := strings.NewReplacer(`"version":3`, `"version":2`, `"answerSeen":true,`, "")
	same(t, "storing", d.storage.Set(key, asReleased.Replace(value)), nil)
	same(t, "the streak", d.open("#/daily").undo().send(attempt.Played{On: true}).watchToTheEnd().streak(), 1)
}

func TestTheStreakLivesWhileYesterdaysPuzzleCanBeFinished(t *testing.T) {
	p := newDevice(t).open("#/daily").win().wait(day)
	p.wait(11*time.Hour + 50*time.Minute).play("A").wait(15 * time.Minute)
	same(t, "after midnight", p.streak(), 1)
	same(t, "once it is finished", p.win().streak(), 2)

	p.visit("#/daily").play("A").wait(2 * day)
	same(t, "after a second midnight", p.streak(), 0)
}

func TestWhatWasOnlyLookedAtIsNotAGame(t *testing.T) {
	for _, lookedAt := range []string{"#/daily", "#/daily?puzzle=relabel", "#/board?start=87651234&challenge=3"} {
		d := newDevice(t)
		p := d.open(fourAway).play("AB")
		mine := p.shown()
		p.visit(lookedAt)
		same(t, lookedAt+": Explore keeps its answer back", attempt.Secret(p.store, p.Game.Puzzle), true)
		same(t, lookedAt+": unfinished games", len(p.store.Contents(func() {}).Unfinished), 1)
		same(t, lookedAt+": on offer", d.open("#/board").Offer.ID, mine.id)
		same(t, lookedAt+": with no link", d.open("").shown(), mine)
	}
}

func TestThePlainAddressDoesNotOpenYesterdaysUnplayedPuzzle(t *testing.T) {
	d := newDevice(t)
	d.open("#/daily")
	d.now = d.now.Add(day)
	same(t, "after a look", d.open("").fragment(), "#/board")
	d.open("#/daily").send(attempt.AskedHint{})
	d.now = d.now.Add(day)
	same(t, "after a hint", d.open("").Daily, game.FirstDaily+2)
}

func TestYesterdaysLinkIsLateFromTheStart(t *testing.T) {
	d := newDevice(t)
	shared := d.open("#/daily").win().ResultLink().String()
	friend := newDevice(t)
	friend.now = d.now.Add(day)
	p := friend.open(shared)
	today, ok := p.TodayLink()
	same(t, "late, with its challenge and a way on", p.Late && p.ShownChallenge() == p.Par && ok, true)
	same(t, "today's", p.visit(today.String()).Daily, game.FirstDaily+1)
}

const sharedDaily, sharedBoard = "#/daily?date=2026-12-25&start=16374852", "16374852"

func TestEarlyMovesAreThePlayersOwn(t *testing.T) {
	line, _ := newDevice(t).open(sharedDaily).Shortest(sharedBoard, "12348765")
	p := newDevice(t).open(sharedDaily).send(attempt.MovedEarly{From: sharedBoard, Moves: line[:2]}).survivesReload()
	p.send(attempt.MovedEarly{From: p.Game.Position(), Moves: append(line[2:], "A")})
	same(t, "perfect", p.Perfect(), true)
	same(t, "the streak", p.streak(), 1)
}

func TestEarlyMovesOnAPuzzleThatWasPlayedLoseNeitherLine(t *testing.T) {
	early := attempt.MovedEarly{From: sharedBoard, Moves: []string{"B", "B"}}
	d := newDevice(t)
	begun := d.open("#/daily").play("AC").ID
	p := d.open(sharedDaily + "&challenge=12").send(early).survivesReload()
	same(t, "the early moves, and the others", p.word()+" "+p.stored(begun).Moves, "BB AC")
	same(t, "tried", p.Tried, 4)
	same(t, "the challenge", p.Challenge, 12)
	same(t, "the finish", p.win().Result(), attempt.Own)
	same(t, "the streak", p.streak(), 1)

	result := p.stored(p.ID)
	same(t, "after the win", d.open(sharedDaily).send(early).Origin, attempt.FromRetry)
	same(t, "the result", p.stored(result.ID), result)
}

func TestAFalseBoardEarnsNoDay(t *testing.T) {
	p := newDevice(t).open("#/daily?date=2026-12-25&start=87651234&challenge=9")
	fault, _ := errors.AsType[*link.Error](p.fault)
	same(t, "the fault", fault != nil && fault.Kind == link.WrongDaily, true)
	p.send(attempt.MovedEarly{From: "87651234", Moves: []string{"A"}})
	same(t, "the board", p.Game.Position(), sharedBoard)
	same(t, "the challenge", p.Challenge, 0)
}
