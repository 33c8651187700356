package view

import (
	"strconv"

	"magicboard/app/internal/link"
	"magicboard/app/internal/results"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// totalsView draws the four figures as tiles on a tray.
type totalsView struct{ results.Totals }

func (v totalsView) Render() *dom.Element {
	figure := func(id string, value int) dom.Node { return dom.El("dd").ID(id).Text(text.Number(value)) }
	tile := func(colour int, name string, figure dom.Node) dom.Node {
		return dom.El("div", dom.El("dt").Text(name), figure).Int("data-tile", colour)
	}
	return dom.El("dl.results-totals",
		tile(6, text.ResultsSolved.String(), figure("results-solved", v.Solved)),
		tile(4, text.ResultsSolvedAtPar.String(), figure("results-at-par", v.AtPar)),
		tile(2, text.ResultsStreak.String(), streakFigure(v.Streak)),
		tile(3, text.ResultsBestStreak.String(), figure("results-best-streak", v.BestStreak)),
	)
}

// streakFigure has bare digits, because scripts read it.
func streakFigure(days int) dom.Node {
	return dom.El("dd").ID("results-streak").Int("data-streak", days).Text(strconv.Itoa(days))
}

type weekView struct {
	results.Week
	frame *frame.Frame
}

func (v weekView) Render() *dom.Element {
	return parts.Card(text.ResultsWeek.String(),
		dom.El("ol.results-week", dom.Each(v.Days[:], v.day)),
		dom.If(v.Days[len(v.Days)-1] == store.Unsolved, dailyButton(v.frame)),
	)
}

var dayStates = [...]text.Sentence{
	store.Unsolved: text.ResultsDayOpen, store.SolvedLate: text.ResultsDayLate, store.InTime: text.ResultsDayDone,
}

func (v weekView) day(i int, day store.Day) dom.Node {
	name := text.ResultsWeekday(v.Date(i).Time().Weekday())
	if v.Date(i) == v.Today {
		name = text.ResultsToday.String()
	}
	return dom.El("li",
		dom.El("span").Text(name),
		dom.El("span.results-day", dom.If(day != store.Unsolved, parts.Icon("check"))).
			Class("done", day == store.InTime).Int("data-tile", 2).Role("img").Label(dayStates[day].String()),
	)
}

func dailyButton(f *frame.Frame) dom.Node {
	button := dom.El("a.button.primary", parts.Icon("calendar")).Text(text.ResultsPlayDaily.String())
	return f.Link(button, link.Address{Page: link.Daily}.String())
}
