package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/link"
	"magicboard/app/internal/results"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// totals draws the four figures as tiles on a tray.
type totals struct {
	app.Compo
	Totals results.Totals
}

func (t *totals) Render() app.UI {
	figure := func(id string, value int) app.UI { return app.Dd().ID(id).Text(text.Number(value)) }
	tile := func(colour int, name text.Sentence, figure app.UI) app.UI {
		return app.Div().DataSet("tile", colour).Body(app.Dt().Text(name.String()), figure)
	}
	return app.Dl().Class("results-totals").Body(
		tile(6, text.ResultsSolved, figure("results-solved", t.Totals.Solved)),
		tile(4, text.ResultsSolvedAtPar, figure("results-at-par", t.Totals.AtPar)),
		tile(2, text.ResultsStreak, streakFigure(t.Totals.Streak)),
		tile(3, text.ResultsBestStreak, figure("results-best-streak", t.Totals.BestStreak)),
	)
}

// streakFigure has bare digits, because scripts read it.
func streakFigure(days int) app.UI {
	return app.Dd().ID("results-streak").DataSet("streak", days).Text(days)
}

// week shows how the last seven daily puzzles went.
type week struct {
	app.Compo
	Week  results.Week
	Frame *ui.Frame
}

func (w *week) Render() app.UI {
	days := w.Week.Days[:]
	return ui.Card(text.ResultsWeek.String(),
		app.Ol().Class("results-week").Body(app.Range(days).Slice(w.day)),
		app.If(days[len(days)-1] == store.Unsolved, dailyButton(w.Frame)),
	)
}

var dayLooks = map[store.Day]struct {
	icon  string
	words text.Sentence
}{
	store.Unsolved:    {"", text.ResultsDayOpen},
	store.AnswerShown: {"solve", text.ResultsDayShown},
	store.SolvedLate:  {"check", text.ResultsDayLate},
	store.InTime:      {"check", text.ResultsDayDone},
}

func (w *week) day(i int) app.UI {
	date, day := w.Week.Date(i), w.Week.Days[i]
	name := text.ResultsWeekday(date.Time().Weekday())
	if date == w.Week.Today {
		name = text.ResultsToday.String()
	}
	look := dayLooks[day]
	mark := app.Span().Class("results-day", ui.ClassIf("done", day == store.InTime)).DataSet("tile", 2).
		Role("img").Aria("label", look.words.String())
	return app.Li().Body(app.Span().Text(name), mark.Body(ui.Icon(look.icon)))
}

func dailyButton(f *ui.Frame) app.UI {
	return f.Link(link.Address{Page: link.Daily}.String()).Class("button", "primary").Body(
		ui.Icon("calendar"),
		app.Text(text.ResultsPlayDaily.String()),
	)
}
