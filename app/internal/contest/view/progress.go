package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

const doingID = "contest-doing"

var doing = [...]text.Sentence{
	contest.Answering:  text.ContestAnswering,
	contest.Checking:   text.ContestChecking,
	contest.Turning:    text.ContestTurning,
	contest.Generating: text.ContestGenerating,
}

// A progressBar floats, so that it is in sight wherever the work was asked for.
type progressBar struct {
	app.Compo
	Page *Page
	Work contest.Work
}

func (p *Page) progress() app.UI {
	work := p.state.Work
	return ui.If(work.Slow || work.Cancelled != contest.Idle, &progressBar{Page: p, Work: work})
}

// Render puts Cancel and Start again at opposite ends, so that the second click
// of a double click lands on words.
func (b *progressBar) Render() app.UI {
	cancelled := b.Work.Cancelled != contest.Idle
	words := text.ContestStopped.String()
	if !cancelled {
		words = doing[b.Work.Task].Of(b.Work.Progress.Cases)
	}
	return app.Div().Class("contest-progress").Body(
		ui.If(cancelled, &ui.Button{Label: text.ContestStartAgain.String(), OnClick: b.resume}),
		app.Div().Body(app.P().ID(doingID).TabIndex(-1).Text(words), ui.If(!cancelled, b.bar())),
		ui.If(!cancelled, &ui.Button{Label: text.Cancel.String(), OnClick: b.cancel}),
	)
}

func (b *progressBar) bar() app.UI {
	bar := app.Progress().Max(100).Aria("labelledby", doingID)
	if b.Work.Task != contest.Generating {
		bar.Value(b.Work.Progress.Percent)
	}
	return bar
}

func (b *progressBar) cancel() {
	b.Page.send((*contest.State).Cancel)
	b.Page.announce(text.ContestStopped.String())
	b.Page.afterDrawing(browser.KeepFocus, doingID)
}

func (b *progressBar) resume() {
	b.Page.send((*contest.State).Resume)
	b.Page.afterDrawing(browser.KeepFocus, doingID)
}
