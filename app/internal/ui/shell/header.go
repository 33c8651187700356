package shell

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

var pageNames = map[link.Page]text.Sentence{
	link.Daily:    text.DailyTab,
	link.Learn:    text.LearnTab,
	link.Practice: text.PracticeTitle,
	link.Contest:  text.ContestTab,
	link.Explore:  text.ExploreTab,
	link.Results:  text.ResultsTab,
}

func pageName(route link.Page) string {
	if kind, ok := kinds.Named(string(route)); ok {
		return text.WordsOf(kind).Tab.String()
	}
	return pageNames[route].String()
}

// tabs has the first puzzle first, and the others after Learn.
var tabs = slices.Concat(
	link.GamePages()[:1],
	[]link.Page{link.Daily, link.Learn},
	link.GamePages()[1:],
	[]link.Page{link.Contest, link.Explore},
)

// header must keep the shape of the still one in index.html. It also keeps the
// document's title and language in step.
type header struct {
	app.Compo
	Route    link.Page
	Language text.Language
	FullPage string // in a frame on someone else's page, a link to this takes the header's place
	Shell    *Shell
}

func (h *header) OnUpdate(app.Context) {
	title := text.AppName.String()
	if h.Route != tabs[0] {
		title = pageName(h.Route) + " · " + title
	}
	browser.Describe(title, string(h.Language))
}

func (h *header) Render() app.UI {
	logo := app.Span().Class("logo").Aria("hidden", true)
	if h.FullPage != "" {
		return app.Header().Class("full-page").Body(
			app.A().Href(h.FullPage).Target("_blank").Rel("noopener").Body(logo, app.Text(text.OpenFullPage.String())),
		)
	}
	results := text.ResultsTab.String()
	return app.Header().Body(
		app.P().Class("brand").Body(logo, app.Span().Text(text.AppName.String())),
		app.Nav().Aria("label", text.PagesLabel.String()).Body(app.Range(tabs).Slice(func(i int) app.UI {
			return h.tab(tabs[i]).Text(pageName(tabs[i]))
		})),
		app.Div().Class("corner").Body(
			h.tab(link.Results).Class("corner-button").Aria("label", results).Title(results).Body(ui.Icon("chart")),
			app.Span().Class("corner-button").Body(ui.Icon("globe"), h.languageMenu()),
		),
	)
}

func (h *header) tab(route link.Page) app.HTMLA {
	a := app.A().ID("tab-"+string(route)).Href(link.Address{Page: route}.String()).DataSet("tab", string(route))
	// Practice has no tab of its own.
	if route == h.Route || route == link.Learn && h.Route == link.Practice {
		a.Aria("current", "page")
	}
	return a
}

func (h *header) languageMenu() app.UI {
	var options []ui.Option
	for _, language := range text.Languages {
		options = append(options, ui.Option{Value: string(language), Label: language.Name()})
	}
	return &ui.Select{
		ID: "language", Label: text.LanguageMenu.String(), Options: options, Value: string(h.Language),
		OnChoose: func(language string) { h.Shell.speak(text.Language(language)) },
	}
}
