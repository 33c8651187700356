package explore

import (
	"strings"
	"time"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// ringTime is how long the search takes over a ring. The style sheet glides for as long.
const ringTime = 300 * time.Millisecond

// A mapView shows every board as a dot.
type mapView struct {
	page   *Page
	layout *atlas.Layout
	camera atlas.Camera
	depth  int // to which the search has spread
	chosen atlas.Node
	ticker parts.Ticker

	routes  routes
	surface surface
}

func (v *mapView) open(k *keys) {
	s := &v.page.boards
	if v.layout == nil || v.layout.Tree != s.tree {
		v.layout = atlas.NewLayout(s.tree)
	}
	v.routes = routesOf(s)
	v.depth = k.number("depth", 0, s.tree.Farthest(), s.tree.Farthest())
	v.chosen = v.readChosen(k)
	v.camera = atlas.Aim(v.layout.At(v.chosen), float64(k.number("zoom", 1, atlas.MaxZoom, 1)))
}

func (v *mapView) readChosen(k *keys) atlas.Node {
	s := &v.page.boards
	goal, _ := s.goalNode()
	if k.Get("at") == "" {
		return goal
	}
	b, err := s.tree.Puzzle.Parse(k.Get("at"))
	if err != nil {
		k.refuse("at", err)
		return goal
	}
	n, reached := s.tree.Find(s.root(), b)
	if !reached {
		k.refuse("at", wording(func() string { return text.ExploreOffMap.With(b.String()) }))
		return goal
	}
	return n
}

func (v *mapView) write(a link.Address) link.Address {
	if goal, _ := v.page.boards.goalNode(); v.chosen != goal {
		a = a.With("at", v.page.boards.boardAt(v.chosen).String())
	}
	return withNumber(withNumber(a, "depth", v.depth, v.layout.Farthest()), "zoom", int(v.camera.Zoom), 1)
}

func (v *mapView) stop() {
	v.ticker.Pause()
	v.surface.close()
}

// choose picks a board, and spreads the search and moves the camera as far as will show it.
func (v *mapView) choose(n atlas.Node) {
	v.ticker.Pause()
	v.surface.hideTip()
	v.chosen, v.depth = n, max(v.depth, v.layout.Distance(n))
	if at := v.layout.At(n); !v.camera.Sees(at) {
		v.camera = atlas.Aim(at, v.camera.Zoom)
	}
	v.page.follow()
	s := &v.page.boards
	spoken := parts.Spoken(s.boardAt(n).String(), s.tree.Puzzle.Cols())
	v.page.frame.Announce(text.Labelled.With(spoken, v.distanceOf(n)+" "+v.layout.Word(n)))
}

func (v *mapView) distanceOf(n atlas.Node) string {
	return text.ExploreFromMiddle.Of(v.layout.Distance(n))
}

// makeMove goes from the chosen board by one of the puzzle's moves.
func (v *mapView) makeMove(move int) { v.choose(v.layout.Turn(v.chosen).Children[move].Node) }

func (v *mapView) zoom(towards atlas.Point, factor float64) {
	v.camera = atlas.Aim(towards, float64(int(v.camera.Zoom*factor)))
	v.page.follow()
}

func (v *mapView) zoomIn() { v.zoom(v.focus(), 2) }

func (v *mapView) zoomOut() { v.zoom(v.focus(), 0.5) }

// focus is what zooming keeps in the middle.
func (v *mapView) focus() atlas.Point {
	if at := v.layout.At(v.chosen); v.camera.Sees(at) {
		return at
	}
	return v.camera.Centre
}

func (v *mapView) spreadTo(depth int) {
	v.surface.hideTip()
	v.depth = depth
	v.page.follow()
}

func (v *mapView) play() {
	if v.depth == v.layout.Farthest() {
		v.spreadTo(0)
	}
	v.ticker.Play(ringTime, ringTime, func() bool {
		v.spreadTo(min(v.depth+1, v.layout.Farthest()))
		return v.depth < v.layout.Farthest()
	})
}

// playChosen opens the puzzle that leads from the middle of the map to the chosen board.
func (v *mapView) playChosen() {
	s := &v.page.boards
	v.page.play(&s.study, s.puzzle(s.root(), s.boardAt(v.chosen)), true)
}

func (v *mapView) lead() string { return text.ExploreMapLead.Of(v.layout.Len()) }

func (v *mapView) render() (picture, aside dom.Node) {
	dom.AfterDraw(v.refresh)
	p := v.page
	return dom.Group{v.stage(), v.scrubber()}, dom.Group{
		p.curtain(&p.boards.study, text.ExploreFromGoal.String()),
		v.chosenCard(),
		p.boardCard(v.routeWords()),
		parts.Note(text.ExploreMapKeys.String()).ID(mapHelpID),
	}
}

func (v *mapView) scrubber() dom.Node {
	found := text.ExploreFound.Of(v.depth, v.layout.Counts[v.depth], v.layout.Within(v.depth))
	return dom.El("div.explore-scrubber",
		spreadButton(&v.ticker, v.play),
		parts.Slider{
			ID: "explore-depth", Label: text.ExploreDepth.String(), Spoken: found,
			Least: 0, Most: v.layout.Farthest(), Value: v.depth,
			Choose: func(depth int) {
				v.ticker.Pause()
				v.spreadTo(depth)
			},
		}.Render().Class("explore-slider", true),
		dom.El("p").ID("explore-found").Text(found),
	)
}

func (v *mapView) chosenCard() dom.Node {
	s := &v.page.boards
	chosen := s.boardAt(v.chosen)
	return panel(text.ExploreChosen.String(),
		dom.El("div.explore-chosen", s.mini(chosen),
			dom.El("div", dom.El("p").Text(v.distanceOf(v.chosen)), wordCode(v.layout.Word(v.chosen))),
		).ID("explore-chosen").Attr("data-board", chosen.String()),
		parts.Row(
			parts.IconButton("undo", text.ExploreInwards.String(), parts.When(v.chosen > 0, func() { v.choose(v.layout.Parent(v.chosen)) })),
			dom.Each(strings.Split(v.layout.Letters(), ""), func(i int, letter string) dom.Node {
				return parts.Clickable(dom.El("button.button.icon-only").Text(letter), func() { v.makeMove(i) }).Label(text.MoveName(letter))
			}),
			dom.If(v.chosen > 0, parts.Button("", text.ExplorePlayBoard.String(), v.playChosen)),
		),
	)
}
