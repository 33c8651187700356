// Package parts draws what several pages use. web/style/parts.css styles it.
package parts

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// Icon draws one of web/style/icons.css, or nothing for "".
func Icon(name string) dom.Node {
	return dom.If(name != "", dom.El("span.icon.icon-"+name).Decorative())
}

// Button draws a button. A nil click disables it, but leaves it the keyboard's focus.
func Button(icon, label string, click func()) *dom.Element {
	return Clickable(dom.El("button.button", Icon(icon), dom.El("span").Text(label)), click)
}

// IconButton draws a button whose label shows only as a tooltip.
func IconButton(icon, label string, click func()) *dom.Element {
	return Clickable(dom.El("button.button.icon-only", Icon(icon)), click).Label(label).Attr("title", label)
}

// Clickable gives any button element the behaviour of [Button].
func Clickable(button *dom.Element, click func()) *dom.Element {
	button.Attr("type", "button")
	if click == nil {
		// It keeps a handler, or every later one would be bound again when it is enabled.
		button.Bool("aria-disabled", true)
		click = func() {}
	}
	return button.Click(click)
}

// Link makes an "a" element call follow, unless the click asks for a new tab.
func Link(a *dom.Element, href string, follow func()) *dom.Element {
	return a.Attr("href", href).On("click", func(click browser.Event) {
		if !click.Command() && !click.Shift() {
			click.PreventDefault()
			follow()
		}
	})
}

// Pictured draws a button that shows a picture of what its label says.
func Pictured(selector, label string, picture ...dom.Node) *dom.Element {
	return dom.El(selector, dom.El("span.unseen").Text(label), dom.El("span.picture", picture...).Decorative())
}

// When returns click, or nil to disable a button.
func When(enabled bool, click func()) func() {
	if !enabled {
		return nil
	}
	return click
}

// An Option is one choice of a [Select] or a [Switch].
type Option struct{ Value, Label string }

// Select draws a menu. Name it with [Field] or Label.
func Select(id, value string, options []Option, choose func(value string)) *dom.Element {
	return dom.El("select", dom.Each(options, func(_ int, o Option) dom.Node {
		return dom.El("option").Attr("value", o.Value).Text(o.Label)
	})).ID(id).Value(value).On("change", func(e browser.Event) { choose(e.Value()) })
}

// Switch draws a few choices side by side.
func Switch(label, value string, options []Option, choose func(value string)) *dom.Element {
	return dom.El("div.switch", dom.Each(options, func(_ int, o Option) dom.Node {
		return Clickable(dom.El("button").Text(o.Label), func() { choose(o.Value) }).Bool("aria-pressed", o.Value == value)
	})).Role("group").Label(label)
}

// TextBox draws a one-line field for codes, which no keyboard should correct.
func TextBox(id, value string, change func(value string)) *dom.Element {
	return dom.El("input.code").ID(id).Value(value).Input(change).Attr("type", "text").
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Bool("spellcheck", false)
}

// Field puts a label above a control.
func Field(label string, control dom.Node) *dom.Element {
	return dom.El("label.field", dom.El("span").Text(label), control)
}

// Fault draws an error beside its cause, or nothing for "".
func Fault(message string) dom.Node {
	return dom.If(message != "", dom.El("p.fault").Role("alert").Text(message))
}

// Card draws a titled section.
func Card(title string, children ...dom.Node) *dom.Element {
	return dom.El("section.card", dom.El("h2").Text(title)).Add(children...)
}

// Row lays things side by side, wrapping as needed.
func Row(children ...dom.Node) *dom.Element { return dom.El("div.row", children...) }

// Note draws a quiet sentence.
func Note(words string) *dom.Element { return dom.El("p.note").Text(words) }

// Pager turns pages, counted from 0. It draws nothing for a single page.
func Pager(page, pages int, turn func(page int)) dom.Node {
	if pages <= 1 {
		return nil
	}
	return dom.El("div.pager",
		IconButton("back", text.PreviousPage.String(), When(page > 0, func() { turn(page - 1) })),
		dom.El("span").Text(text.PageOf.Of(page+1, pages)),
		IconButton("forward", text.NextPage.String(), When(page < pages-1, func() { turn(page + 1) })),
	)
}
