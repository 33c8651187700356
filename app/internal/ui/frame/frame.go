// Package frame is what every page shares: the address, the alert and the
// screen reader's announcements.
package frame

import (
	"strings"

	"magicboard/app/internal/attempt"
	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A Page lives as long as the app does, so it keeps its state while another is shown.
type Page interface {
	// Open is called when the address comes to this page, or changes within it.
	Open(link.Address)
	// Leave is called when the address goes to another page.
	Leave()
	// Render runs after each event, and only hands a component its inputs.
	Render() dom.Node
}

// A Keyed page hears the keys that are pressed outside fields.
type Keyed interface{ Key(browser.Event) }

// A Frame routes the address to its page.
type Frame struct {
	pages    []Page
	routes   map[link.Page]Page
	shown    link.Page
	history  *browser.History
	embedded bool

	alert        func() string
	announcement announcement
}

// New returns a frame that follows Back, Forward and an edited address.
func New() *Frame {
	f := &Frame{routes: map[link.Page]Page{}}
	f.history = browser.NewHistory(f.Route)
	address, _ := link.Read(f.Entry().Fragment)
	f.embedded = address.Get("embed") == "1"
	return f
}

// Add gives routes their page.
func (f *Frame) Add(p Page, routes ...link.Page) {
	f.pages = append(f.pages, p)
	for _, route := range routes {
		f.routes[route] = p
	}
}

// Pages returns every page, always in one order.
func (f *Frame) Pages() []Page { return f.pages }

// Shown returns the present route and its page.
func (f *Frame) Shown() (link.Page, Page) { return f.shown, f.routes[f.shown] }

// Entry returns the present history entry.
func (f *Frame) Entry() browser.Entry { return f.history.Current() }

// Embedded reports whether the page is shown alone, for a frame in another page.
func (f *Frame) Embedded() bool { return f.embedded }

// FullPage returns the present fragment as it would be outside a frame.
func (f *Frame) FullPage() string {
	address, _ := link.Read(f.Entry().Fragment)
	return address.With("embed", "").String()
}

// Route opens the page that the address names.
func (f *Frame) Route() {
	f.alert = nil
	entry := f.Entry()
	address, err := link.Read(entry.Fragment)
	if previous, ok := f.routes[f.shown]; ok && f.shown != address.Page {
		previous.Leave()
		dom.AfterDraw(browser.ScrollToTop)
	}
	f.shown = address.Page
	f.routes[f.shown].Open(address)
	if err != nil {
		// The address stays as it was typed, to be mended.
		f.history.Replace(entry)
		f.Fault(err)
	}
}

// Visit goes to a fragment, as following a link does.
func (f *Frame) Visit(fragment string) { f.Enter(browser.Entry{Fragment: fragment}) }

// Enter goes to a history entry, unless the page is there already.
func (f *Frame) Enter(e browser.Entry) {
	if now := f.Entry(); e.Fragment != now.Fragment || e.Note != "" && e.Note != now.Note {
		f.write(e, true)
		f.Route()
	}
}

// Push adds a history entry for what the page shows already.
func (f *Frame) Push(e browser.Entry) { f.locate(e, true) }

// Follow keeps the address in step with the page, and adds no history entry.
func (f *Frame) Follow(e browser.Entry) { f.locate(e, false) }

// locate lets a page go from one of its routes to another.
func (f *Frame) locate(e browser.Entry, push bool) {
	route, _, _ := strings.Cut(strings.TrimPrefix(e.Fragment, "#/"), "?")
	if f.routes[link.Page(route)] == f.routes[f.shown] {
		f.shown = link.Page(route)
	}
	f.write(e, push)
}

// write adds no entry in a frame, whose history is its host's too.
func (f *Frame) write(e browser.Entry, push bool) {
	if f.embedded {
		address, _ := link.Read(e.Fragment)
		e.Fragment, push = address.With("embed", "1").String(), false
	}
	if push {
		f.history.Push(e)
	} else {
		f.history.Replace(e)
	}
}

// Link makes e, an "a" element, lead to a fragment of this site. From a frame,
// another page opens in a new tab.
func (f *Frame) Link(e *dom.Element, fragment string) *dom.Element {
	if f.embedded {
		if address, _ := link.Read(fragment); address.Page != f.shown {
			return e.Attr("href", fragment).Attr("target", "_blank").Attr("rel", "noopener")
		}
	}
	return parts.Link(e, fragment, func() { f.Visit(fragment) })
}

// Resume makes e, an "a" element, open a saved attempt: to go on with it, or for its review.
func (f *Frame) Resume(e *dom.Element, saved attempt.Saved) *dom.Element {
	return parts.Link(e, saved.Puzzle, func() { f.Enter(browser.Entry{Fragment: saved.Puzzle, Note: saved.Note()}) })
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
	if f.announcement.words == words {
		f.announcement.odd = !f.announcement.odd
	}
	f.announcement.words = words
}

// Announcer returns the live region.
func (f *Frame) Announcer() dom.Node { return dom.Watch(&f.announcement) }

// An announcement changes tag when its words come again, so that they are said again.
type announcement struct {
	words string
	odd   bool
}

func (a *announcement) View() dom.View { return *a }

func (a announcement) Render() *dom.Element {
	tag := "p"
	if a.odd {
		tag = "div"
	}
	return dom.El("div.unseen", dom.El(tag).Text(a.words)).ID("announcer").Attr("aria-live", "polite")
}
