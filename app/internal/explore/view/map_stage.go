package view

// The map is layers in one square: the rings, then the canvas and the routes,
// then labels. The search spreads by widening a circle that clips the middle
// layers, so playing it paints nothing.

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

type stage struct {
	to   *viewer
	view explore.Map
}

func (c stage) Render() *dom.Element {
	m, camera := c.view, c.view.Camera()
	centre := camera.Show(diagram.Point{})
	front := m.Layout.Rim(m.Depth)
	if m.Whole() {
		front *= 1.04
	}
	lines := routeLines{c.to.idOf("hover"), projection{m.Layout, camera}, m.Routes, m.Chosen}
	return dom.El("figure.explore-stage",
		dom.El("div.explore-world",
			c.rings(centre),
			dom.El("div.explore-spread", c.canvas(), dom.Component(lines)),
			dom.El("div.explore-labels", dom.El("span.explore-front"), c.ringNumbers(), c.flags()).Decorative(),
		).ID(c.to.idOf("world")),
		c.tip(),
		dom.El("div.explore-zoom",
			parts.IconButton("plus", text.ExploreZoomIn.String(), parts.When(m.Zoom < diagram.MaxZoom, func() { c.to.advance(m.ZoomIn()) })),
			parts.IconButton("minus", text.ExploreZoomOut.String(), parts.When(m.Zoom > 1, func() { c.to.advance(m.ZoomOut()) }))),
	).ID(c.to.idOf("stage")).Var("cx", onGrid(centre.X)).Var("cy", onGrid(centre.Y)).Var("front", onGrid(front*camera.Scale())).
		Class("whole", m.Whole()).Class("zoomed", m.Zoom > 1)
}

func (c stage) canvas() dom.Node {
	return dom.El("canvas").ID(c.to.idOf("canvas")).Int("tabindex", 0).Role("application").
		Label(text.ExploreMapLabel.Of(c.view.Tree.Len())).Attr("aria-describedby", c.to.idOf("map-help")).
		Drawn(func() { c.to.surface.refresh(c.to) }).
		On("keydown", func(e browser.Event) {
			if !e.Command() && (c.obey(e.Key(), e.Shift()) || c.obey(e.Letter(), false)) {
				e.PreventDefault()
			}
		})
}

// obey reports whether the key is one of the map's.
func (c stage) obey(key string, far bool) bool {
	m := c.view
	switch n, leads := m.Towards(key, far); {
	case leads:
		c.to.chooseNode(n)
	case key == "+" || key == "=":
		c.to.advance(m.ZoomIn())
	case key == "-":
		c.to.advance(m.ZoomOut())
	case key == "Enter" && m.Chosen > 0 && !c.to.frame.Embedded():
		c.to.playChosen()
	default:
		return false
	}
	return true
}

func (c stage) rings(centre diagram.Point) dom.Node {
	rings, scale := drawing(), c.view.Camera().Scale()
	for distance := range c.view.Tree.Counts {
		rings.Add(dom.SVG("circle").Attr("data-ink", "ring").Int("cx", onGrid(centre.X)).Int("cy", onGrid(centre.Y)).
			Int("r", onGrid(c.view.Layout.Rim(distance)*scale)))
	}
	return rings
}

func (c stage) ringNumbers() dom.Node {
	m, numbers := c.view, dom.El("div")
	for _, distance := range m.Layout.Numbered(m.Zoom) {
		numbers.Add(at(dom.El("span.explore-ring").Text(strconv.Itoa(distance)), m.Camera().Show(m.Layout.Seam(distance))))
	}
	return numbers
}

// flags name the ends of the routes.
func (c stage) flags() dom.Node {
	m := c.view
	p := projection{m.Layout, m.Camera()}
	flag := func(name string, label text.Sentence, nodes []diagram.Node) dom.Node {
		if len(nodes) == 0 {
			return nil
		}
		n := nodes[len(nodes)-1]
		return at(dom.El("span.explore-flag", dom.El("span").Text(label.String())), p.point(n)).Attr("data-flag", name).
			Class("below", n > 0 && p.labelsBelow(n, 0.07)).Class("unreached", m.Tree.Distance(n) > m.Depth)
	}
	return dom.Group{
		flag("middle", text.Start, []diagram.Node{0}),
		dom.If(m.Par > 0, flag("goal", text.Goal, m.Routes.Shortest)),
		dom.If(m.Routes.Away, flag("you", text.ExploreYou, m.Routes.Played)),
		at(dom.El("span.explore-reticle"), p.point(m.Chosen)).Class("unreached", m.Tree.Distance(m.Chosen) > m.Depth),
	}
}

// tip is filled in by the surface, through attributes that the style sheet shows.
func (c stage) tip() dom.Node {
	p := c.view.Tree.Puzzle
	tiles := dom.El("span.mini").Var("cols", p.Cols())
	for place := range p.Solved().Len() {
		tiles.Add(dom.El("span.tile").ID(c.to.idOf("tip" + strconv.Itoa(place))))
	}
	return dom.El("div.explore-tip", tiles).ID(c.to.idOf("tip")).Decorative()
}
