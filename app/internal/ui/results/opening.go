package results

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

func (p *Page) emptyState() dom.Node {
	classic := game.Classic()
	return dom.El("section.card.results-empty",
		parts.Mini(classic.Solved().String(), classic.Cols()).Decorative(),
		dom.El("h2").Text(text.ResultsNone.String()),
		dom.El("p").Text(text.ResultsNoneHelp.String()),
		parts.Row(
			p.dailyButton(),
			p.frame.Link(dom.El("a.button").Text(text.ResultsPlayBoard.String()), link.Address{Page: link.Board}.String()),
		),
	)
}

func (p *Page) dailyButton() dom.Node {
	return p.frame.Link(dom.El("a.button.primary", parts.Icon("calendar")).Text(text.ResultsPlayDaily.String()), p.daily)
}

// totals draws the four figures as tiles on a tray.
func (p *Page) totals() dom.Node {
	total := func(id string, tile int, name text.Sentence, value int) dom.Node {
		return dom.El("div", dom.El("dt").Text(name.String()), dom.El("dd").ID(id).Text(text.Number(value))).Int("data-tile", tile)
	}
	return dom.El("dl.results-totals",
		total("results-solved", 6, text.ResultsSolved, p.total.Solved),
		total("results-at-par", 4, text.ResultsSolvedAtPar, p.total.AtPar),
		total("results-streak", 2, text.ResultsStreak, p.store.Streak(p.today)),
		total("results-best-streak", 3, text.ResultsBestStreak, p.bestStreak),
	)
}

func (p *Page) week() dom.Node {
	days := dom.El("ol.results-week")
	for ago := 6; ago >= 0; ago-- {
		days.Add(p.day(ago))
	}
	return parts.Card(text.ResultsWeek.String(), days, dom.If(!p.store.SolvedDaily(p.today), p.dailyButton()))
}

func (p *Page) day(ago int) dom.Node {
	date := p.today.AddDate(0, 0, -ago)
	name := text.ResultsWeekday(date.Weekday())
	if ago == 0 {
		name = text.ResultsToday.String()
	}
	solved := p.store.SolvedDaily(date)
	state := text.ResultsDayOpen
	if solved {
		state = text.ResultsDayDone
	}
	return dom.El("li",
		dom.El("span").Text(name),
		dom.El("span.results-day", dom.If(solved, parts.Icon("check"))).Class("done", solved).Int("data-tile", 2).Role("img").Label(state.String()),
	)
}

// unreadableNotice is the word about stored data that is damaged or too new.
func (p *Page) unreadableNotice() dom.Node {
	if len(p.saved.Unreadable) == 0 {
		return nil
	}
	newer := 0
	for _, u := range p.saved.Unreadable {
		if u.Newer {
			newer++
		}
	}
	damaged := len(p.saved.Unreadable) - newer
	return dom.El("div.results-warning",
		dom.If(damaged > 0, dom.El("p").Text(text.ResultsDamaged.Of(damaged))),
		dom.If(newer > 0, dom.El("p").Text(text.ResultsNewer.Of(newer))),
		dom.El("p").Text(text.ResultsLeftAlone.String()),
	).ID("results-unreadable").Role("alert")
}
