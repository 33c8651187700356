package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/learn/editorial"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

// A testResult is the verdict on a program, its smallest failing input, and the cause.
type testResult struct {
	app.Compo
	Page     *Page
	Tested   *wire.Tested
	Choice   contest.Choice
	Outdated bool

	copier ui.Copier
	ctx    app.Context
}

func (r *testResult) OnMount(ctx app.Context) { r.ctx = ctx }

func (r *testResult) Render() app.UI {
	t := r.Tested
	return app.Div().Class("contest-stack", "contest-result").
		DataSet("program-verdict", t.Verdict).DataSet("causes", strings.Join(t.Causes, " ")).Body(
		app.Div().Class("row").Body(
			app.H3().Class("contest-summary").DataSet("tone", tone(t.Verdict)).Text(text.ProgramVerdict(t.Verdict)),
			ui.Note(judgeName(r.Choice)),
		),
		ui.If(r.Outdated, app.P().Class("contest-partial").Text(text.TestOutdated.String())),
		app.P().Text(text.Judge(t.Summary)),
		r.refusal(),
		r.failure(),
		r.growth(),
		r.notes(t.Notes),
		app.Range(t.OutputNotes).Slice(func(i int) app.UI { return ui.Note(text.JudgeNote(t.OutputNotes[i])) }),
		app.If(t.Verdict == contest.NotRun, otherWays()),
	)
}

// tone is the colour of a verdict. A program that was not run is neither good nor bad.
func tone(verdict string) string {
	switch verdict {
	case contest.Right:
		return "good"
	case contest.NotRun:
		return "none"
	}
	return "bad"
}

// refusal draws what the compiler said, each message with a button to its line.
func (r *testResult) refusal() app.UI {
	refusal := r.Tested.Refusal
	if refusal == nil || refusal.Messages == "" {
		return nil
	}
	const most = 8 // later errors mostly follow from the first
	diagnostics := refusal.Diagnostics[:min(len(refusal.Diagnostics), most)]
	message := func(i int) app.UI {
		d := diagnostics[i]
		kind := text.TestError
		if d.Warning {
			kind = text.TestWarning
		}
		return app.Li().Body(lineButton(d.Line), app.P().Body(app.Strong().Text(kind.String()), app.Text(" "), app.Code().Text(d.Text)))
	}
	return app.Div().Class("contest-stack").Body(
		app.If(len(diagnostics) > 0, app.Ul().Class("contest-lines").Body(app.Range(diagnostics).Slice(message))),
		foldedText(text.TestAllMessages, refusal.Messages).Open(len(diagnostics) == 0),
	)
}

// lineButton selects a line of the source. It draws nothing for line 0.
func lineButton(line int) app.UI {
	if line == 0 {
		return nil
	}
	id := boxes[contest.Program].id
	show := func() {
		browser.SelectLine(id, line)
		browser.Reveal(id)
	}
	return &ui.Button{Label: text.TestLine.With(strconv.Itoa(line)), OnClick: show}
}

func (r *testResult) failure() app.UI {
	f := r.Tested.Failure
	if f == nil {
		return nil
	}
	// A line of the source, such as an overrun's, is the most useful thing to say, so it comes before the causes.
	onLines := slices.DeleteFunc(slices.Clone(f.Notes), func(n wire.Note) bool { return n.Line == 0 })
	others := slices.DeleteFunc(slices.Clone(f.Notes), func(n wire.Note) bool { return n.Line != 0 })
	copy := func() { r.copier.Copy(r.ctx, f.Input) }
	return app.Div().Class("contest-stack").Body(
		app.Div().Class("contest-command").Body(
			longText(text.ContestInput, f.Input).ID("contest-smallest"),
			&ui.Button{Icon: "copy", Label: text.TestCopyInput.String(), OnClick: copy},
		),
		r.copier.Outcome("contest-smallest-by-hand"),
		r.failedRun(f),
		r.notes(onLines),
		app.If(r.Tested.Verdict == contest.WhiteSpace, r.advice(contest.WhiteSpace)),
		app.Range(f.Findings).Slice(func(i int) app.UI { return finding(f.Findings[i], r.advice(f.Findings[i].Cause.String())) }),
		r.notes(others),
		app.If(f.Result == nil && f.Output != "", foldedText(text.ContestOutput, f.Output)),
		app.If(f.Stderr != "", foldedText(text.TestStderr, f.Stderr)),
	)
}

// failedRun draws the case that was answered wrongly, or says how the run ended.
func (r *testResult) failedRun(f *wire.Failure) app.UI {
	if f.Result == nil {
		return app.P().Body(app.Strong().Text(text.Judge(f.Reason)))
	}
	onlyCase := f.Result.Number == 1 && strings.Contains(f.Input, f.Result.Input)
	title := text.ContestCase.Of(f.Result.Number)
	return app.Ol().Body(&caseRow{Page: r.Page, ID: "contest-failed-case", Title: title, Result: *f.Result, Reason: f.Reason, HidesInput: onlyCase})
}

// advice draws the editorial's paragraph on a subject, and the link to the rest.
func (r *testResult) advice(section string) app.UI {
	paragraph := editorial.Advice(section)
	if paragraph == nil {
		return nil
	}
	return app.Div().Class("contest-advice").Body(paragraph, editorialLink(r.Page.Frame, section))
}

func (r *testResult) growth() app.UI {
	g := r.Tested.Growth
	if g == nil {
		return nil
	}
	sentence := func(m judge.Message) app.UI { return app.If(m.ID != "", app.P().Text(text.Judge(m))) }
	return app.Div().Class("contest-mistake").Body(
		ui.Icon("chart"),
		app.Div().Body(
			ui.Note(text.TestGrowth.String()),
			app.If(g.Pattern.ID != "", app.P().Body(app.Strong().Text(text.Judge(g.Pattern)))),
			sentence(g.Reach),
			sentence(g.Rate),
			sentence(g.Advice),
			r.advice(g.Section),
		),
	)
}

func (r *testResult) notes(notes []wire.Note) app.UI {
	if len(notes) == 0 {
		return nil
	}
	note := func(i int) app.UI {
		n := notes[i]
		words := app.P().Body(
			app.Text(text.Judge(n.Message)+" "),
			app.If(n.Section != "", editorialLink(r.Page.Frame, n.Section)),
		)
		return app.Li().Body(lineButton(n.Line), words)
	}
	return app.Ul().Class("contest-lines").Body(app.Range(notes).Slice(note))
}

// longText draws what a program or a compiler wrote, in a box that the keyboard can scroll.
func longText(name text.Sentence, written string) app.HTMLPre {
	const mostLines, mostBytes = 400, 16 << 10
	start, whole := contest.Preview([]byte(written), mostLines, mostBytes)
	if !whole {
		start += "…"
	}
	return app.Pre().Class("contest-long").TabIndex(0).Role("group").Aria("label", name.String()).Text(start)
}

func foldedText(name text.Sentence, written string) app.HTMLDetails {
	return app.Details().Body(app.Summary().Text(name.String()), longText(name, written))
}
