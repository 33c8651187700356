package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

const (
	answerID  = "contest-answer"
	plainText = "text/plain"
)

// An answerCard is what the judge expects for the input.
type answerCard struct {
	app.Compo
	Page   *Page
	Answer *contest.Answer // never nil
	Stale  bool

	copier    ui.Copier
	largeCopy text.Sentence // how it went
	ctx       app.Context
}

func (p *Page) answer() app.UI {
	card := &answerCard{Page: p, Answer: p.state.Answer, Stale: p.state.AnswerStale}
	if card.Answer == nil {
		card.Answer = &contest.Answer{}
	}
	return card
}

func (c *answerCard) OnMount(ctx app.Context) {
	c.ctx = ctx
	c.OnUpdate(ctx)
}

func (c *answerCard) OnUpdate(app.Context) {
	browser.SetValue(answerID, c.Answer.Shown)
	c.copier.Reset()
	c.largeCopy = 0
}

func (c *answerCard) Render() app.UI {
	unready := c.Answer.Cases.Total == 0 || c.Stale
	return app.Section().Class("card", "contest-box", "contest-answer").Body(
		app.Div().Class("contest-head").Body(
			app.H2().ID(answerID+"-title").Text(text.ContestAnswer.String()),
			&ui.Button{Icon: "copy", Label: text.ContestCopy.String(), Disabled: unready, OnClick: c.copy},
			&ui.Button{Icon: "download", Label: text.ContestDownload.String(), Disabled: unready, OnClick: c.download},
		),
		app.Textarea().ID(answerID).Class("code").ReadOnly(true).Placeholder(text.ContestAnswerHint.String()).
			Aria("labelledby", answerID+"-title").Aria("describedby", answerID+"-remarks"),
		app.Div().ID(answerID+"-remarks").Class("contest-remarks").Body(
			c.count(),
			ui.If(c.Answer.Cut(), ui.Note(text.ContestAnswerCut.String())),
			ui.If(c.largeCopy != 0, app.P().Class("contest-copied").Text(c.largeCopy.String())),
		),
		c.copier.Outcome("contest-copy-by-hand"),
	)
}

func (c *answerCard) count() app.UI {
	cases := c.Answer.Cases.Total
	note := ui.Note(text.ContestAnswered.Of(cases))
	if c.Answer.Fault != nil {
		note = ui.Note(text.ContestAnsweredSome.Of(cases)).Class("contest-partial")
	}
	return ui.If(cases > 0, note)
}

func (c *answerCard) copy() {
	if !c.Answer.Cut() {
		c.copier.Copy(c.ctx, c.Answer.Shown)
		return
	}
	// A Copier that is refused would put megabytes in the page, to be copied by hand.
	browser.Copy(c.ctx, string(c.Answer.Text), func(ok bool) {
		c.largeCopy = text.Copied
		if !ok {
			c.largeCopy = text.ContestCopyRefused
		}
		c.Page.announce(c.largeCopy.String())
	})
}

func (c *answerCard) download() {
	browser.Download(c.Page.state.AnswerName(), plainText, c.Answer.Text)
}
