package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// boxes is indexed by contest.Side.
var boxes = [...]struct {
	id          string
	title, hint text.Sentence
}{
	{"contest-input", text.ContestInput, text.ContestInputHint},
	{"contest-output", text.ContestOutput, text.ContestOutputHint},
}

// A boxCard is one of the two texts, with what the judge had to say of it.
type boxCard struct {
	to              *Page
	side            contest.Side
	box             contest.Box
	remarks         remarks
	aimedAt, unkept bool
	offersExample   bool
	strict          bool
}

func (p *Page) boxCard(side contest.Side) boxCard {
	return boxCard{to: p, side: side, box: p.state.Boxes[side], aimedAt: p.aimedAt[side], unkept: p.unkept[side]}
}

func (p *Page) inputCard() dom.Node {
	v := p.boxCard(contest.Input)
	if a := p.state.Answer; a != nil {
		v.remarks = remarks{a.Fault, a.Notes}
	}
	v.offersExample = p.state.Choice.Refusal() == nil
	return dom.Component(v)
}

func (p *Page) outputCard() dom.Node {
	v := p.boxCard(contest.Output)
	if c := p.state.Check; c != nil {
		v.remarks = remarks{c.Fault, c.Notes}
	}
	v.offersExample, v.strict = p.state.CanShowMistake(), p.state.Choice.Strict
	return dom.Component(v)
}

func (v boxCard) id() string { return boxes[v.side].id }

func (v boxCard) Render() *dom.Element {
	picker := parts.FilePicker(v.id()+"-file", text.ContestOpenFile.String(), v.about(text.ContestOpenFile), func(f browser.File) { v.to.openFile(v.side, f) })
	clear := parts.IconButton("close", v.about(text.ContestClear), parts.When(!v.box.Empty(), func() {
		v.to.send(func(s *contest.State) { s.Clear(v.side) })
	}))
	return dom.El("section.card.contest-box",
		dom.El("div.contest-head", dom.El("h2").ID(v.id()+"-title").Text(boxes[v.side].title.String()), picker, clear),
		v.field(),
		dom.El("div.contest-remarks", parts.Fault(v.refusal()), v.fileNote(), dom.If(v.unkept, parts.Note(text.ContestUnkept.String())), v.remarks.render()).ID(v.id()+"-remarks"),
		dom.El("div.row.contest-offers", v.exampleButton(), v.bringBackButton(), v.downloadButton()),
		v.strictChoice(),
	).ID(v.id()+"-card").Class("aimed-at", v.aimedAt)
}

func (v boxCard) field() dom.Node {
	intercept := func(e browser.Event) { v.to.intercept(v.side, e) }
	return dom.El("textarea.code").ID(v.id()).Value(v.box.Shown).
		Input(func(value string) { v.to.send(func(s *contest.State) { s.Edit(v.side, value) }) }).
		On("paste", intercept).On("beforeinput", intercept).
		Attr("aria-labelledby", v.id()+"-title").Attr("aria-describedby", v.id()+"-remarks").Bool("aria-invalid", v.remarks.fault != nil).
		Attr("placeholder", boxes[v.side].hint.String()).Flag("readonly", v.box.Large()).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").Bool("spellcheck", false)
}

func (v boxCard) refusal() string {
	switch r := v.box.Refusal; {
	case r.Unreadable:
		return text.ContestUnreadable.With(r.Name)
	case r.Size > 0:
		return text.ContestTooLarge.With(caption(r.Name, r.Size), text.ContestSize(contest.MaxSize))
	}
	return ""
}

func (v boxCard) fileNote() dom.Node {
	switch b := v.box; {
	case b.Large():
		return parts.Note(text.Labelled.With(caption(b.Name, len(b.Data)), text.ContestOnlyStart.String()))
	case b.Name != "":
		return parts.Note(caption(b.Name, len(b.Data)))
	}
	return nil
}

func caption(name string, size int) string {
	if name == "" {
		name = text.ContestPasted.String()
	}
	return name + " (" + text.ContestSize(size) + ")"
}

// about names a control that each box has.
func (v boxCard) about(action text.Sentence) string {
	return text.Labelled.With(action.String(), boxes[v.side].title.String())
}

func (v boxCard) exampleButton() dom.Node {
	label, show := text.ContestExample, (*contest.State).ShowExample
	if v.side == contest.Output {
		label, show = text.ContestTryMistake, (*contest.State).ShowMistake
	}
	return dom.If(v.offersExample, parts.Button("hint", label.String(), func() {
		v.to.send(show)
		dom.AfterDraw(func() { browser.KeepFocus(v.id() + "-file") })
	}))
}

func (v boxCard) bringBackButton() dom.Node {
	return dom.If(len(v.box.Earlier) > 0, parts.Button("undo", text.ContestRestore.String(), func() {
		v.to.send(func(s *contest.State) { s.BringBack(v.side) })
		dom.AfterDraw(func() { browser.KeepFocus(v.id()) })
	}).Label(v.about(text.ContestRestore)))
}

func (v boxCard) downloadButton() dom.Node {
	return dom.If(v.box.Origin == contest.Generated, parts.Button("download", text.ContestDownloadInput.String(), func() {
		browser.Download(v.box.Name, plainText, v.box.Data)
	}))
}

func (v boxCard) strictChoice() dom.Node {
	shown := v.side == contest.Output && (v.strict || !v.box.Empty())
	return dom.If(shown, tick(text.ContestStrict.String(), v.strict, func() {
		v.to.choose(func(c *contest.Choice) { c.Strict = !c.Strict })
	}))
}

func tick(label string, checked bool, toggle func()) dom.Node {
	field := dom.El("input").Attr("type", "checkbox").Flag("checked", checked).On("change", func(browser.Event) { toggle() })
	return dom.El("label.contest-tick", field, dom.Text(label))
}
