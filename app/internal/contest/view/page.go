// Package view draws the Contest page, which tests a program, judges an output,
// generates test files and marks a class. Package contest holds its state.
//
// Each part takes the piece of the state that it draws, and sends its events to the [Page].
package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/learn/editorial"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

const choiceDraft = "contest-choice"

// A Page is the Contest page. It keeps the state, and does for it what needs a browser.
type Page struct {
	app.Compo
	Frame *ui.Frame

	state  contest.State
	opened bool
	ctx    app.Context

	job    browser.Job[contest.Outcome]
	typing browser.Timer // runs until the typing has paused

	aimedAt       [contest.Sides]bool // a file is being dragged over the box
	unkept        [contest.Sides]bool // the box's text would not outlast a reload
	judgeWanted   string              // the menu from which a button has asked for a judge
	generatorOpen bool
	leftBy        string // the case whose link led to another page
}

func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.state = contest.New()
}

// Open takes the choices that the address makes.
func (p *Page) Open(a link.Address) {
	if !p.opened {
		p.opened = true
		p.listenForFiles()
		p.send(restore)
	}
	p.returnToCase()

	var err error
	p.send(func(s *contest.State) { err = s.Visit(a) })
	if err != nil {
		p.Frame.Fault(err)
		return
	}
	p.follow()
}

// restore brings back what the tab held before a reload.
func restore(s *contest.State) {
	s.RestoreChoice(browser.Draft(choiceDraft))
	for side, box := range boxes {
		s.Restore(contest.Side(side), browser.Draft(box.id))
	}
}

// Leave lets any work go on, so that its result is there on return.
func (p *Page) Leave() {}

// send applies an event, and then does whatever the change calls for.
func (p *Page) send(event func(*contest.State)) {
	before := p.state
	event(&p.state)
	for side, box := range before.Boxes {
		p.boxChanged(contest.Side(side), box)
	}
	if p.state.Choice != before.Choice {
		p.judgeWanted = ""
		browser.KeepDraft(choiceDraft, p.state.Choice.Draft())
		p.follow()
	}
	if p.state.Work.Ticket != before.Work.Ticket {
		p.startWork()
	}
}

func (p *Page) boxChanged(side contest.Side, before contest.Box) {
	box, id := p.state.Boxes[side], boxes[side].id
	if box.Version != before.Version {
		refused := !browser.KeepDraft(id, box.Draft()) && !box.Empty()
		p.unkept[side] = refused || len(box.Data) > contest.MaxDraft
	}
	if box.Refusal != before.Refusal && box.Refusal != (contest.Refusal{}) {
		p.afterDrawing(browser.Reveal, id+"-remarks")
	}
}

func (p *Page) shown() bool { return p.Frame.Shows(p) }

// follow keeps the address in step with the choice.
func (p *Page) follow() {
	if p.shown() {
		p.Frame.Follow(browser.Entry{Fragment: p.state.Choice.Address().String()})
	}
}

func (p *Page) announce(words string) {
	if p.shown() {
		p.Frame.Announce(words)
	}
}

// afterDrawing does something to an element, such as [browser.Focus], once it is there.
func (p *Page) afterDrawing(do func(id string), id string) {
	p.ctx.Defer(func(app.Context) { do(id) })
}

// returnToCase puts the user back at the link by which they went to watch a case.
func (p *Page) returnToCase() {
	if p.leftBy != "" {
		p.afterDrawing(browser.Reveal, p.leftBy)
		p.afterDrawing(browser.Focus, p.leftBy+"-link")
		p.leftBy = ""
	}
}

func (p *Page) Render() app.UI { return p.Frame.Show(p, p.content) }

func (p *Page) content() app.UI {
	return app.Div().ID("contest").Class("contest").DataSet("busy", p.state.Work.Task != contest.Idle).Body(
		p.title(),
		p.steps(),
		p.results(),
		app.Div().Class("contest-more-ways").Body(p.generator(), p.commandLine()),
		p.progress(),
	)
}

func (p *Page) title() app.UI {
	return app.Div().Class("contest-title").Body(
		app.H1().Text(text.ContestTitle.String()),
		app.P().Text(text.ContestIntro.String()),
		app.Div().Class("contest-ways").Body(
			p.Frame.Link(editorial.Address("").String()).Body(ui.Icon("learn"), app.Text(text.ContestEditorial.String())),
		),
	)
}
