package view

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/judge"
)

const casesID = "contest-cases"

func caseID(number int) string { return "contest-case-" + strconv.Itoa(number) }

// rememberCase notes which case leads to a fragment, for [Page.returnToCase].
func (p *Page) rememberCase(fragment string) {
	cases, _ := p.state.Cases()
	for _, c := range cases {
		if link, _ := contest.CaseLink(c); p.played == 0 && fragment != "" && link == fragment {
			p.played = c.Number
		}
	}
}

func (p *Page) returnToCase() {
	if id := caseID(p.played); p.played > 0 {
		dom.AfterDraw(func() {
			browser.Reveal(id)
			browser.Focus(id + "-link")
		})
	}
	p.played = 0
}

// A casesCard is one page of the cases, with their verdicts if there is an output.
type casesCard struct {
	to       *Page
	overview dom.Node // nil without verdicts
	cases    []judge.Result
	list     contest.List
	pages    int

	mixed, many, stale bool // some are right and some not; they fill more than a page
}

func (p *Page) casesCard() dom.Node {
	s := &p.state
	listing := s.Listing()
	if listing == nil || listing.Total == 0 && s.Check == nil {
		return nil
	}
	v := casesCard{to: p, list: s.List, pages: listing.Pages(), many: s.Answer.Cases.Total > contest.PageSize && listing.Total > 0}
	v.cases, _ = s.Cases()
	if c := s.Check; c != nil {
		v.overview, v.stale = dom.Component(p.overview()), s.CheckStale
		v.mixed = c.NotRight.Total > 0 && c.Verdicts[judge.Right] > 0
	}
	return dom.Component(v)
}

func (v casesCard) Render() *dom.Element {
	title := text.ContestCases
	if v.overview != nil {
		title = text.ContestVerdicts
	}
	turn := func(page int) { v.to.send(func(s *contest.State) { s.TurnTo(page) }) }
	return dom.El("section.card.contest-cases",
		dom.El("h2").Text(title.String()),
		v.overview,
		dom.El("div.row.contest-tools", dom.If(v.mixed, v.filter()), dom.If(v.many, v.seeker()), parts.Pager(v.list.Page, v.pages, turn)),
		dom.El("ol", dom.Each(v.cases, func(_ int, c judge.Result) dom.Node {
			return dom.Component(caseRow{v.to, c, c.Number == v.list.Sought && c.Number > 0})
		})),
		dom.If(len(v.cases) == contest.PageSize, parts.Pager(v.list.Page, v.pages, func(page int) {
			turn(page)
			dom.AfterDraw(func() { browser.Focus(casesID) })
		})),
	).ID(casesID).Int("tabindex", -1).Class("stale", v.stale)
}

func (v casesCard) filter() dom.Node {
	options := []parts.Option{
		{Value: "false", Label: text.ContestNotRight.String()},
		{Value: "true", Label: text.All.String()},
	}
	return parts.Switch(text.ContestShow.String(), strconv.FormatBool(v.list.ShowAll), options, func(all string) {
		v.to.send(func(s *contest.State) { s.ShowAll(all == "true") })
	})
}

func (v casesCard) seeker() dom.Node {
	seek := func(typed string) { v.to.send(func(s *contest.State) { s.Seek(typed) }) }
	field := parts.TextBox("contest-seek", v.list.Typed, seek).Attr("inputmode", "numeric").On("keydown", func(e browser.Event) {
		if e.Key() == "Enter" {
			browser.Focus(caseID(v.list.Sought))
		}
	})
	return dom.El("label.contest-seek", dom.El("span").Text(text.ContestGoTo.String()), field)
}
