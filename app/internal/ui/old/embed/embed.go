// Package embed gives the line of HTML that puts a game or a view in another page.
package embed

import (
	"html"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// fragmentAlone returns the link that shows a game or a view with no page around it.
func fragmentAlone(fragment string) string {
	a, _ := link.Read(fragment) // the page wrote it
	return a.With("embed", "1").String()
}

// line returns the iframe for a whole link.
func line(url, title string) string {
	return `<iframe src="` + html.EscapeString(url) + `" title="` + html.EscapeString(title) +
		`" width="720" height="600" style="max-width:100%;border:0" loading="lazy"></iframe>`
}

// An Offer is a button that copies the line, and then shows it.
type Offer struct {
	ID    string // of the field that shows it
	given given
}

// given is the line that was last asked for.
type given struct {
	fragment, line string
	copied         bool
}

// Node returns the offer's component for a fragment. A line for another fragment is not shown.
func (o *Offer) Node(fragment string) dom.Node {
	if o.given.fragment != fragment {
		return dom.Component(view{o, given{fragment: fragment}})
	}
	return dom.Component(view{o, o.given})
}

func (o *Offer) give(fragment string) {
	o.given = given{fragment: fragment, line: line(browser.URL(fragmentAlone(fragment)), text.AppName.String())}
	browser.Copy(dom.Context, o.given.line, func(ok bool) { o.given.copied = ok })
	dom.AfterDraw(func() { browser.SelectAll(o.ID) })
}

type view struct {
	to *Offer
	given
}

func (c view) Render() *dom.Element {
	label := text.EmbedLine
	if c.copied {
		label = text.EmbedCopied
	}
	field := dom.El("textarea.code").ID(c.to.ID).Value(c.line).Flag("readonly", true).Int("rows", 3)
	return dom.El("div.embed-offer",
		parts.Button("embed", text.Embed.String(), func() { c.to.give(c.fragment) }),
		dom.If(c.line != "", parts.Field(label.String(), field)))
}
