// Package view draws the Contest page, which tests a program, judges an output,
// generates test files and marks a class. Package contest holds its state.
//
// Each part takes the piece of the state that it draws, and sends its events to the [Page].
package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/contest/tester"
	"magicboard/app/internal/learn/editorial"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/cmd/pagejudge/wire"
)

// The names under which the tab keeps things across a reload. A box's is its id.
const (
	choiceDraft = "contest-choice"
	sheetDraft  = "contest-sheet"
)

// idleWorkerLife is how long a compiler stays in memory after the user has gone to
// another page. That is long enough to watch a case and come back to a quick test.
const idleWorkerLife = 3 * time.Minute

// A Page is the Contest page. It keeps the state, and does for it what needs a browser.
type Page struct {
	app.Compo
	Frame *ui.Frame

	state   contest.State
	opened  bool
	marking bool // the view is that of a class
	ctx     app.Context

	job    browser.Job[contest.Outcome]
	typing browser.Timer // runs until the typing has paused

	// Each has a worker of its own, so that a test does not end a marking.
	tester, marker tester.Client
	absence        browser.Timer
	classZip       browser.File // the latest, to mark again

	aimedAt       [contest.Sides]bool // a file is being dragged over the box
	unkept        [contest.Sides]bool // the box's text would not outlast a reload
	zipAimed      bool
	judgeWanted   string       // the menu from which a button has asked for a judge
	lack          contest.Lack // why the last test or marking did not begin
	generatorOpen bool
	leftBy        string // the case whose link led to another page
}

func (p *Page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.state = contest.New()
	takeStock := func(stock wire.Stock) { p.state.Stock = &stock }
	p.tester = tester.Client{Context: ctx, OnStock: takeStock}
	p.marker = tester.Client{Context: ctx, OnStock: takeStock}
}

// Open takes the choices that the address makes.
func (p *Page) Open(a link.Address) {
	if !p.opened {
		p.opened = true
		p.listenForFiles()
		p.send(restore)
	}
	p.absence.Stop()
	p.tester.Prepare()
	p.marking = a.Get("view") == "class"
	p.lack = 0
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
	s.RestoreSheet(browser.Draft(sheetDraft))
	for side, box := range boxes {
		s.Restore(contest.Side(side), browser.Draft(box.id))
	}
}

// Leave lets any work go on, so that its result is there on return.
func (p *Page) Leave() {
	p.absence.Repeat(p.ctx, idleWorkerLife, idleWorkerLife, func() (waitAgain bool) {
		if p.tester.Busy() {
			return true
		}
		p.tester.Close()
		return false
	})
}

// Entry leads the page's tab back to the view that was left.
func (p *Page) Entry(link.Page) browser.Entry { return browser.Entry{Fragment: p.fragment(p.marking)} }

// fragment returns the address of either view, with the present choice.
func (p *Page) fragment(marking bool) string {
	address := p.state.Choice.Address()
	if marking {
		address = address.With("view", "class")
	}
	return address.String()
}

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
		p.Frame.Follow(p.Entry(link.Contest))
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

// caseLink draws the link that plays the case in the element with the given id.
func (p *Page) caseLink(id, fragment, label, whose string) app.UI {
	remember := func(_ app.Context, event app.Event) {
		e := browser.EventOf(event)
		opensNewTab := e.Command() || e.Shift()
		if !opensNewTab {
			p.leftBy = id
		}
	}
	return p.Frame.Link(fragment).ID(id+"-link").Class("button").Aria("label", text.Labelled.With(label, whose)).
		OnClick(remember, id).Body(ui.Icon("play"), app.Span().Text(label))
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

// content mounts each view afresh, so that no field of one is taken for a field of the other.
func (p *Page) content() app.UI {
	if p.marking {
		return ui.Slot(1, p.teacherView())
	}
	return ui.Slot(0, p.studentView())
}

func (p *Page) studentView() app.UI {
	return app.Div().ID("contest").Class("contest").DataSet("busy", p.state.Work.Task != contest.Idle).Body(
		p.title(text.ContestTitle, text.ContestIntro, p.wayTo(p.fragment(true), "list", text.ClassTitle)),
		p.programCard(),
		p.steps(),
		p.results(),
		app.Div().Class("contest-more-ways").Body(
			p.generator(),
			&commandCard{Help: text.ContestProgramHelp, Command: p.state.StressCommand()},
		),
		p.progress(),
	)
}

func (p *Page) teacherView() app.UI {
	return app.Div().ID("contest").Class("contest").Body(
		p.title(text.ClassTitle, text.ClassIntro, p.wayTo(p.fragment(false), "check", text.ClassToStudent)),
		p.classCard(),
		p.sheet(),
		&commandCard{Help: text.ClassCommandHelp, Command: p.state.GradeCommand()},
	)
}

func (p *Page) title(title, intro text.Sentence, otherView app.UI) app.UI {
	return app.Div().Class("contest-title").Body(
		app.H1().Text(title.String()),
		app.P().Text(intro.String()),
		app.Div().Class("contest-ways").Body(p.wayTo(editorial.Address("").String(), "learn", text.ContestEditorial), otherView),
	)
}

func (p *Page) wayTo(fragment, icon string, label text.Sentence) app.UI {
	return p.Frame.Link(fragment).Body(ui.Icon(icon), app.Text(label.String()))
}
