package view

import (
	"magicboard/app/internal/explore"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// A place is where a view is shown. Away from its page it has nothing that leads elsewhere.
type place int

const (
	onPage  place = iota
	alone         // in a frame of another site
	inProse       // as a figure, with no title
)

// A setting is the inputs that every view's components share.
type setting struct {
	to              *viewer // takes the events
	place           place
	playing, saving bool
	back            string // the link to the puzzle in play, if the view is about it
}

func (v *viewer) setting(p place) setting {
	return setting{to: v, place: p, playing: v.ticker.Playing(), saving: v.saving}
}

func (s setting) onPage() bool { return s.place == onPage }

// placed mounts a view. Each kind has a slot of its own, so that none inherits another's elements.
func (s setting) placed(view explore.View) dom.Node {
	slots := make(dom.Group, explore.Kinds)
	slots[view.Kind()] = dom.Component(s.viewOf(view))
	return dom.Group{wideNotice(view), slots}
}

func (s setting) viewOf(view explore.View) dom.View {
	switch v := view.(type) {
	case explore.Distances:
		return distancesView{s, v}
	case explore.Solutions:
		return solutionsView{s, v}
	case explore.Search:
		return searchView{s, v}
	case explore.Digits:
		return digitsView{s, v}
	case explore.Costs:
		return costsView{s, v}
	case explore.Pairs:
		return pairsView{s, v}
	}
	return mapView{s, view.(explore.Map)}
}

// wideNotice says why the board shown is not the one asked for.
func wideNotice(view explore.View) dom.Node {
	s := view.About()
	if s == nil || s.TooWide == "" {
		return nil
	}
	return dom.El("p.explore-notice").Text(text.ExploreTooWide.With(text.PuzzleName(s.TooWide)))
}

// article lays out a view: its title and lead, its picture, and the cards beside that.
func (s setting) article(kind explore.Kind, lead string, picture dom.Node, aside ...dom.Node) *dom.Element {
	title := dom.El("h2").ID(s.to.idOf("title")).Int("tabindex", -1).Text(headings[kind].title.String())
	return dom.El("article.explore-view",
		dom.If(s.place != inProse, dom.El("div.explore-lead", title, dom.If(s.onPage(), dom.El("p").Text(lead)))),
		dom.El("div.explore-picture", picture),
		dom.El("div.explore-aside", aside...),
	).Attr("data-view", kind.String())
}

// linkTo draws a link that looks like a button, on the page only.
func (s setting) linkTo(fragment, icon, label string) dom.Node {
	return dom.If(s.onPage(), s.to.frame.Link(dom.El("a.button", parts.Icon(icon), dom.El("span").Text(label)), fragment))
}

// playButton starts or pauses a search.
func (s setting) playButton(start func()) dom.Node {
	toggle := start
	if s.playing {
		toggle = s.to.ticker.Pause
	}
	return parts.PlayButton(text.ExploreSpread.String(), s.playing, toggle).Class("primary", true)
}

// saveButton offers a picture as a file, on the page only.
func (s setting) saveButton(label text.Sentence, save func()) dom.Node {
	return dom.If(s.onPage(), parts.Button("download", label.String(), parts.When(!s.saving, save)))
}
