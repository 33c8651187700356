package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

const stepsID = "contest-steps"

// steps is the way for a program that the page cannot run: the user runs it.
func (p *Page) steps() app.UI {
	step := func(title text.Sentence, content ...app.UI) app.UI {
		heading := []app.UI{app.H3().Text(title.String())}
		return app.Li().Body(append(heading, content...)...)
	}
	return app.Section().ID(stepsID).Class("card").TabIndex(-1).Body(
		app.H2().Text(text.ContestSteps.String()),
		app.Ol().Class("contest-steps").Body(
			step(text.ContestStepJudge, p.judgeChoice(formatID), p.otherFormats(), reading(p.state.FormatInUse())),
			step(text.ContestStepCopy, &fewCases{Page: p}, p.textBox(contest.Input)),
			step(text.ContestStepPaste, p.textBox(contest.Output), p.strictChoice()),
		),
	)
}

// fewCases is the button that makes a small input and copies it.
type fewCases struct {
	app.Compo
	Page *Page

	copier ui.Copier
	ctx    app.Context
}

func (f *fewCases) OnMount(ctx app.Context) { f.ctx = ctx }

func (f *fewCases) Render() app.UI {
	return app.Div().Class("contest-few").Body(
		&ui.Button{Icon: "copy", Label: text.ContestCopyFew.String(), OnClick: f.copy},
		f.copier.Outcome("contest-few-by-hand"),
	)
}

func (f *fewCases) copy() {
	dealt := false
	f.Page.send(func(s *contest.State) { dealt = s.DealFew() })
	if !dealt {
		f.Page.askForJudge(formatID)
		return
	}
	f.copier.Copy(f.ctx, f.Page.state.Boxes[contest.Input].Shown)
}

// otherFormats offers the judges that the user may have meant.
func (p *Page) otherFormats() app.UI {
	answer := p.state.Answer
	if answer == nil || len(answer.Others) == 0 {
		return app.Text("")
	}
	doubts := [...]text.Sentence{
		contest.SameLayout: text.ContestAlike,
		contest.LooksLike:  text.ContestLikely,
	}
	chip := func(i int) app.UI {
		format := answer.Others[i]
		choose := func(app.Context, app.Event) {
			p.choose(func(c *contest.Choice) { c.Format, c.Sicily1150 = format, false })
			browser.Focus(formatID)
		}
		judges := format.Spec().Judges
		label := text.Labelled.With(text.ContestReadAs.With(string(format)), judges)
		return app.Button().Type("button").Class("button").Aria("label", label).Text(judges).OnClick(choose, format)
	}
	return app.Div().Class("contest-chips").Body(
		ui.Note(doubts[answer.Doubt].String()),
		app.Range(answer.Others).Slice(chip),
	)
}

func (p *Page) strictChoice() app.UI {
	strict := p.state.Choice.Strict
	toggle := func() { p.choose(func(c *contest.Choice) { c.Strict = !c.Strict }) }
	matters := strict || !p.state.Boxes[contest.Output].Empty()
	return ui.If(matters, &tick{Label: text.ContestStrict.String(), Checked: strict, OnToggle: toggle})
}

// results draws what comes of the steps, once there is an input.
func (p *Page) results() app.UI {
	input := p.state.Boxes[contest.Input]
	unread := input.Content != contest.Data && p.state.Answer != nil && p.state.Answer.Cases.Total == 0
	if input.Empty() || unread {
		return app.Text("")
	}
	return app.Div().Class("contest-results").Body(p.cases(), p.answer())
}

// A tick is a check box with its label.
type tick struct {
	app.Compo
	Label    string
	Checked  bool
	OnToggle func()
}

func (t *tick) Render() app.UI {
	return app.Label().Class("contest-tick").Body(
		app.Input().Type("checkbox").Checked(t.Checked).OnChange(t.change),
		app.Text(t.Label),
	)
}

func (t *tick) change(app.Context, app.Event) { t.OnToggle() }
