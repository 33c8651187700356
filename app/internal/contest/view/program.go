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
	testJudgeID  = "contest-test-judge"
	testButtonID = "contest-test"
	trialID      = "contest-trial"
)

// test begins a test of the program, or leads to what is lacking. Only a button calls it.
func (p *Page) test() {
	if p.state.Trial.Running {
		return
	}
	request, lack := p.state.BeginTest()
	p.lack = lack
	switch lack {
	case contest.LacksJudge:
		p.askForJudge(testJudgeID)
	case contest.LacksSource:
		browser.Focus(boxes[contest.Program].id)
	case contest.LacksCSource:
		p.announce(text.TestOtherLanguage.String())
		browser.Reveal(boxes[contest.Program].id + "-remarks")
	case contest.LacksCompiler:
		browser.Focus(trialID)
	default:
		browser.Focus(testButtonID)
		p.afterDrawing(browser.Reveal, trialID)
		p.announce(text.ContestWorking.String())
		p.tester.Test(request, p.state.ReportTest, p.finishTest)
	}
}

// testFrom tests a source that was put in another box.
func (p *Page) testFrom(side contest.Side) {
	p.cancelTest()
	p.send(func(s *contest.State) { s.MoveToProgram(side) })
	p.test()
}

func (p *Page) finishTest(tested *wire.Tested, fault *wire.Fault) {
	p.state.FinishTest(tested, fault)
	if tested != nil {
		p.announce(text.Labelled.With(text.ProgramVerdict(tested.Verdict), text.Judge(tested.Summary)))
	}
	// Someone who has gone on to another field is left there.
	if browser.HasFocus(testButtonID) {
		p.afterDrawing(browser.Reveal, trialID)
	}
}

func (p *Page) cancelTest() {
	p.tester.Cancel()
	p.state.CancelTest()
}

// programCard is the student's first job: the source on one side, and its result on the other.
func (p *Page) programCard() app.UI {
	s := &p.state
	judge := p.judgeChoice(testJudgeID)
	judge.Brief = true
	sourceWanted := p.lack == contest.LacksSource && s.Boxes[contest.Program].Blank()
	return app.Section().Class("card", "contest-test").Body(
		app.H2().Text(text.TestTitle.String()),
		app.Div().Class("contest-test-form").Body(
			judge,
			p.textBox(contest.Program),
			ui.If(sourceWanted, ui.Fault(text.TestSourceFirst.String())),
			&ui.Button{ID: testButtonID, Class: "primary", Icon: "play", Label: text.TestButton.String(), Disabled: s.Trial.Running, OnClick: p.test},
			downloadNote(s.Download()),
			ui.If(s.Choice.Strict, ui.Note(text.ContestStrict.String())),
		),
		app.Div().ID(trialID).Class("contest-trial").TabIndex(-1).Body(p.trial()),
	)
}

// trial draws how the test stands.
func (p *Page) trial() app.UI {
	trial := p.state.Trial
	switch {
	case p.state.NoCompiler():
		return app.Div().Class("contest-notice").Body(app.P().Text(text.TestNoCompiler.String()), otherWays())
	case trial.Running:
		return runProgress("contest-test-progress", trial.Progress, text.Cancel, p.cancelByButton)
	case trial.Fault != nil:
		again := &ui.Button{Icon: "restart", Label: text.TryOnceMore.String(), OnClick: p.test}
		return app.Div().Class("contest-stack").Body(ui.Fault(text.Judge(trial.Fault.Message)), ui.Row(again), otherWays())
	case trial.Tested != nil:
		return &testResult{Page: p, Tested: trial.Tested, Choice: trial.Choice, Outdated: p.state.TrialOutdated()}
	}
	return app.Div().Class("contest-stack", "contest-about").Body(
		ui.If(trial.Cancelled, app.P().Class("contest-partial").Text(text.ContestStopped.String())),
		app.P().Text(text.TestAbout.String()),
		ui.Note(text.TestLimits.Of(wire.TestSeconds, wire.TestMegabytes)),
	)
}

func (p *Page) cancelByButton() {
	p.cancelTest()
	p.announce(text.ContestStopped.String())
	browser.Focus(trialID)
}

func runProgress(id string, progress wire.Progress, stop text.Sentence, onStop func()) app.UI {
	return &ui.Progress{ID: id, Words: text.JudgeProgress(progress), Done: progress.Done, Total: progress.Total, Stop: stop.String(), OnStop: onStop}
}

// downloadNote says what a button will fetch, before it is pressed.
func downloadNote(size int) app.UI {
	return ui.If(size > 0, ui.Note(text.TestDownload.With(text.ContestSize(size))).Class("contest-download"))
}

// otherWays leads to what needs no compiler in the page.
func otherWays() app.UI {
	return ui.Row(jumpButton(text.TestToSteps, stepsID), jumpButton(text.TestToCommand, commandID))
}

// jumpButton leads to another part of the page. A link would change the address, which is the app's.
func jumpButton(label text.Sentence, id string) app.UI {
	jump := func() {
		browser.Reveal(id)
		browser.Focus(id)
	}
	return &ui.Button{Label: label.String(), OnClick: jump}
}
