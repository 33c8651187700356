// Package editorial explains both contest problems, and each mistake that the
// checker names. Its words are long texts, which must be loaded before it is drawn.
package editorial

import (
	"magicboard/app/internal/browser"
	exploreview "magicboard/app/internal/explore/view"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// Lesson is the value of the Learn page's key "lesson" that opens the editorial.
const Lesson = "programmers"

const contentsID = "contents"

// An Editorial keeps the state of its figures while another page is shown.
type Editorial struct {
	frame   *frame.Frame
	figures map[figure]*exploreview.OldFigure
	ranked  rankView

	section string // that the address names
	visits  int    // calls of Open
	shown   int    // the visit that has been scrolled to
}

// New returns an editorial, and works nothing out until it is opened.
func New(f *frame.Frame) *Editorial {
	e := &Editorial{frame: f, figures: map[figure]*exploreview.OldFigure{}}
	e.ranked = rankView{tiles: "26845731", to: e}
	return e
}

// Open shows the section with the given id, or the top if there is none.
func (e *Editorial) Open(id string) {
	e.section, e.visits = "", e.visits+1
	for _, part := range contents {
		for _, s := range part.sections {
			if id == s.id || id == contentsID {
				e.section = id
			}
			for _, b := range s.blocks {
				if keys, ok := b.(figure); ok && e.figures[keys] == nil {
					e.figures[keys] = exploreview.NewFigure(e.frame, elementID(s.id)+"-figure", string(keys))
					e.figures[keys].Open()
				}
			}
		}
	}
}

// Leave stops whatever moves.
func (e *Editorial) Leave() {
	for _, f := range e.figures {
		f.Stop()
	}
}

// Render must be called outside any component, as the figures change in place.
func (e *Editorial) Render() dom.Node {
	var sections dom.Group
	for _, part := range contents {
		for _, s := range part.sections {
			view := sectionView{id: s.id, title: s.title, current: s.id == e.section, frame: e.frame}
			for _, b := range s.blocks {
				view.blocks = append(view.blocks, b.node(e))
			}
			sections = append(sections, dom.Component(view))
		}
	}
	return dom.Component(article{sections, e.visits, e})
}

// reveal scrolls to the section once for each visit, and takes the keyboard along.
func (e *Editorial) reveal() {
	switch {
	case e.shown == e.visits:
	case e.section == "":
		browser.ScrollToTop()
	default:
		browser.Reveal(elementID(e.section))
		browser.Focus(elementID(e.section))
	}
	e.shown = e.visits
}

func elementID(section string) string { return "editorial-" + section }

func sectionLink(f *frame.Frame, id, words string) *dom.Element {
	return f.Link(dom.El("a").Text(words), link.Address{Page: link.Learn}.With("lesson", Lesson).With("section", id).String())
}

type article struct {
	sections dom.Group
	visit    int
	to       *Editorial
}

func (a article) Render() *dom.Element {
	list := dom.Each(contents, func(_ int, p part) dom.Node {
		return dom.El("div", dom.El("h3").Text(p.title.String()), dom.El("ul", dom.Each(p.sections, func(_ int, s section) dom.Node {
			return dom.El("li", sectionLink(a.to.frame, s.id, s.title.String()))
		})))
	})
	title := text.EditorialContents.String()
	return dom.El("article.editorial",
		dom.El("p").Text(text.EditorialLead.String()),
		dom.El("nav.card", heading(contentsID, title), dom.El("div.editorial-parts", list)).Label(title),
		a.sections,
		parts.Row(a.to.frame.Link(dom.El("a.button").Text(text.EditorialCheck.String()), link.Address{Page: link.Contest}.String())),
	).Drawn(a.to.reveal)
}

func heading(id, title string) dom.Node {
	return dom.El("h2").ID(elementID(id)).Attr("tabindex", "-1").Text(title)
}

type sectionView struct {
	id      string
	title   text.Sentence
	blocks  dom.Group
	current bool
	frame   *frame.Frame
}

func (s sectionView) Render() *dom.Element {
	back := dom.El("p.editorial-back", sectionLink(s.frame, contentsID, text.EditorialToContents.String()))
	return dom.El("section", heading(s.id, s.title.String()), s.blocks, back).Attr("data-section", s.id).Class("current", s.current)
}
