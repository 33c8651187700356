package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// Past maxEditable bytes a text stays in Go and the page shows its start, since
// a browser takes seconds to lay out megabytes.
const (
	maxEditable  = 32 << 10
	previewLines = 100
	previewSize  = 4 << 10
)

type origin int

const (
	fromUser origin = iota
	fromExample
	fromGenerator
)

// content is what a box holds.
type content struct {
	data   []byte // what the judge reads
	name   string // of its file, if any
	origin origin
	shown  string
}

func newContent(data []byte, name string, from origin) content {
	c := content{data: data, name: name, origin: from}
	if c.large() {
		c.shown, _ = desk.Preview(data, previewLines, previewSize)
	} else {
		c.shown = desk.Display(data)
	}
	return c
}

func (c content) large() bool { return len(c.data) > maxEditable }

// empty is false for an empty file, which is a program's way to print nothing.
func (c content) empty() bool { return len(c.data) == 0 && c.name == "" }

// A box takes a text: typed, pasted, dropped or picked.
type box struct {
	id          string
	title, hint *text.Sentence
	changed     func(typing bool)

	content
	displaced content       // the user's own, which one click replaced
	refusal   func() string // a function so that it follows the language
	version   int           // keeps a slow file from landing on newer text
	aimedAt   bool          // by a file being dragged
}

func (b *box) set(c content, typing bool) {
	if c.origin == fromUser && !c.empty() {
		b.displaced = content{}
	}
	b.content, b.refusal = c, nil
	b.version++
	b.changed(typing)
}

// displace is set for what the user did not write, and may want undone.
func (b *box) displace(c content) {
	if b.origin == fromUser && !b.empty() {
		b.displaced = b.content
	}
	b.set(c, false)
}

func (b *box) edit(value string) {
	if b.admits(len(value), "") {
		oneKey := max(len(value)-len(b.shown), len(b.shown)-len(value)) == 1
		b.set(newContent([]byte(value), "", fromUser), oneKey && value != "")
	}
}

// intercept takes a large insertion before the browser puts it in the field.
// Any paste replaces a large text, as there is no caret in what is not shown.
func (b *box) intercept(e browser.Event) {
	in, ok := e.Insertion()
	if !ok || !b.large() && in.Size <= maxEditable {
		return
	}
	e.PreventDefault()
	if !b.admits(in.Size, "") {
		return
	}
	before, inserted, after := in.Read()
	if b.large() {
		before, after = "", ""
	}
	b.edit(before + inserted + after)
}

func (b *box) open(file browser.File) {
	if !b.admits(file.Size, file.Name) {
		return
	}
	b.version++
	version := b.version
	file.Read(func(data []byte, err error) {
		switch {
		case version != b.version:
		case err != nil:
			b.refuse(func() string { return text.ContestUnreadable.With(file.Name) })
		default:
			b.set(newContent(data, file.Name, fromUser), false)
		}
	})
}

// admits refuses a text that is over the limit.
func (b *box) admits(size int, name string) bool {
	if size > desk.MaxSize {
		b.refuse(func() string { return text.ContestTooLarge.With(caption(name, size), text.ContestSize(desk.MaxSize)) })
	}
	return size <= desk.MaxSize
}

func (b *box) refuse(words func() string) {
	b.refusal = words
	dom.AfterDraw(func() { browser.Reveal(b.id + "-remarks") })
}

func caption(name string, size int) string {
	if name == "" {
		name = text.ContestPasted.String()
	}
	return name + " (" + text.ContestSize(size) + ")"
}

// render draws the box's card, with what the judge had to say of its text.
func (b *box) render(r remarks, offer dom.Node) *dom.Element {
	refusal := ""
	if b.refusal != nil {
		refusal = b.refusal()
	}
	return dom.El("section.card.contest-box",
		dom.El("div.contest-head", dom.El("h2").ID(b.id+"-title").Text(b.title.String()), b.picker(), b.clearButton()),
		b.field(r.fault != nil),
		dom.El("div.contest-remarks", parts.Fault(refusal), b.fileNote(), r.render()).ID(b.id+"-remarks"),
		dom.El("div.row.contest-offers", b.restoreButton(), offer),
	).ID(b.id+"-card").Class("aimed-at", b.aimedAt)
}

func (b *box) field(invalid bool) dom.Node {
	return dom.El("textarea.code").ID(b.id).Value(b.shown).Input(b.edit).
		On("paste", b.intercept).On("beforeinput", b.intercept).
		Attr("aria-labelledby", b.id+"-title").Attr("aria-describedby", b.id+"-remarks").Bool("aria-invalid", invalid).
		Attr("placeholder", b.hint.String()).Flag("readonly", b.large()).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").Bool("spellcheck", false)
}

func (b *box) fileNote() dom.Node {
	switch {
	case b.large():
		return parts.Note(text.Labelled.With(caption(b.name, len(b.data)), text.ContestOnlyStart.String()))
	case b.name != "":
		return parts.Note(caption(b.name, len(b.data)))
	}
	return nil
}

// about names a control that each box has.
func (b *box) about(action text.Sentence) string {
	return text.Labelled.With(action.String(), b.title.String())
}

// picker accepts any file, since test data goes by every extension.
func (b *box) picker() dom.Node {
	field := dom.El("input.unseen").ID(b.id+"-file").Attr("type", "file").Label(b.about(text.ContestOpenFile))
	field.On("change", func(e browser.Event) {
		if file, ok := e.File(); ok {
			b.open(file)
		}
	})
	return dom.El("label.button.contest-picker", parts.Icon("upload"), dom.El("span").Text(text.ContestOpenFile.String()), field)
}

func (b *box) clearButton() dom.Node {
	return parts.IconButton("close", b.about(text.ContestClear), parts.When(!b.empty(), func() { b.displace(content{}) }))
}

func (b *box) restoreButton() dom.Node {
	if b.displaced.empty() {
		return nil
	}
	return parts.Button("undo", text.ContestRestore.String(), func() {
		b.set(b.displaced, false)
		browser.Focus(b.id)
	}).Label(b.about(text.ContestRestore))
}

// listenForFiles takes a file dropped anywhere, where the browser would leave
// the page to show it. It is the input unless it lands on the output's card.
func (p *Page) listenForFiles() {
	aim := func(e browser.Event, held bool) *box {
		onOutput := e.Within("#" + p.output.id + "-card")
		p.input.aimedAt, p.output.aimedAt = held && !onOutput, held && onOutput
		if onOutput {
			return &p.output
		}
		return &p.input
	}
	browser.Listen("dragover", func(e browser.Event) {
		if p.shown {
			e.PreventDefault()
			aim(e, true)
		}
	})
	browser.Listen("dragleave", func(e browser.Event) { aim(e, false) })
	browser.Listen("drop", func(e browser.Event) {
		target := aim(e, false)
		if file, ok := e.File(); ok && p.shown {
			e.PreventDefault()
			target.open(file)
		}
	})
}
