package attempt_test

import (
	"errors"
	"strconv"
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
	same(t, "its link", p.ResultLink().String(), "#/daily?date=2026-12-26&challenge="+strconv.Itoa(p.Par))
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
