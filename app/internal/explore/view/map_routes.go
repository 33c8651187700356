package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
)

// A projection says where a camera shows the boards.
type projection struct {
	layout *diagram.Layout
	camera diagram.Camera
}

func projectionOf(m explore.Map) projection { return projection{m.Layout, m.Camera()} }

func (p projection) point(n diagram.Node) diagram.Point { return p.camera.Show(p.layout.At(n)) }

// outline returns the line through some nodes.
func (p projection) outline(nodes []diagram.Node) string {
	if len(nodes) == 0 {
		return ""
	}
	var line sketch
	command := byte('M')
	for _, point := range p.layout.Trail(nodes, 600*p.camera.Zoom) {
		line.add(command, p.camera.Show(point))
		command = 'L'
	}
	return string(line)
}

func (p projection) beads(nodes ...diagram.Node) string {
	var dots sketch
	for _, n := range nodes {
		dots.dot(p.point(n))
	}
	return string(dots)
}

// labelsBelow puts a label of some height on the outer side of its dot, clear of
// the path, if there is room.
func (p projection) labelsBelow(n diagram.Node, height float64) bool {
	y := p.point(n).Y
	return y < height || y > p.point(0).Y && y < 1-height
}

// routeLines are the paths over the map. They have no depth, so playing the search leaves them be.
type routeLines struct {
	app.Compo
	Projection projection
	Routes     *explore.Routes
	Chosen     diagram.Node
}

func (c *routeLines) Render() app.UI {
	p := c.Projection
	shortest := p.outline(c.Routes.Shortest)
	played := p.outline(c.Routes.Played)
	chosen := p.outline(p.layout.Lineage(c.Chosen))
	return drawing(
		stroke("halo", chosen+shortest+played),
		stroke("chosen", chosen),
		stroke("shortest", shortest),
		stroke("shortest-beads", p.beads(c.Routes.Shortest...)),
		stroke("played", played),
		stroke("played-beads", p.beads(c.Routes.Played...)),
	)
}
