package contest

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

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

func (b *box) picker() dom.Node {
	return parts.FilePicker(b.id+"-file", text.ContestOpenFile.String(), b.about(text.ContestOpenFile), b.open)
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
