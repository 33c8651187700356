// Package results is the "My results" page.
package results

import (
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
)

// A Page shows what the store holds.
type Page struct {
	frame *frame.Frame
	store *store.Store
}

// New reads nothing until the page is opened.
func New(f *frame.Frame, s *store.Store) *Page { return &Page{frame: f, store: s} }

func (p *Page) Open(link.Address) {}

func (p *Page) Leave() {}

func (p *Page) Render() dom.Node { return dom.El("h1").Text(text.ResultsTab.String()) }
