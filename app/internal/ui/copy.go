package ui

import (
	"html"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
)

// A Copier copies text for the component that holds it, and says so. Where the
// clipboard is refused, it shows the text to copy by hand.
type Copier struct {
	toast   browser.Timer // runs while "Copied" is shown
	refused string
}

// Copy must be called from a click. ctx is the holder's.
func (c *Copier) Copy(ctx app.Context, words string) {
	browser.Copy(ctx, words, func(ok bool) {
		c.Reset()
		if ok {
			c.toast.Start(ctx, 3*time.Second, func() {})
		} else {
			c.refused = words
		}
	})
}

// Reset forgets the last copy, as when its text is out of date.
func (c *Copier) Reset() {
	c.toast.Stop()
	c.refused = ""
}

// Outcome belongs just after the buttons that copy. The id is that of the field for copying by hand.
func (c *Copier) Outcome(id string) app.UI {
	return app.Div().Class("copier").Role("status").Body(
		app.If(c.toast.Running(), app.P().Class("toast").Body(Icon("check"), app.Text(text.Copied.String()))),
		app.If(c.refused != "", Field(text.CopyByHand.String(), &selectedText{ID: id, Text: c.refused})),
	)
}

// selectedText is a field that appears with its text selected, ready to be copied.
type selectedText struct {
	app.Compo
	ID, Text string
}

func (s *selectedText) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

func (s *selectedText) OnUpdate(app.Context) {
	browser.SetFieldValue(s.JSValue(), s.Text)
	browser.SelectAll(s.ID)
}

func (s *selectedText) Render() app.UI {
	return app.Textarea().ID(s.ID).Class("code").ReadOnly(true).Rows(3)
}

// An EmbedOffer is a button that copies, and then shows, the line of HTML that
// puts a game or a view in another page.
type EmbedOffer struct {
	app.Compo
	ID       string // of the field that shows the line
	Fragment string

	given  string // the fragment whose line was last asked for
	copied bool
	ctx    app.Context
}

func (o *EmbedOffer) OnMount(ctx app.Context) { o.ctx = ctx }

func (o *EmbedOffer) Render() app.UI {
	return app.Div().Class("embed-offer").Body(
		&Button{Icon: "embed", Label: text.Embed.String(), OnClick: o.give},
		o.field(),
	)
}

func (o *EmbedOffer) field() app.UI {
	if o.given != o.Fragment {
		return nil
	}
	label := text.EmbedLine
	if o.copied {
		label = text.EmbedCopied
	}
	return Field(label.String(), &selectedText{ID: o.ID, Text: o.line()})
}

func (o *EmbedOffer) give() {
	o.given, o.copied = o.Fragment, false
	browser.Copy(o.ctx, o.line(), func(ok bool) { o.copied = ok })
}

func (o *EmbedOffer) line() string {
	return iframe(browser.URL(embedded(o.Fragment)), text.AppName.String())
}

// embedded returns the fragment that shows a game or a view with no page around it.
func embedded(fragment string) string {
	address, _ := link.Read(fragment) // the page wrote it
	return address.With("embed", "1").String()
}

func iframe(url, title string) string {
	return `<iframe src="` + html.EscapeString(url) + `" title="` + html.EscapeString(title) +
		`" width="720" height="600" style="max-width:100%;border:0" loading="lazy"></iframe>`
}
