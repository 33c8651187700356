package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
)

// A Page is the component of one tab. It stays mounted while another is shown,
// so it keeps its state and its work goes on. Its Render returns [Frame.Show].
//
// The frame redraws a page after each call of its methods, which all come after OnMount.
type Page interface {
	app.Composer
	// Open is called when the address comes to this page, or changes within it.
	Open(link.Address)
	// Leave is called when the address goes to another page.
	Leave()
}

// A Keyed page hears the keys that are pressed outside fields.
type Keyed interface{ Key(browser.Event) }

// A Resumer is a page whose tab leads back to where it was left.
type Resumer interface {
	Entry(route link.Page) browser.Entry
}

// History is the tab's history. [browser.History] is the real one.
type History interface {
	Current() browser.Entry
	Push(browser.Entry)
	Replace(browser.Entry)
}

// A Frame is what every page shares: it routes the address to its page, and
// holds the alert and the screen reader's announcements.
type Frame struct {
	// Announcer is for the shell to mount.
	Announcer Announcer

	embedded bool
	pages    []Page
	routes   map[link.Page]Page

	shell   app.Context
	history History
	shown   link.Page // "" until the first Route
	alert   func() string
}

// NewFrame returns the frame of a visit that begins at a fragment.
func NewFrame(fragment string) *Frame {
	address, _ := link.Read(fragment)
	return &Frame{embedded: address.Get("embed") == "1", routes: map[link.Page]Page{}}
}

// Add gives routes their page.
func (f *Frame) Add(p Page, routes ...link.Page) {
	f.pages = append(f.pages, p)
	for _, route := range routes {
		f.routes[route] = p
	}
}

// Start is called once the shell is mounted, with its context.
func (f *Frame) Start(shell app.Context, history History) { f.shell, f.history = shell, history }

func (f *Frame) redrawShell() { f.shell.Dispatch(nil) }

// Pages returns every page, always in one order.
func (f *Frame) Pages() []Page { return f.pages }

// Shown returns the present route and its page.
func (f *Frame) Shown() (link.Page, Page) { return f.shown, f.routes[f.shown] }

// Shows reports whether the address is at one of a page's routes.
func (f *Frame) Shows(p Page) bool { return f.routes[f.shown] == p }

// Show draws a page's content if the address is at that page, and otherwise nothing.
// A change of language mounts the content afresh, since go-app would not redraw a
// part whose fields are the same. So what must last belongs to the page, not to its parts.
func (f *Frame) Show(p Page, content func() app.UI) app.UI {
	if !f.Shows(p) {
		return app.Div().Hidden(true)
	}
	return Slot(slices.Index(text.Languages[:], text.Current()), content())
}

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
	entry := f.Entry()
	address, err := link.Read(entry.Fragment)
	left, previous := f.Shown()
	next := f.routes[address.Page]

	// The redrawing is queued first, so that whatever a page defers comes after it.
	f.Alert(nil)
	next.Update()
	if previous != nil && left != address.Page {
		previous.Update()
		previous.Leave()
		f.shell.Defer(func(app.Context) { browser.ScrollToTop() })
	}
	f.shown = address.Page
	next.Open(address)
	f.redrawShell()

	if err != nil {
		// The address stays as it was typed, to be mended.
		f.history.Replace(entry)
		f.Fault(err)
	}
}

// Visit goes to a fragment, as following a link does.
func (f *Frame) Visit(fragment string) { f.Enter(browser.Entry{Fragment: fragment}) }

// VisitTab goes to a route, as its page was left.
func (f *Frame) VisitTab(route link.Page) {
	if page, ok := f.routes[route].(Resumer); ok {
		f.Enter(page.Entry(route))
	} else {
		f.Visit(link.Address{Page: route}.String())
	}
}

// Enter goes to a history entry, unless the page is there already.
func (f *Frame) Enter(e browser.Entry) {
	now := f.Entry()
	otherNote := e.Note != "" && e.Note != now.Note
	if e.Fragment != now.Fragment || otherNote {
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
	name, _, _ := strings.Cut(strings.TrimPrefix(e.Fragment, "#/"), "?")
	route := link.Page(name)
	if route != f.shown && f.Shows(f.routes[route]) {
		f.shown = route
		f.redrawShell()
	}
	f.write(e, push)
}

// write adds no entry in a frame, whose history is its host's too.
func (f *Frame) write(e browser.Entry, push bool) {
	switch {
	case f.embedded:
		address, _ := link.Read(e.Fragment)
		e.Fragment = address.With("embed", "1").String()
		f.history.Replace(e)
		f.redrawShell() // its link to the full page follows the address
	case push:
		f.history.Push(e)
	default:
		f.history.Replace(e)
	}
}

// Link begins a link to a fragment of this site. The shell hears its click. From
// a frame, another page opens in a new tab.
func (f *Frame) Link(fragment string) app.HTMLA {
	a := app.A().Href(fragment)
	if !f.embedded {
		return a
	}
	if address, _ := link.Read(fragment); address.Page != f.shown {
		a.Target("_blank").Rel("noopener")
	}
	return a
}

// EntryLink begins a link to a history entry, such as that of a saved attempt.
func (f *Frame) EntryLink(e browser.Entry) app.HTMLA {
	return f.Link(e.Fragment).DataSet("note", e.Note)
}

// Alert shows an error above the page until it is dismissed or the address
// changes. The words are a function so that they follow the language; nil clears it.
func (f *Frame) Alert(words func() string) {
	if words == nil && f.alert == nil {
		return
	}
	f.alert = words
	f.redrawShell()
	if words != nil {
		f.shell.Defer(func(app.Context) { browser.Reveal("alert") })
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
func (f *Frame) Announce(words string) { f.Announcer.say(words) }

// An Announcer is the live region.
type Announcer struct {
	app.Compo
	words string
	odd   bool // changes when the same words come again, so that they are said again
}

func (a *Announcer) say(words string) {
	if a.words == words {
		a.odd = !a.odd
	}
	a.words = words
	a.Update()
}

func (a *Announcer) Render() app.UI {
	return app.Div().ID("announcer").Class("unseen").Aria("live", "polite").Body(
		app.If(a.odd, app.Div().Text(a.words)).Else(app.P().Text(a.words)),
	)
}
