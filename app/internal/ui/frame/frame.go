// Package frame is what every page shares: the address, the alert and the
// screen reader's announcements.
package frame

import (
	"magicboard/app/internal/attempt"
	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
)

// A Page lives as long as the app does, so it keeps its state while another is shown.
type Page interface {
	// Open is called when the address comes to this page, or changes within it.
	Open(link.Address)
	// Leave is called when the address goes to another page.
	Leave()
	Render() dom.Node
}

// A Frame routes the address to its page.
type Frame struct {
	pages   map[link.Page]Page
	shown   link.Page
	history *browser.History

	embedded bool

	alert        func() string
	announcement string
	announced    int
}

// New returns a frame that follows Back, Forward and an edited address.
func New() *Frame {
	f := &Frame{pages: map[link.Page]Page{}}
	f.history = browser.NewHistory(f.Route)
	address, _ := link.Read(f.Entry().Fragment)
	f.embedded = address.Get("embed") == "1"
	return f
}

// Add gives a route its page.
func (f *Frame) Add(route link.Page, p Page) { f.pages[route] = p }

// Shown returns the present route and its page.
func (f *Frame) Shown() (link.Page, Page) { return f.shown, f.pages[f.shown] }

// Entry returns the present history entry.
func (f *Frame) Entry() browser.Entry { return f.history.Current() }

// Route opens the page that the address names.
func (f *Frame) Route() {
	f.alert = nil
	entry := f.Entry()
	address, err := link.Read(entry.Fragment)
	if previous, ok := f.pages[f.shown]; ok && f.shown != address.Page {
		previous.Leave()
		dom.AfterDraw(browser.ScrollToTop)
	}
	if f.pages[address.Page] == nil {
		address.Page = link.Board
	}
	f.shown = address.Page
	f.pages[f.shown].Open(address)
	if err != nil {
		// The address stays as it was typed, to be mended.
		f.Follow(entry)
		f.Fault(err)
	}
}

// Visit goes to a fragment, as following a link does.
func (f *Frame) Visit(fragment string) {
	if fragment != f.Entry().Fragment {
		f.history.Push(browser.Entry{Fragment: fragment})
		f.Route()
	}
}

// Resume makes e, an "a" element, open a saved attempt: to go on with it, or for its review.
func (f *Frame) Resume(e *dom.Element, saved attempt.Saved) *dom.Element {
	return e.Attr("href", saved.Puzzle).On("click", func(click browser.Event) {
		if !click.Command() && !click.Shift() {
			click.PreventDefault()
			f.history.Push(browser.Entry{Fragment: saved.Puzzle, Note: saved.Note()})
			f.Route()
		}
	})
}

// Embedded reports whether the page is shown alone, for a frame in another page.
func (f *Frame) Embedded() bool { return f.embedded }

// Push adds a history entry for what the page shows already.
func (f *Frame) Push(e browser.Entry) { f.history.Push(e) }

// Follow keeps the address in step with the page, and adds no history entry.
func (f *Frame) Follow(e browser.Entry) { f.history.Replace(e) }

// Link makes e, an "a" element, lead to a fragment of this site.
func (f *Frame) Link(e *dom.Element, fragment string) *dom.Element {
	return e.Attr("href", fragment).On("click", func(click browser.Event) {
		if !click.Command() && !click.Shift() {
			click.PreventDefault()
			f.Visit(fragment)
		}
	})
}

// Alert shows an error above the page until it is dismissed or the address
// changes. The words are a function so that they follow the language; nil clears it.
func (f *Frame) Alert(words func() string) {
	f.alert = words
	if words != nil {
		dom.AfterDraw(func() { browser.Reveal("alert") })
	}
}

// Fault alerts with the wording of an error.
func (f *Frame) Fault(err error) { f.Alert(func() string { return text.Fault(err) }) }

// AlertText returns the alert, or "".
func (f *Frame) AlertText() string {
	if f.alert == nil {
		return ""
	}
	return f.alert()
}

// Announce has a screen reader say something.
func (f *Frame) Announce(words string) {
	f.announcement = words
	f.announced++
}

// Announcer draws the live region. Its child changes tag with each announcement,
// so the same words twice are said twice.
func (f *Frame) Announcer() dom.Node {
	tag := [...]string{"p", "div"}[f.announced%2]
	return dom.El("div.unseen", dom.El(tag).Text(f.announcement)).ID("announcer").Attr("aria-live", "polite")
}
