package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

var headings = [explore.Kinds]struct{ tab, title text.Sentence }{
	explore.MapKind:       {text.ExploreMapTab, text.ExploreMapTitle},
	explore.DistancesKind: {text.ExploreDistancesTab, text.ExploreDistancesTitle},
	explore.SolutionsKind: {text.ExploreSolutionsTab, text.ExploreSolutionsTitle},
	explore.SearchKind:    {text.ExploreSearchTab, text.ExploreSearchTitle},
	explore.DigitsKind:    {text.ExploreDigitsTab, text.ExploreDigitsTitle},
	explore.CostsKind:     {text.ExploreCostsTab, text.ExploreCostsTitle},
	explore.PairsKind:     {text.ExplorePairsTab, text.ExplorePairsTitle},
}

// A place is where a view is shown. Away from its page it has nothing that leads elsewhere.
type place int

const (
	onPage  place = iota
	alone         // in a frame of another site
	inProse       // as a figure, with no title
)

// A Setting is what every view's component is given beside its view.
// It is exported because go-app passes on only exported fields.
type Setting struct {
	viewer          *viewer // takes the events
	place           place
	playing, saving bool
	back            browser.Entry // of the game in play, if the view is about it
}

func (v *viewer) setting(p place) Setting {
	return Setting{viewer: v, place: p, playing: v.timer.Running(), saving: v.painting.Running()}
}

func (s Setting) onPage() bool { return s.place == onPage }

func (s Setting) idOf(part string) string { return s.viewer.idOf(part) }

// component returns the one that draws a view.
func (s Setting) component(view explore.View) app.UI {
	switch v := view.(type) {
	case explore.Distances:
		return &distancesView{Setting: s, View: v}
	case explore.Solutions:
		return &solutionsView{Setting: s, View: v}
	case explore.Search:
		return &searchView{Setting: s, View: v}
	case explore.Digits:
		return &digitsView{Setting: s, View: v}
	case explore.Costs:
		return &costsView{Setting: s, View: v}
	case explore.Pairs:
		return &pairsView{Setting: s, View: v}
	}
	return &mapView{Setting: s, View: view.(explore.Map)}
}

// article lays out a view: its title and lead, its picture, and the cards beside that.
func (s Setting) article(kind explore.Kind, lead string, picture, aside []app.UI) app.UI {
	title := app.H2().ID(s.idOf("title")).TabIndex(-1).Text(headings[kind].title.String())
	return app.Article().Class("explore-view").DataSet("view", kind.String()).Body(
		app.If(s.place != inProse, app.Div().Class("explore-lead").Body(title, app.If(s.onPage(), app.P().Text(lead)))),
		app.Div().Class("explore-picture").Body(picture...),
		app.Div().Class("explore-aside").Body(aside...),
	)
}

// linkTo draws a link that looks like a button, on the page only.
func (s Setting) linkTo(fragment, icon, label string) app.UI {
	return ui.If(s.onPage(), s.viewer.frame.Link(fragment).Class("button").Body(ui.Icon(icon), app.Span().Text(label)))
}

// playButton starts or pauses a search.
func (s Setting) playButton(start func()) app.UI {
	button := ui.PlayButton(text.ExploreSpread.String(), s.playing, func() {
		if s.viewer.timer.Running() {
			s.viewer.timer.Stop()
		} else {
			start()
		}
	})
	button.Class = "primary"
	return button
}

// saveButton offers a picture as a file, on the page only.
func (s Setting) saveButton(label text.Sentence, save func()) app.UI {
	return ui.If(s.onPage(), &ui.Button{Icon: "download", Label: label.String(), Disabled: s.saving, OnClick: save})
}
