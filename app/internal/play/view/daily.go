package view

import (
	"strconv"
	"strings"
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// dailyLink leaves today's date out, so that the page moves on at midnight.
func dailyLink(rules game.Rules, date, today game.Date) string {
	address := link.ToDaily(rules, date)
	if date == today {
		address = address.With("date", "")
	}
	return address.String()
}

// dailyBar stands where Scramble does on the other routes.
type dailyBar struct {
	rules       game.Rules
	date, today game.Date
	streak      int
	to          *Page
}

func (v dailyBar) Render() *dom.Element {
	other, name := game.Rules(game.Relabel{}), text.RelabelTab
	if v.rules == other {
		other, name = game.Classic(), text.BoardTab
	}
	return dom.El("div.daily-bar",
		dom.El("p", dom.El("strong").Text(text.DailyName(v.date)), dom.Text(" "), dom.El("span").Text(v.date.String())),
		parts.Score(text.StreakDays.String(), dom.El("b").Int("data-streak", v.streak).Text(strconv.Itoa(v.streak))),
		v.to.frame.Link(dom.El("a.button", dom.Text(text.OtherDaily.With(name.String()))), dailyLink(other, v.date, v.today)),
	)
}

// A calendar is a month of daily puzzles.
type calendar struct {
	rules               game.Rules
	first, shown, today game.Date // first is that of the month
	days                store.Days
	minutesLeft         int
	to                  *Page
}

func calendarOf(s attempt.State, st standing, monthsBack int, to *Page) dom.Node {
	first := game.DateOf(s.Today.Time().AddDate(0, 0, 1-s.Today.Time().Day()).AddDate(0, -monthsBack, 0))
	left := browser.UntilTomorrow()
	return dom.Component(calendar{s.Game.Rules, first, s.Daily, s.Today, st.days, int((left + time.Minute - 1) / time.Minute), to})
}

func (v calendar) Render() *dom.Element {
	next := game.DateOf(v.first.Time().AddDate(0, 1, 0))
	days := dom.El("div.calendar", dom.Each(strings.Fields(text.Weekdays.String()), func(_ int, day string) dom.Node {
		return dom.El("small").Decorative().Text(day)
	}))
	for range (v.first.Time().Weekday() + 6) % 7 {
		days.Add(dom.El("span"))
	}
	for date := v.first; date < next; date++ {
		days.Add(v.day(date))
	}
	turn := func(by int) func() { return func() { v.to.cards.months += by } }
	return parts.Card(text.Daily.String(),
		dom.El("p").ID("countdown").Text(text.NextDaily.Of(v.minutesLeft/60, v.minutesLeft%60)),
		dom.El("div.pager",
			parts.IconButton("back", text.EarlierMonth.String(), parts.When(v.first > game.FirstDaily, turn(1))),
			dom.El("b").Text(v.first.Time().Format("2006-01")),
			parts.IconButton("forward", text.LaterMonth.String(), parts.When(next <= v.today, turn(-1))),
		),
		days,
		parts.Note(text.CalendarKey.String()),
	).ID("calendar")
}

func (v calendar) day(date game.Date) dom.Node {
	number := strconv.Itoa(date.Time().Day())
	if date > v.today || date < min(game.FirstDaily, v.today) {
		return dom.El("span").Text(number)
	}
	label, mark := date.String(), ""
	switch v.days.On(date, link.PageOf(v.rules)) {
	case store.SolvedLate:
		label, mark = text.Labelled.With(label, text.DayLate.String()), "late"
	case store.InTime:
		label, mark = text.Labelled.With(label, text.DaySolved.String()), "solved"
	}
	day := v.to.frame.Link(dom.El("a").Text(number), dailyLink(v.rules, date, v.today)).Label(label).Attr("data-day", mark)
	if date == v.shown {
		day.Attr("aria-current", "date")
	}
	return day
}
