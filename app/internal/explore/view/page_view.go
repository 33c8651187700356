package view

import (
	"slices"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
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

type pageView struct {
	page      *Page
	view      explore.View
	set       setting
	tabs      tabBar
	copier    dom.Node
	embedding dom.Node
}

func (c pageView) Render() *dom.Element {
	next := (c.view.Kind() + 1) % explore.Kinds
	return dom.El("div.explore.explore-page",
		dom.El("div.explore-top", dom.El("h1").Text(text.ExploreTab.String()), dom.Component(c.tabs)),
		c.set.placed(c.view),
		dom.El("div.explore-foot",
			c.boardMenu(),
			parts.Button("link", text.CopyLink.String(), c.page.copyLink),
			c.embedding,
			c.set.linkTo(c.tabs.fragments[next], "forward", text.ExploreNext.With(headings[next].title.String())),
			c.copier,
		),
	)
}

func (c pageView) boardMenu() dom.Node {
	if !c.view.Kind().OfBoards() {
		return nil
	}
	shown := c.view.About().Game.Rules.Name()
	names := []string{"classic", "sicily1515", "2x3"}
	if !slices.Contains(names, shown) {
		names = append(names, shown)
	}
	options := make([]parts.Option, len(names))
	for i, name := range names {
		options[i] = parts.Option{Value: name, Label: text.PuzzleName(name)}
	}
	return parts.Select("explore-board", shown, options, c.page.chooseBoard).Label(text.ExploreBoardMenu.String())
}

type tabBar struct {
	frame     *frame.Frame
	shown     explore.Kind
	fragments [explore.Kinds]string
}

func (c tabBar) Render() *dom.Element {
	group := func(title string, ofBoards bool) dom.Node {
		tabs := dom.El("div", dom.El("span").Decorative().Text(title)).Role("group").Label(title)
		for kind := range explore.Kinds {
			if kind.OfBoards() == ofBoards {
				tab := dom.El("a").Text(headings[kind].tab.String()).Flag("aria-current", kind == c.shown)
				tabs.Add(c.frame.Link(tab.ID("explore-tab-"+kind.String()), c.fragments[kind]))
			}
		}
		return tabs
	}
	return dom.El("nav.explore-tabs",
		group(text.BoardTab.String(), true),
		group(text.RelabelTab.String(), false),
	).Label(text.ExploreViews.String())
}

// An embeddedView is the page in a frame of another site.
type embeddedView struct {
	view explore.View
	set  setting
}

func (c embeddedView) Render() *dom.Element {
	return dom.El("div.explore", dom.El("h1.unseen").Text(text.ExploreTab.String()), c.set.placed(c.view))
}
