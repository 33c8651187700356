package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/judge"
)

var boxes = [contest.Sides]struct {
	id          string
	title, hint text.Sentence
}{
	contest.Input:   {"contest-input", text.ContestInput, text.ContestInputHint},
	contest.Output:  {"contest-output", text.ContestOutput, text.ContestOutputHint},
	contest.Program: {"contest-source", text.ContestSource, text.ContestSourceHint},
}

// A textBox is one of the user's texts, with what the judge had to say of it.
type textBox struct {
	app.Compo
	Page            *Page
	Side            contest.Side
	Box             contest.Box
	Fault           *contest.Fault
	Notes           []judge.Note
	AimedAt, Unkept bool
	OffersExample   bool
	Download        int // the bytes that a test would fetch
}

func (p *Page) textBox(side contest.Side) app.UI {
	s := &p.state
	b := &textBox{Page: p, Side: side, Box: s.Boxes[side], AimedAt: p.aimedAt[side], Unkept: p.unkept[side], Download: s.Download()}
	switch side {
	case contest.Input:
		b.OffersExample = s.Choice.Refusal() == nil
		if s.Answer != nil {
			b.Fault, b.Notes = s.Answer.Fault, s.Answer.Notes
		}
	case contest.Output:
		b.OffersExample = s.CanShowMistake()
		if s.Check != nil {
			b.Fault, b.Notes = s.Check.Fault, s.Check.Notes
		}
	}
	if b.Box.Content != contest.Data {
		b.Fault = nil // a program is no damaged file
	}
	return b
}

func (b *textBox) id() string { return boxes[b.Side].id }

func (b *textBox) OnMount(ctx app.Context) { b.OnUpdate(ctx) }

func (b *textBox) OnUpdate(app.Context) { browser.SetValue(b.id(), b.Box.Shown) }

func (b *textBox) Render() app.UI {
	return app.Div().ID(b.id()+"-card").Class("contest-box", ui.ClassIf("aimed-at", b.AimedAt)).Body(
		b.head(),
		b.field(),
		app.Div().ID(b.id()+"-remarks").Class("contest-remarks").Body(
			ui.Fault(refusalWords(b.Box.Refusal)),
			b.fileNote(),
			ui.If(b.Unkept, ui.Note(text.ContestUnkept.String())),
			b.misplaced(),
			faultWithPlace(b.Fault),
			app.Range(b.Notes).Slice(func(i int) app.UI { return ui.Note(text.JudgeNote(b.Notes[i])) }),
		),
		app.Div().Class("row", "contest-offers").Body(b.exampleButton(), b.bringBackButton(), b.downloadButton()),
	)
}

func (b *textBox) head() app.UI {
	open := func(file browser.File) { b.Page.openFile(b.Side, file) }
	clear := func() { b.Page.send(func(s *contest.State) { s.Clear(b.Side) }) }
	return app.Div().Class("contest-head").Body(
		app.Label().For(b.id()).Text(boxes[b.Side].title.String()),
		&ui.FilePicker{ID: b.id() + "-file", Label: text.ContestOpenFile.String(), Name: b.about(text.ContestOpenFile), OnOpen: open},
		&ui.Button{Icon: "close", Label: b.about(text.ContestClear), IconOnly: true, Disabled: b.Box.Empty(), OnClick: clear},
	)
}

// about names a control that each box has.
func (b *textBox) about(action text.Sentence) string {
	return text.Labelled.With(action.String(), boxes[b.Side].title.String())
}

func (b *textBox) field() app.UI {
	field := app.Textarea().ID(b.id()).Class("code").Placeholder(boxes[b.Side].hint.String()).ReadOnly(b.Box.Large()).
		Aria("describedby", b.id()+"-remarks").Aria("invalid", b.Fault != nil).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("spellcheck", false).
		OnInput(b.edit).OnPaste(b.intercept).On("beforeinput", b.intercept)
	if b.Side == contest.Program {
		field.DataSet("program", "").Wrap("off")
	}
	return field
}

func (b *textBox) edit(_ app.Context, e app.Event) {
	value := browser.EventOf(e).Value()
	b.Page.send(func(s *contest.State) { s.Edit(b.Side, value) })
}

// intercept takes a large insertion before the browser puts it in the field.
// Any paste replaces a large text, as there is no caret in what is not shown.
func (b *textBox) intercept(_ app.Context, e app.Event) {
	insertion, ok := browser.EventOf(e).Insertion()
	replacing := b.Page.state.Boxes[b.Side].Large()
	if !ok || !replacing && insertion.Size <= contest.MaxEditable {
		return
	}
	e.PreventDefault()
	b.Page.send(func(s *contest.State) {
		if !s.Admit(b.Side, "", insertion.Size) {
			return
		}
		before, inserted, after := insertion.Read()
		if replacing {
			before, after = "", ""
		}
		s.Paste(b.Side, before+inserted+after)
	})
}

func refusalWords(r contest.Refusal) string {
	switch {
	case r.Unreadable:
		return text.ContestUnreadable.With(r.Name)
	case r.Size > 0:
		return text.ContestTooLarge.With(caption(r.Name, r.Size), text.ContestSize(contest.MaxSize))
	}
	return ""
}

func (b *textBox) fileNote() app.UI {
	about := caption(b.Box.Name, len(b.Box.Data))
	if b.Box.Large() {
		return ui.Note(text.Labelled.With(about, text.ContestOnlyStart.String()))
	}
	return ui.If(b.Box.Name != "", ui.Note(about))
}

func caption(name string, size int) string {
	if name == "" {
		name = text.ContestPasted.String()
	}
	return name + " (" + text.ContestSize(size) + ")"
}

// misplaced offers the way on for a program that is in a box where it can do nothing.
func (b *textBox) misplaced() app.UI {
	notice := app.Div().Class("contest-notice").Role("status")
	inOwnBox := b.Side == contest.Program
	switch {
	case b.Box.Content == contest.OtherLanguage && inOwnBox:
		return notice.Body(app.P().Text(text.TestOtherLanguage.String()), jumpButton(text.TestToSteps, stepsID))
	case b.Box.Content == contest.OtherLanguage:
		return notice.Body(app.P().Text(text.TestOtherLanguageHere.String()))
	case b.Box.Content == contest.CSource && !inOwnBox:
		test := func() { b.Page.testFrom(b.Side) }
		return notice.Body(
			app.P().Text(text.TestMisplaced.String()),
			&ui.Button{Icon: "play", Label: text.TestIt.String(), OnClick: test},
			downloadNote(b.Download),
		)
	}
	return app.Text("")
}

// faultWithPlace draws an error, and under it the line with the place marked.
func faultWithPlace(f *contest.Fault) app.UI {
	if f == nil {
		return app.Text("")
	}
	place := app.P().Class("contest-place", "code").Aria("hidden", true).Body(
		app.Span().Text(text.Number(f.Line)),
		app.Code().Body(app.Text(f.Before), app.Mark().Text(f.At), app.Text(f.After)),
	)
	return app.Div().Class("contest-fault").Body(ui.Fault(text.Fault(f.Err)), ui.If(f.Line > 0, place))
}

func (b *textBox) exampleButton() app.UI {
	label, show := text.ContestExample, (*contest.State).ShowExample
	if b.Side == contest.Output {
		label, show = text.ContestTryMistake, (*contest.State).ShowMistake
	}
	click := func() {
		b.Page.send(show)
		b.Page.afterDrawing(browser.KeepFocus, b.id()+"-file")
	}
	return ui.If(b.OffersExample, &ui.Button{Icon: "hint", Label: label.String(), OnClick: click})
}

func (b *textBox) bringBackButton() app.UI {
	button := app.Button().Type("button").Class("button").Aria("label", b.about(text.ContestRestore)).OnClick(b.bringBack).
		Body(ui.Icon("undo"), app.Text(text.ContestRestore.String()))
	return ui.If(len(b.Box.Earlier) > 0, button)
}

func (b *textBox) bringBack(app.Context, app.Event) {
	b.Page.send(func(s *contest.State) { s.BringBack(b.Side) })
	b.Page.afterDrawing(browser.KeepFocus, b.id())
}

func (b *textBox) downloadButton() app.UI {
	download := func() { browser.Download(b.Box.Name, plainText, b.Box.Data) }
	return ui.If(b.Box.Origin == contest.Generated, &ui.Button{Icon: "download", Label: text.ContestDownloadInput.String(), OnClick: download})
}
