package view

import (
	"strings"
	"time"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// ringTime is how long the search takes over a ring. The style sheet glides for as long.
const ringTime = 300 * time.Millisecond

type mapView struct {
	setting
	view explore.Map
}

func (c mapView) Render() *dom.Element {
	m := c.view
	return c.article(explore.MapKind, text.ExploreMapLead.Of(m.Tree.Len()),
		dom.Group{dom.Component(stage{c.to, m}), c.scrubber()},
		c.curtain(&m.Subject),
		dom.Component(chosenCard{c.to, c.onPage(), m.Board, m.Chosen}),
		dom.Component(boardCard{c.setting, m.Board, m.Routes}),
		parts.Row(c.saveButton(text.ExploreSaveMap, func() { c.to.saveMap(m) })),
		parts.Note(text.ExploreMapKeys.String()).ID(c.to.idOf("map-help")),
	)
}

func (c mapView) scrubber() dom.Node {
	m := c.view
	found := text.ExploreFound.Of(m.Depth, m.Tree.Counts[m.Depth], m.Tree.Within(m.Depth))
	return dom.El("div.explore-scrubber",
		c.playButton(c.play),
		parts.Slider{
			ID: c.to.idOf("depth"), Label: text.ExploreDepth.String(), Spoken: found,
			Least: 0, Most: m.Tree.Farthest(), Value: m.Depth,
			Choose: func(depth int) { c.to.show(m.Spread(depth)) },
		}.Render().Class("explore-slider", true),
		dom.El("p").ID(c.to.idOf("found")).Text(found),
	)
}

func (c mapView) play() {
	first := c.view
	if first.Whole() {
		first = first.Spread(0)
	}
	c.to.play(first, ringTime, func(v explore.View) (explore.View, bool) {
		m := v.(explore.Map)
		m = m.Spread(m.Depth + 1)
		return m, !m.Whole()
	})
}

// shownMap is for the events of the map's components, which come only while it is shown.
func (v *viewer) shownMap() explore.Map { return v.view.(explore.Map) }

func (v *viewer) chooseNode(n diagram.Node) {
	m := v.shownMap()
	if m.Withholds(n) {
		v.frame.Announce(text.ExploreGoalWithheld.String())
		return
	}
	spoken := parts.Spoken(m.At(n).String(), m.Tree.Puzzle.Cols())
	v.say(m.Choose(n), text.Labelled.With(spoken, text.ExploreFromMiddle.Of(m.Tree.Distance(n))+" "+m.Tree.Word(n)))
}

type chosenCard struct {
	to       *viewer
	playable bool
	board    *explore.Board
	chosen   diagram.Node
}

func (c chosenCard) Render() *dom.Element {
	b, n := c.board, c.chosen
	choose := func(next diagram.Node) func() {
		return parts.When(!b.Withholds(next), func() { c.to.chooseNode(next) })
	}
	moves := b.Tree.Turn(n).Children
	return panel(text.ExploreChosen.String(),
		dom.El("div.explore-chosen", mini(b, b.At(n)),
			dom.El("div", dom.El("p").Text(text.ExploreFromMiddle.Of(b.Tree.Distance(n))), wordCode(b.Tree.Word(n))),
		).ID(c.to.idOf("chosen")).Attr("data-board", b.At(n).String()),
		parts.Row(
			parts.IconButton("undo", text.ExploreInwards.String(), parts.When(n > 0, choose(b.Tree.Parent(n)))),
			dom.Each(moves, func(_ int, move diagram.Child) dom.Node {
				return parts.Clickable(dom.El("button.button.icon-only").Text(move.Move), choose(move.Node)).Label(text.MoveName(move.Move))
			}),
			dom.If(n > 0 && c.playable, parts.Button("", text.ExplorePlayBoard.String(), c.to.playChosen)),
		),
	)
}

// playChosen opens the puzzle that leads from the middle of the map to the chosen board.
func (v *viewer) playChosen() {
	m := v.shownMap()
	v.open(m.Puzzle(m.Start, m.At(m.Chosen)), true)
}

// routeWords is the key to the routes, and their text equivalent.
func (c boardCard) routeWords() dom.Node {
	r, g := c.routes, c.board.Game
	if r == nil {
		return nil
	}
	words := dom.El("div.explore-routes")
	if len(r.Shortest) > 0 {
		par := c.board.Par
		words.Add(legend("shortest", text.Labelled.With(text.ExploreShortest.String(), text.MovesCounted.Of(par))),
			wordCode(c.board.Tree.Word(r.Shortest[par])).ID(c.to.idOf("shortest")))
	}
	if len(r.Played) > 0 {
		words.Add(legend("played", text.Labelled.With(text.ExploreYourPath.String(), text.MovesCounted.Of(g.Step()))),
			wordCode(strings.Join(g.Line()[:len(r.Played)-1], "")).ID(c.to.idOf("played")),
			dom.If(g.Step() > explore.MostMovesDrawn, parts.Note(text.ExplorePathCut.Of(explore.MostMovesDrawn))),
			dom.If(r.Leaps, parts.Note(text.ExploreLeaps.String())))
	}
	return words
}
