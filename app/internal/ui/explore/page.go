// Package explore is the page that shows every board and every digit map.
package explore

import (
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
)

// A Page is the Explore page.
type Page struct {
	frame                  *frame.Frame
	boardSeat, relabelSeat frame.Seat
}

// New returns the page, which does no work until it is opened.
func New(f *frame.Frame, boardSeat, relabelSeat frame.Seat) *Page {
	return &Page{frame: f, boardSeat: boardSeat, relabelSeat: relabelSeat}
}

// Open shows the view that the address names.
func (p *Page) Open(link.Address) {}

// Leave stops whatever moves.
func (p *Page) Leave() {}

// Render draws the page.
func (p *Page) Render() dom.Node { return dom.El("h1").Text(text.ExploreTab.String()) }
