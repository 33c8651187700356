package explore

import (
	"strings"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// mostMovesDrawn keeps a very long game from burying the map.
const mostMovesDrawn = 200

// routes are the paths on the map. Either may be empty.
type routes struct {
	shortest, played []atlas.Node
	leaps            bool // the player's path leaves the tree

	camera        atlas.Camera // for which playedOutline holds
	playedOutline string
}

func routesOf(s *boardStudy) (r routes) {
	if goal, shown := s.goalNode(); shown {
		r.shortest = s.tree.Lineage(goal)
	}
	if s.secret() || s.game.Step() == 0 {
		return r
	}
	for step := range min(s.game.Step(), mostMovesDrawn) + 1 {
		n, _ := s.tree.Find(s.start, s.parse(s.game.PositionAt(step)))
		r.leaps = r.leaps || step > 0 && s.tree.Parent(n) != r.played[step-1]
		r.played = append(r.played, n)
	}
	return r
}

// outline returns the line through some nodes, as the camera sees it.
func (v *mapView) outline(nodes []atlas.Node) string {
	if len(nodes) == 0 {
		return ""
	}
	var line sketch
	command := byte('M')
	for _, p := range v.layout.Trail(nodes, 600*v.camera.Zoom) {
		line.add(command, v.camera.Show(p))
		command = 'L'
	}
	return string(line)
}

func (v *mapView) beads(nodes ...atlas.Node) string {
	var dots sketch
	for _, n := range nodes {
		dots.dot(v.shownAt(n))
	}
	return string(dots)
}

func (v *mapView) shownAt(n atlas.Node) atlas.Point { return v.camera.Show(v.layout.At(n)) }

func (v *mapView) routeLines() dom.Node {
	r := &v.routes
	if r.camera != v.camera {
		r.camera, r.playedOutline = v.camera, v.outline(r.played)
	}
	shortest, chosen := v.outline(r.shortest), v.outline(v.layout.Lineage(v.chosen))
	return drawing(
		stroke("halo", chosen+shortest+r.playedOutline),
		stroke("chosen", chosen),
		stroke("shortest", shortest),
		stroke("shortest-beads", v.beads(r.shortest...)),
		stroke("played", r.playedOutline),
		stroke("played-beads", v.beads(r.played...)),
		stroke("hover", "").ID(hoverLineID),
	)
}

// labelsBelow puts a label of some height on the outer side of its dot, clear of
// the path, if there is room.
func (v *mapView) labelsBelow(shown atlas.Point, height float64) bool {
	return shown.Y < height || shown.Y > v.shownAt(0).Y && shown.Y < 1-height
}

// flags name the ends of the routes.
func (v *mapView) flags() dom.Node {
	flag := func(name string, label text.Sentence, nodes []atlas.Node) dom.Node {
		if len(nodes) == 0 {
			return nil
		}
		n := nodes[len(nodes)-1]
		at := v.shownAt(n)
		return place(dom.El("span.explore-flag", dom.El("span").Text(label.String())), at).Attr("data-flag", name).
			Class("below", n > 0 && v.labelsBelow(at, 0.07)).Class("unreached", v.layout.Distance(n) > v.depth)
	}
	s := &v.page.boards
	middle := text.Start
	if s.secret() {
		middle = text.Goal
	}
	away := !s.game.AtGoal() && s.game.Position() != s.game.Start && s.game.Step() <= mostMovesDrawn
	return dom.Group{
		flag("middle", middle, []atlas.Node{0}),
		dom.If(s.par > 0, flag("goal", text.Goal, v.routes.shortest)),
		dom.If(away, flag("you", text.ExploreYou, v.routes.played)),
		place(dom.El("span.explore-reticle"), v.shownAt(v.chosen)).Class("unreached", v.layout.Distance(v.chosen) > v.depth),
	}
}

// routeWords is the key to the routes, and their text equivalent.
func (v *mapView) routeWords() dom.Node {
	r, g := &v.routes, v.page.boards.game
	words := dom.El("div.explore-routes")
	if len(r.shortest) > 0 {
		par := len(r.shortest) - 1
		words.Add(legend("shortest", text.Labelled.With(text.ExploreShortest.String(), text.MovesCounted.Of(par))),
			wordCode(v.layout.Word(r.shortest[par])).ID("explore-shortest"))
	}
	if len(r.played) > 0 {
		words.Add(legend("played", text.Labelled.With(text.ExploreYourPath.String(), text.MovesCounted.Of(g.Step()))),
			wordCode(strings.Join(g.Line()[:len(r.played)-1], "")).ID("explore-played"),
			dom.If(g.Step() > mostMovesDrawn, parts.Note(text.ExplorePathCut.Of(mostMovesDrawn))),
			dom.If(r.leaps, parts.Note(text.ExploreLeaps.String())))
	}
	return words
}
