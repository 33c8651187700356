package ui

import (
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

func pageName(route link.Page) string {
	switch route {
	case link.Relabel:
		return text.RelabelTab.String()
	case link.Contest:
		return text.ContestTab.String()
	case link.Explore:
		return text.ExploreTab.String()
	case link.Results:
		return text.ResultsTab.String()
	}
	return text.BoardTab.String()
}

// header must keep the shape of the still one in index.html.
func (s *shell) header(shown link.Page) dom.Node {
	tab := func(selector string, route link.Page) *dom.Element {
		a := s.frame.Link(dom.El(selector), s.fragmentOf(route)).ID("tab-" + string(route))
		if route == shown {
			a.Attr("aria-current", "page")
		}
		return a
	}
	tabs := dom.Each([]link.Page{link.Board, link.Relabel, link.Contest, link.Explore}, func(_ int, route link.Page) dom.Node {
		return tab("a", route).Text(pageName(route))
	})
	return dom.El("header",
		dom.El("p.brand", dom.El("span.logo").Decorative(), dom.El("span").Text(text.AppName.String())),
		dom.El("nav", tabs).Label(text.PagesLabel.String()),
		dom.El("div.corner",
			tab("a.corner-button", link.Results).Add(parts.Icon("chart")).Label(pageName(link.Results)).Attr("title", pageName(link.Results)),
			s.languageMenu(),
		),
	)
}

// fragmentOf leads back to a game as it stands.
func (s *shell) fragmentOf(route link.Page) string {
	switch route {
	case link.Board:
		return s.board.Fragment()
	case link.Relabel:
		return s.relabel.Fragment()
	}
	return link.Address{Page: route}.String()
}

func (s *shell) languageMenu() dom.Node {
	var options []parts.Option
	for _, language := range text.Languages {
		options = append(options, parts.Option{Value: string(language), Label: language.Name()})
	}
	return dom.El("span.corner-button", parts.Icon("globe"),
		parts.Select("language", string(text.Current()), options, func(language string) {
			text.Use(text.Language(language))
			dom.RedrawAll()
			s.store.SetSetting("language", language)
		}).Label(text.LanguageMenu.String()).Attr("title", text.LanguageMenu.String()),
	)
}
