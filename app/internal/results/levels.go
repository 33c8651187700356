package results

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/progress"
)

// A Curve is one puzzle's level in practice, over the days from the first to today.
type Curve struct {
	Kind           game.Kind
	First, Last    game.Date // the ends of the time axis
	Top            int       // the level at the top of the chart
	Days           []progress.Day
	Level          int // now
	Solved, Missed int
}

// curveOf needs a practice with at least one day.
func curveOf(kind game.Kind, p progress.Practice, today game.Date) Curve {
	const leastTop = 5
	c := Curve{Kind: kind, Top: leastTop, Days: p.Days, Level: p.Level()}
	c.First = p.Days[0].Date
	c.Last = max(today, p.Days[len(p.Days)-1].Date)
	for _, day := range p.Days {
		c.Top = max(c.Top, day.Level)
		c.Solved += day.Solved
		c.Missed += day.Missed
	}
	return c
}

// At returns where a day ends in the chart, from 0 to 1 rightwards and upwards.
// The line begins at (0, 0), which is level 1 on the morning of the first day.
func (c Curve) At(day progress.Day) (x, y float64) {
	x = float64(day.Date-c.First+1) / float64(c.Last-c.First+1)
	y = float64(day.Level-1) / float64(c.Top-1)
	return x, y
}
