package ui

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

var pageNames = map[link.Page]text.Sentence{
	link.Board: text.BoardTab, link.Daily: text.DailyTab, link.Learn: text.LearnTab, link.Relabel: text.RelabelTab,
	link.Contest: text.ContestTab, link.Explore: text.ExploreTab, link.Results: text.ResultsTab,
}

var tabs = []link.Page{link.Board, link.Daily, link.Learn, link.Relabel, link.Contest, link.Explore}

// header must keep the shape of the still one in index.html.
type header struct {
	shown    link.Page
	language text.Language
	to       *shell
}

func (v header) Render() *dom.Element {
	results := text.ResultsTab.String()
	return dom.El("header",
		dom.El("p.brand", dom.El("span.logo").Decorative(), dom.El("span").Text(text.AppName.String())),
		dom.El("nav", dom.Each(tabs, func(_ int, route link.Page) dom.Node {
			return v.tab("a", route).Text(pageNames[route].String())
		})).Label(text.PagesLabel.String()),
		dom.El("div.corner",
			v.tab("a.corner-button", link.Results).Add(parts.Icon("chart")).Label(results).Attr("title", results),
			v.languageMenu(),
		),
	)
}

func (v header) tab(selector string, route link.Page) *dom.Element {
	a := parts.Link(dom.El(selector), link.Address{Page: route}.String(), func() { v.to.visit(route) }).ID("tab-" + string(route))
	if route == v.shown {
		a.Attr("aria-current", "page")
	}
	return a
}

func (v header) languageMenu() dom.Node {
	var options []parts.Option
	for _, language := range text.Languages {
		options = append(options, parts.Option{Value: string(language), Label: language.Name()})
	}
	return dom.El("span.corner-button", parts.Icon("globe"),
		parts.Select("language", string(v.language), options, func(language string) { v.to.speak(text.Language(language)) }).
			Label(text.LanguageMenu.String()).Attr("title", text.LanguageMenu.String()),
	)
}

// fullPageLink stands for the header in a frame on someone else's page.
type fullPageLink string

func (fragment fullPageLink) Render() *dom.Element {
	return dom.El("header.full-page", dom.El("a", dom.El("span.logo").Decorative(), dom.Text(text.OpenFullPage.String())).
		Attr("href", string(fragment)).Attr("target", "_blank").Attr("rel", "noopener"))
}

type alert struct {
	words string
	to    *shell
}

func (v alert) Render() *dom.Element {
	return dom.El("div.alert", dom.El("p").Role("alert").Text(v.words), dismiss(func() {
		v.to.frame.Alert(nil)
		browser.Focus("main")
	})).ID("alert")
}

type notices struct {
	notSaving, updateReady bool
	to                     *shell
}

func (v notices) Render() *dom.Element {
	return dom.El("div.notices",
		dom.If(v.notSaving, dom.El("p", dom.Text(text.NotSaving.String()), dismiss(func() { v.to.warned = true }))),
		dom.If(v.updateReady, dom.El("p", dom.Text(text.UpdateReady.String()),
			parts.Button("", text.Reload.String(), browser.Reload), dismiss(func() { v.to.updateReady = false }))),
	).Role("status")
}

func dismiss(click func()) dom.Node {
	return parts.IconButton("close", text.Dismiss.String(), click).Class("plain", true)
}
