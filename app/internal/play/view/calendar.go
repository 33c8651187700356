package view

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A calendar is a month of daily puzzles.
type calendar struct {
	app.Compo
	Page                *Page
	Puzzle              game.Kind
	First, Shown, Today game.Date // First is that of the month
	Days                [31]store.Day
	MinutesLeft         int
}

func (p *Page) calendarCard() app.UI {
	s := p.state
	c := &calendar{Page: p, Puzzle: s.Game.Rules.Kind(), First: p.panel.month, Shown: s.Daily, Today: s.Today}
	c.MinutesLeft = int((browser.UntilTomorrow() + time.Minute - 1) / time.Minute)
	for i := range c.Days {
		c.Days[i] = p.standing.days.On(c.First+game.Date(i), link.PageOfKind(c.Puzzle))
	}
	return c
}

func (c *calendar) Render() app.UI {
	return ui.Card(text.Daily.String(),
		app.Div().Class("puzzles").Body(app.Range(kinds.All).Slice(c.puzzle)),
		c.pager(),
		c.month(),
		ui.Note(text.CalendarKey.String()),
		ui.Note(text.NextDaily.Of(c.MinutesLeft/60, c.MinutesLeft%60)).ID("countdown"),
	).ID("calendar")
}

// link leaves today's date out, so that the page moves on at midnight.
func (c *calendar) link(kind game.Kind, date game.Date) app.HTMLA {
	address := link.ToDaily(kind.Standard(), date)
	if date == c.Today {
		address = link.ToToday(kind.Standard())
	}
	return c.Page.Frame.Link(address.String())
}

// puzzle leads to the same date's puzzle of one kind.
func (c *calendar) puzzle(i int) app.UI {
	kind := kinds.All[i]
	a := c.link(kind, c.Shown).Class("button").Text(text.OtherDaily.With(text.WordsOf(kind).Tab.String()))
	if kind.Name() == c.Puzzle.Name() {
		a.Aria("current", "true")
	}
	return a
}

func (c *calendar) pager() app.UI {
	turn := func(by int) func() { return func() { c.Page.panel.month = c.First.AddMonths(by) } }
	return app.Div().Class("pager").Body(
		&ui.Button{Icon: "back", Label: text.EarlierMonth.String(), IconOnly: true, Disabled: c.First <= game.FirstDaily, OnClick: turn(-1)},
		app.B().Text(c.First.Time().Format("2006-01")),
		&ui.Button{Icon: "forward", Label: text.LaterMonth.String(), IconOnly: true, Disabled: c.First.AddMonths(1) > c.Today, OnClick: turn(1)},
	)
}

func (c *calendar) month() app.UI {
	var cells []app.UI
	for weekday := range strings.FieldsSeq(text.Weekdays.String()) {
		cells = append(cells, app.Small().Aria("hidden", true).Text(weekday))
	}
	sinceMonday := (c.First.Time().Weekday() + 6) % 7
	for range sinceMonday {
		cells = append(cells, app.Span())
	}
	for date := c.First; date < c.First.AddMonths(1); date++ {
		cells = append(cells, c.day(date))
	}
	return app.Div().Class("calendar").Body(cells...)
}

var dayMarks = map[store.Day]struct {
	mark  string
	words text.Sentence
}{
	store.InTime:      {"solved", text.DaySolved},
	store.SolvedLate:  {"late", text.DayLate},
	store.AnswerShown: {"shown", text.DayShown},
}

func (c *calendar) day(date game.Date) app.UI {
	number := strconv.Itoa(date.Time().Day())
	if date > c.Today || date < min(game.FirstDaily, c.Today) {
		return app.Span().Text(number)
	}
	day := c.link(c.Puzzle, date).Text(number).Aria("label", date.String())
	if marked, ok := dayMarks[c.Days[date-c.First]]; ok {
		day.DataSet("day", marked.mark).Aria("label", text.Labelled.With(date.String(), marked.words.String()))
	}
	if date == c.Shown {
		day.Aria("current", "date")
	}
	return day
}
