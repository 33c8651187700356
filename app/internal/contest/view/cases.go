package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/judge"
)

const casesID = "contest-cases"

func caseID(number int) string { return "contest-case-" + strconv.Itoa(number) }

// A casesCard is one page of the cases, with their verdicts if there is an output.
type casesCard struct {
	app.Compo
	Page     *Page
	Overview *overview // nil without verdicts
	Cases    []judge.Result
	List     contest.List
	Pages    int
	Mixed    bool // some are right and some not
	Many     bool // they fill more than a page
	Stale    bool
}

func (p *Page) cases() app.UI {
	s := &p.state
	listing := s.Listing()
	if listing == nil || listing.Total == 0 && s.Check == nil {
		return app.Text("")
	}
	card := &casesCard{Page: p, List: s.List, Pages: listing.Pages()}
	card.Cases, _ = s.Cases()
	card.Many = s.Answer.Cases.Total > contest.PageSize && listing.Total > 0
	if s.Check != nil {
		card.Overview = p.overview()
		card.Stale = s.CheckStale
		card.Mixed = s.Check.NotRight.Total > 0 && s.Check.Verdicts[judge.Right] > 0
	}
	return card
}

func (c *casesCard) Render() app.UI {
	title, overview := text.ContestCases, app.Text("")
	if c.Overview != nil {
		title, overview = text.ContestVerdicts, c.Overview.draw(c.Page.Frame)
	}
	return app.Section().ID(casesID).Class("card", "contest-cases", ui.ClassIf("stale", c.Stale)).TabIndex(-1).Body(
		app.H2().Text(title.String()),
		overview,
		app.Div().Class("row", "contest-tools").Body(ui.If(c.Mixed, c.filter()), ui.If(c.Many, c.seeker()), c.pager(c.turn)),
		app.Ol().Body(app.Range(c.Cases).Slice(c.row)),
		ui.If(len(c.Cases) == contest.PageSize, c.pager(c.turnFromBelow)),
	)
}

func (c *casesCard) row(i int) app.UI {
	result := c.Cases[i]
	title := text.ContestCase.Of(result.Number)
	sought := result.Number > 0 && result.Number == c.List.Sought
	return &caseRow{Page: c.Page, ID: caseID(result.Number), Title: title, Result: result, Reason: result.Reason(), Sought: sought}
}

func (c *casesCard) pager(turn func(page int)) app.UI {
	return &ui.Pager{Page: c.List.Page, Pages: c.Pages, OnTurn: turn}
}

func (c *casesCard) turn(page int) { c.Page.send(func(s *contest.State) { s.TurnTo(page) }) }

func (c *casesCard) turnFromBelow(page int) {
	c.turn(page)
	c.Page.afterDrawing(browser.Focus, casesID)
}

func (c *casesCard) filter() app.UI {
	options := []ui.Option{
		{Value: "false", Label: text.ContestNotRight.String()},
		{Value: "true", Label: text.All.String()},
	}
	choose := func(all string) { c.Page.send(func(s *contest.State) { s.ShowAll(all == "true") }) }
	return &ui.Switch{Label: text.ContestShow.String(), Options: options, Value: strconv.FormatBool(c.List.ShowAll), OnChoose: choose}
}

func (c *casesCard) seeker() app.UI {
	seek := func(typed string) { c.Page.send(func(s *contest.State) { s.Seek(typed) }) }
	return app.Label().Class("contest-seek").OnKeyDown(c.seekerKey).Body(
		app.Span().Text(text.ContestGoTo.String()),
		&ui.TextBox{ID: "contest-seek", Value: c.List.Typed, InputMode: "numeric", OnInput: seek},
	)
}

func (c *casesCard) seekerKey(_ app.Context, e app.Event) {
	if browser.EventOf(e).Key() == "Enter" {
		c.Page.afterDrawing(browser.Focus, caseID(c.Page.state.List.Sought))
	}
}
