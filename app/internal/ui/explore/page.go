// Package explore is the page that shows every board and every digit map, one
// view at a time. Package atlas has its mathematics, and docs/explore.md its links.
package explore

import (
	"slices"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/parts"
)

// A view is one picture and the words beside it.
type view interface {
	// open takes the view's whole state from a link.
	open(*keys)
	// write adds that state to a link, leaving defaults out.
	write(link.Address) link.Address
	// stop ends whatever moves.
	stop()
	lead() string
	render() (picture, aside dom.Node)
}

// still is part of a view in which nothing moves.
type still struct{}

func (still) stop() {}

// A chapter is a view's place on the page.
type chapter struct {
	name       string // in links
	tab, title *text.Sentence
	subject    subject // nil if the view is the same for every game
	view       view
}

const titleID = "explore-title"

// A Page is the Explore page.
type Page struct {
	frame    *frame.Frame
	boards   boardStudy
	strings  relabelStudy
	chapters []*chapter
	shown    *chapter // nil while another page is
	copier   parts.Copier
}

// New returns the page, which does no work until it is opened.
func New(f *frame.Frame, boardSeat, relabelSeat frame.Seat) *Page {
	p := &Page{frame: f, copier: parts.Copier{ID: "explore-link"}}
	p.boards.seat, p.strings.seat = boardSeat, relabelSeat
	p.chapters = []*chapter{
		{"map", &text.ExploreMapTab, &text.ExploreMapTitle, &p.boards, &mapView{page: p}},
		{"distances", &text.ExploreDistancesTab, &text.ExploreDistancesTitle, &p.boards, &distancesView{page: p}},
		{"solutions", &text.ExploreSolutionsTab, &text.ExploreSolutionsTitle, &p.boards, &solutionsView{page: p}},
		{"search", &text.ExploreSearchTab, &text.ExploreSearchTitle, &p.boards, &searchView{page: p}},
		{"digits", &text.ExploreDigitsTab, &text.ExploreDigitsTitle, nil, &digitsView{page: p}},
		{"costs", &text.ExploreCostsTab, &text.ExploreCostsTitle, nil, &costsView{page: p}},
		{"pairs", &text.ExplorePairsTab, &text.ExplorePairsTitle, &p.strings, &pairsView{page: p}},
	}
	return p
}

// Open shows the view that the address names.
func (p *Page) Open(a link.Address) {
	k := &keys{Address: a}
	next := p.chapterFor(k)
	if p.shown != nil {
		p.shown.view.stop()
		if p.shown != next {
			dom.AfterDraw(func() {
				browser.Focus(titleID)
				browser.ScrollToTop()
			})
		}
	}
	p.shown = next
	p.copier.Reset()
	seated := next.subject != nil && next.subject.open(k)
	next.view.open(k)
	if k.fault != nil {
		p.frame.Fault(k.fault)
	} else if seated {
		p.follow()
	}
}

func (p *Page) chapterFor(k *keys) *chapter {
	name := k.Get("view")
	for _, c := range p.chapters {
		if name == "" || strings.EqualFold(c.name, name) {
			return c
		}
	}
	k.refuse("view", wording(func() string { return text.ExploreBadView.With(text.Excerpt(name)) }))
	return p.chapters[0]
}

// Leave stops whatever moves. The next visit starts from the games then in play.
func (p *Page) Leave() {
	p.shown.view.stop()
	p.shown = nil
	p.boards.address, p.strings.address = link.Address{}, link.Address{}
}

// addressOf returns the link to a view of a game.
func addressOf(view string, g game.Game) link.Address {
	const roomForViewKeys = 100
	a, _ := link.ToGame(g)
	if len(a.String()) > link.MaxLength-roomForViewKeys {
		a = link.ToPuzzle(g.Puzzle)
	}
	return onExplore(a, view)
}

func onExplore(a link.Address, view string) link.Address {
	a.Page = link.Explore
	return a.With("view", view)
}

func (c *chapter) address() link.Address {
	if c.subject == nil {
		return onExplore(link.Address{}, c.name)
	}
	return onExplore(c.subject.gameAddress(), c.name)
}

func (p *Page) aboutBoards(c *chapter) bool { return c.subject == &p.boards }

func (p *Page) fragment() string { return p.shown.view.write(p.shown.address()).String() }

// follow brings the address into step. Views call it after each change.
func (p *Page) follow() { p.frame.Follow(browser.Entry{Fragment: p.fragment()}) }

// linkTo draws a link that looks like a button.
func (p *Page) linkTo(a link.Address, icon, label string) *dom.Element {
	return p.frame.Link(dom.El("a.button", parts.Icon(icon), dom.El("span").Text(label)), a.String())
}

// Render draws the page.
func (p *Page) Render() dom.Node {
	return dom.El("div.explore",
		dom.El("div.explore-top", dom.El("h1").Text(text.ExploreTab.String()), p.tabs()),
		dom.If(p.aboutBoards(p.shown), p.boards.wideNotice()),
		// A place for each view, so that none inherits another's elements.
		dom.Each(p.chapters, func(_ int, c *chapter) dom.Node {
			if c != p.shown {
				return nil
			}
			return c.render()
		}),
		p.foot(),
	)
}

func (c *chapter) render() dom.Node {
	picture, aside := c.view.render()
	return dom.El("article.explore-view",
		dom.El("div.explore-lead",
			dom.El("h2").ID(titleID).Int("tabindex", -1).Text(c.title.String()),
			dom.El("p").Text(c.view.lead())),
		dom.El("div.explore-picture", picture),
		dom.El("div.explore-aside", aside),
	).Attr("data-view", c.name)
}

func (p *Page) tabs() dom.Node {
	group := func(title string, boards bool) dom.Node {
		tabs := dom.El("div", dom.El("span").Decorative().Text(title)).Role("group").Label(title)
		for _, c := range p.chapters {
			if p.aboutBoards(c) == boards {
				tab := dom.El("a").Text(c.tab.String()).Flag("aria-current", c == p.shown)
				tabs.Add(p.frame.Link(tab, c.address().String()))
			}
		}
		return tabs
	}
	return dom.El("nav.explore-tabs",
		group(text.BoardTab.String(), true),
		group(text.RelabelTab.String(), false),
	).Label(text.ExploreViews.String())
}

func (p *Page) foot() dom.Node {
	next := p.chapters[(slices.Index(p.chapters, p.shown)+1)%len(p.chapters)]
	return dom.El("div.explore-foot",
		p.boardMenu(),
		parts.Button("link", text.CopyLink.String(), func() { p.copier.Copy(browser.URL(p.fragment())) }),
		p.linkTo(next.address(), "forward", text.ExploreNext.With(next.title.String())),
		p.copier.Render(),
	)
}
