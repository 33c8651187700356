package view

import (
	"magicboard/app/internal/explore"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
)

// A Figure is one view in another page. It keeps its own state, and has nothing
// to do with the address or the reader's games.
type Figure struct {
	viewer
	keys string
}

// NewFigure returns the view with some keys of docs/explore.md, such as
// "view=digits&map=212456". The id begins those of its elements.
func NewFigure(f *frame.Frame, id, keys string) *Figure {
	return &Figure{viewer{frame: f, id: id, owner: nobody{}}, keys}
}

// Open works the view out, the first time. Keys that cannot be read raise the page's alert.
func (f *Figure) Open() {
	if f.view != nil {
		return
	}
	a, _ := link.Read(link.Address{Page: link.Explore}.String() + "?" + f.keys)
	var err error
	if f.view, err = explore.Read(a, explore.NoSecrets); err != nil {
		f.frame.Fault(worded(err))
	}
}

// Stop ends whatever moves, for when the figure leaves the document.
func (f *Figure) Stop() { f.stop() }

// Render returns the figure's component, or nil before it is opened.
func (f *Figure) Render() dom.Node {
	if f.view == nil {
		return nil
	}
	return dom.Component(figureView{f.view, f.setting(inProse)})
}

type figureView struct {
	view explore.View
	set  setting
}

func (c figureView) Render() *dom.Element {
	open := dom.El("a.explore-open").Text(text.ExploreOpen.String())
	return dom.El("div.explore.explore-figure", c.set.placed(c.view), c.set.to.frame.Link(open, explore.Address(c.view).String())).ID(c.set.to.id)
}

// nobody owns a viewer that has no address and no games.
type nobody struct{}

func (nobody) changed(explore.View)    {}
func (nobody) secret(game.Puzzle) bool { return false }
func (nobody) resume(game.Puzzle)      {}
func (nobody) reveal(game.Puzzle)      {}
