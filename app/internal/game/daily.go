package game

import (
	"context"
	"math/rand/v2"
	"time"
)

// Daily returns the puzzle of the calendar date that day has in its own zone.
// It is the same for everyone, and golden tests keep it so. The rules must be
// [Classic] or [Relabel].
func Daily(rules Rules, day time.Time) Puzzle {
	year, month, date := day.Date()
	pars, stream := Span{6, 10}, uint64(1)
	if rules == (Relabel{}) {
		pars, stream = Span{5, 7}, 2
	}
	random := rand.New(rand.NewPCG(uint64(year*10000+int(month)*100+date), stream))
	p, err := rules.Deal(context.Background(), pars.Pick(random), random)
	if err != nil {
		panic(err)
	}
	return p
}

// DailyDate returns the date, as 2006-01-02, on which p is the daily puzzle, or
// "". It looks a day to each side, for friends in other zones and games that
// cross midnight.
func DailyDate(p Puzzle, now time.Time) string {
	if name := p.Rules.Name(); p.FreePlay() || name != "classic" && name != "relabel" {
		return ""
	}
	for _, days := range [...]int{0, -1, 1} {
		if day := now.AddDate(0, 0, days); Daily(p.Rules, day).Same(p) {
			return day.Format(time.DateOnly)
		}
	}
	return ""
}
