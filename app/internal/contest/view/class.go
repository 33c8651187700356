package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/cmd/pagejudge/wire"
)

const (
	classJudgeID = "contest-class-judge"
	classSeedID  = "contest-class-seed"
	markingID    = "contest-marking"
)

// mark begins to mark a class's zip, or leads to what is lacking. Either way it holds on to the zip.
func (p *Page) mark(zip browser.File) {
	p.classZip = zip
	request, lack := p.state.BeginMarking(zip.Name, browser.URL(""))
	p.lack = lack
	switch lack {
	case contest.LacksJudge:
		p.askForJudge(classJudgeID)
	case contest.LacksSeed:
		browser.Focus(classSeedID)
	case contest.LacksCompiler:
		browser.Focus(markingID)
	default:
		p.announce(text.ContestWorking.String())
		p.afterDrawing(browser.Reveal, markingID)
		p.marker.Mark(request, zip, p.state.ReportMarking, p.finishMarking)
	}
}

func (p *Page) finishMarking(marks *wire.Marks, fault *wire.Fault) {
	p.marker.Close()
	p.state.FinishMarking(marks, fault)
	if marks != nil {
		browser.KeepDraft(sheetDraft, p.state.Class.Sheet.Draft())
		p.announce(sheetSummary(p.state.Class.Sheet))
	}
}

func (p *Page) swapSheets() {
	p.state.SwapSheets()
	browser.KeepDraft(sheetDraft, p.state.Class.Sheet.Draft())
	p.announce(sheetSummary(p.state.Class.Sheet))
}

func (p *Page) stopMarking() {
	if p.state.StopMarking() {
		p.marker.Finish()
	} else {
		p.marker.Close()
		p.announce(text.ClassCancelled.String())
	}
	browser.Focus(markingID)
}

// classCard takes the judge and the zip, and shows how the marking stands.
func (p *Page) classCard() app.UI {
	return app.Section().Class("card", "contest-class").Body(
		app.Div().Class("contest-stack").Body(p.judgeChoice(classJudgeID), p.seedField()),
		app.Div().Class("contest-stack").Body(
			p.zipTarget(),
			app.Div().ID(markingID).TabIndex(-1).Body(p.markingStatus()),
		),
	)
}

func (p *Page) seedField() app.UI {
	typeSeed := func(typed string) {
		p.state.Class.Seed = typed
		p.lack = 0
	}
	fault := ""
	if p.lack == contest.LacksSeed {
		fault = text.ContestBadSeed.String()
	}
	field := &ui.TextBox{ID: classSeedID, Value: p.state.Class.Seed, InputMode: "numeric", OnInput: typeSeed}
	return ui.CheckedField(text.ClassSeed.String(), field, fault, true)
}

func (p *Page) zipTarget() app.UI {
	again := &ui.Button{Icon: "play", Label: text.ClassMark.With(text.Excerpt(p.classZip.Name)), Disabled: p.state.Class.Running}
	again.OnClick = func() { p.mark(p.classZip) }
	return app.Div().Class("contest-drop", ui.ClassIf("aimed-at", p.zipAimed)).Body(
		app.P().Text(text.ClassDrop.String()),
		ui.Row(
			&ui.FilePicker{ID: "contest-class-file", Label: text.ClassOpen.String(), Hook: "class", OnOpen: p.mark},
			ui.If(p.classZip.Name != "", again),
		),
		downloadNote(p.state.Download()),
	)
}

func (p *Page) markingStatus() app.UI {
	class := p.state.Class
	switch {
	case p.state.NoCompiler():
		return app.Div().Class("contest-notice").Body(app.P().Text(text.ClassNoCompiler.String()), jumpButton(text.TestToCommand, commandID))
	case class.Stopping:
		return ui.Note(text.ClassStopping.String())
	case class.Running:
		return runProgress("contest-class-progress", class.Progress, text.ClassStop, p.stopMarking)
	case class.Fault != nil:
		return ui.Fault(text.Judge(class.Fault.Message))
	case class.Cancelled:
		return ui.Note(text.ClassCancelled.String())
	}
	return ui.Note(text.ClassAbout.String())
}
