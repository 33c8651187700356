// Package frame adapts pages that are not yet components.
package frame

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/old/dom"
)

type Games = ui.Games

type Page interface {
	Open(link.Address)
	Leave()
	Render() dom.Node
}

type Frame struct{ *ui.Frame }

func (f *Frame) Shown() (link.Page, Page) {
	route, page := f.Frame.Shown()
	if a, ok := page.(*adapter); ok {
		return route, a.page
	}
	return route, nil
}

func (f *Frame) Link(e *dom.Element, fragment string) *dom.Element {
	route, _ := f.Shown()
	if address, _ := link.Read(fragment); f.Embedded() && address.Page != route {
		e.Attr("target", "_blank").Attr("rel", "noopener")
	}
	return e.Attr("href", fragment)
}

func (f *Frame) Resume(e *dom.Element, saved attempt.Saved) *dom.Element {
	return e.Attr("href", saved.Puzzle).Attr("data-note", saved.Note())
}

func Add(f *ui.Frame, create func(*Frame) Page, routes ...link.Page) {
	f.Add(&adapter{frame: f, create: create}, routes...)
}

type adapter struct {
	app.Compo
	frame  *ui.Frame
	create func(*Frame) Page
	page   Page
}

func (a *adapter) OnMount(ctx app.Context) {
	dom.Start(ctx)
	a.page = a.create(&Frame{a.frame})
}

func (a *adapter) Open(address link.Address) {
	a.page.Open(address)
	dom.Redraw()
}

func (a *adapter) Leave() { a.page.Leave() }

func (a *adapter) Key(e browser.Event) {
	if keyed, ok := a.page.(ui.Keyed); ok {
		keyed.Key(e)
		dom.Redraw()
	}
}

func (a *adapter) Entry(route link.Page) browser.Entry {
	switch page := a.page.(type) {
	case ui.Resumer:
		return page.Entry(route)
	case interface{ Fragment() string }:
		return browser.Entry{Fragment: page.Fragment()}
	}
	return browser.Entry{Fragment: link.Address{Page: route}.String()}
}

func (a *adapter) Render() app.UI {
	return a.frame.Show(a, func() app.UI { return dom.UI(dom.Watch(a)) })
}

func (a *adapter) View() dom.View { return holder{a.page.Render()} }

type holder struct{ node dom.Node }

func (h holder) Render() *dom.Element { return dom.El("div", h.node).Attr("style", "display:contents") }
