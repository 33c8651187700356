package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A question asks whether to delete something. The zero question is not asked.
type question struct {
	about      string // an attempt's id, or everything
	report     report // of an export made meanwhile
	answerable bool
}

func (p *Page) question() question {
	if p.deleting == "" {
		return question{}
	}
	return question{p.deleting, p.report, p.mayDelete()}
}

// mayDelete is false during an export, which reads the store in slices and must find all of it there.
func (p *Page) mayDelete() bool {
	return p.deleting != "" && !p.justAsked.Running() && !p.exportJob.Running()
}

func deleteButtonID(about string) string { return "results-delete-" + about }

// doubleTapTime is how long a new question takes no yes. Showing it may scroll
// the page, and bring Delete under a second tap.
const doubleTapTime = 600 * time.Millisecond

func (p *Page) ask(about string) {
	if p.deleting == about {
		return
	}
	p.deleting, p.report = about, report{}
	p.justAsked.Start(p.ctx, doubleTapTime, func() {})
	p.ctx.Defer(func(app.Context) { browser.Focus("results-keep") })
}

func (p *Page) keep() {
	browser.Focus(deleteButtonID(p.deleting))
	p.deleting = ""
}

func (p *Page) delete() {
	if !p.mayDelete() {
		return
	}
	if p.deleting == everything {
		p.Store.DeleteAll(browser.Now())
	} else {
		p.Store.Delete(p.deleting)
	}
	p.deleting, p.report = "", report{}
	p.Frame.Announce(text.ResultsDeleted.String())
	p.count()
}

// A deletion offers an export before anything is deleted.
type deletion struct {
	app.Compo
	Question question
	Page     *Page
}

func (d *deletion) Render() app.UI {
	words := text.ResultsDeleteOneAsk
	if d.Question.about == everything {
		words = text.ResultsDeleteAllAsk
	}
	return app.Div().Class("results-question").Role("group").Aria("labelledby", "results-question").Body(
		app.P().ID("results-question").Text(words.String()),
		ui.Row(
			&ui.Button{Icon: "download", Label: text.ResultsExportFirst.String(), OnClick: d.Page.export},
			&ui.Button{ID: "results-keep", Label: text.Cancel.String(), OnClick: d.Page.keep},
			&ui.Button{Class: "results-delete", Label: text.ResultsDelete.String(), Disabled: !d.Question.answerable, OnClick: d.Page.delete},
		),
		statusLines(d.Question.report.status()),
	)
}
