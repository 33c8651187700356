package contest

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

const casesID = "contest-cases"

// A caseList is where the user is in the cases. The zero value shows the first
// of those that are not right.
type caseList struct {
	showAll bool
	page    int
	typed   string // in Go to case
	sought  int    // the case that it names
	played  int    // the case that was opened on another page
}

// listing returns the cases to list, or nil.
func (p *Page) listing() *desk.Listing {
	switch {
	case p.answer == nil:
		return nil
	case p.check == nil:
		return &p.answer.Cases
	case p.showAll || p.check.NotRight.Total == 0:
		return &p.check.All
	}
	return &p.check.NotRight
}

func (p *Page) pageOfCases() (cases []judge.Result, atHand bool) {
	if listing := p.listing(); listing != nil {
		return listing.Page(p.page)
	}
	return nil, true
}

func (p *Page) turnTo(page int) {
	p.page, p.typed, p.sought = page, "", 0
	p.catchUp()
}

// seek turns to the case with the typed number, or to the last if there are fewer.
func (p *Page) seek(typed string) {
	p.typed = typed
	number, ok := wholeNumber(typed)
	if !ok || number == 0 {
		p.sought = 0
		return
	}
	p.showAll = true
	p.sought = int(min(number, uint64(p.listing().Total)))
	p.page = (p.sought - 1) / desk.PageSize
	p.catchUp()
}

func caseID(number int) string { return "contest-case-" + strconv.Itoa(number) }

// rememberCase notes which case leads to a fragment, for [Page.returnToCase].
func (p *Page) rememberCase(fragment string) {
	cases, _ := p.pageOfCases()
	for _, c := range cases {
		if p.played == 0 && fragment != "" && caseLink(c) == fragment {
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

func (p *Page) casesCard() dom.Node {
	listing := p.listing()
	if listing == nil || listing.Total == 0 && p.check == nil {
		return dom.If(!p.answerStale, guideCard())
	}
	title := text.ContestCases
	if p.check != nil {
		title = text.ContestVerdicts
	}
	cases, _ := p.pageOfCases()
	return dom.El("section.card.contest-cases",
		dom.El("h2").Text(title.String()),
		p.overview(),
		dom.El("div.row.contest-tools", p.filter(), p.seeker(), parts.Pager(p.page, listing.Pages(), p.turnTo)),
		dom.El("ol", dom.Each(cases, func(_ int, c judge.Result) dom.Node { return p.caseRow(c) })),
		dom.If(len(cases) == desk.PageSize, parts.Pager(p.page, listing.Pages(), func(page int) {
			p.turnTo(page)
			dom.AfterDraw(func() { browser.Focus(casesID) })
		})),
	).ID(casesID).Int("tabindex", -1).Class("stale", p.checkStale && p.check != nil)
}

func (p *Page) filter() dom.Node {
	if p.check == nil || p.check.NotRight.Total == 0 || p.check.Verdicts[judge.Right] == 0 {
		return nil
	}
	options := []parts.Option{
		{Value: "false", Label: text.ContestNotRight.String()},
		{Value: "true", Label: text.All.String()},
	}
	return parts.Switch(text.ContestShow.String(), strconv.FormatBool(p.showAll), options, func(all string) {
		p.showAll = all == "true"
		p.turnTo(0)
	})
}

func (p *Page) seeker() dom.Node {
	if p.answer.Cases.Total <= desk.PageSize || p.listing().Total == 0 {
		return nil
	}
	field := parts.TextBox("contest-seek", p.typed, p.seek).Attr("inputmode", "numeric").On("keydown", func(e browser.Event) {
		if e.Key() == "Enter" {
			browser.Focus(caseID(p.sought))
		}
	})
	return dom.El("label.contest-seek", dom.El("span").Text(text.ContestGoTo.String()), field)
}
