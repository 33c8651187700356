package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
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
