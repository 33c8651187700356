// Package contest is the Contest page.
package contest

import (
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
)

// A Page answers, checks and generates contest files.
type Page struct{ frame *frame.Frame }

// New returns the page, which does no work until it is opened.
func New(f *frame.Frame) *Page { return &Page{frame: f} }

// Open implements [frame.Page].
func (p *Page) Open(link.Address) {}

// Leave implements [frame.Page].
func (p *Page) Leave() {}

// Render implements [frame.Page].
func (p *Page) Render() dom.Node { return dom.El("h1").Text(text.ContestTab.String()) }
