package parts

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// A Copier copies text and says so. Where the clipboard is refused, it shows the
// text to copy by hand.
type Copier struct {
	ID      string // of that field
	copied  bool
	refused string
	stop    func()
}

// Copy must be called from a click.
func (c *Copier) Copy(words string) {
	browser.Copy(dom.Context, words, func(ok bool) {
		c.Reset()
		if !ok {
			c.refused = words
			dom.AfterDraw(func() { browser.SelectAll(c.ID) })
			return
		}
		c.copied = true
		c.stop = browser.After(dom.Context, 3*time.Second, c.Reset)
	})
}

// Reset forgets the last copy, as when its text is out of date.
func (c *Copier) Reset() {
	if c.stop != nil {
		c.stop()
	}
	*c = Copier{ID: c.ID}
}

// Render returns the outcome as a component, which can be a view's input. It
// belongs just after the buttons that copy.
func (c *Copier) Render() dom.Node { return dom.Component(copyOutcome{c.ID, c.refused, c.copied}) }

type copyOutcome struct {
	id, refused string
	copied      bool
}

func (v copyOutcome) Render() *dom.Element {
	status := dom.El("div.copier").Role("status")
	if v.copied {
		status.Add(dom.El("p.toast", Icon("check"), dom.Text(text.Copied.String())))
	}
	if v.refused != "" {
		status.Add(Field(text.CopyByHand.String(), dom.El("textarea.code").ID(v.id).Value(v.refused).Flag("readonly", true).Int("rows", 3)))
	}
	return status
}
