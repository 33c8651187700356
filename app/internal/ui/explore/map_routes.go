package explore

import (
	"magicboard/app/internal/atlas"
	"magicboard/app/internal/study"
	"magicboard/app/internal/ui/dom"
)

// A projection says where a camera shows the boards.
type projection struct {
	layout *atlas.Layout
	camera atlas.Camera
}

func (p projection) point(n atlas.Node) atlas.Point { return p.camera.Show(p.layout.At(n)) }

// outline returns the line through some nodes.
func (p projection) outline(nodes []atlas.Node) string {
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

func (p projection) beads(nodes ...atlas.Node) string {
	var dots sketch
	for _, n := range nodes {
		dots.dot(p.point(n))
	}
	return string(dots)
}

// labelsBelow puts a label of some height on the outer side of its dot, clear of
// the path, if there is room.
func (p projection) labelsBelow(n atlas.Node, height float64) bool {
	y := p.point(n).Y
	return y < height || y > p.point(0).Y && y < 1-height
}

// routeLines are the paths over the map. They have no depth, so playing the search leaves them be.
type routeLines struct {
	hoverID string
	projection
	routes *study.Routes
	chosen atlas.Node
}

func (c routeLines) Render() *dom.Element {
	r := c.routes
	shortest, played, chosen := c.outline(r.Shortest), c.outline(r.Played), c.outline(c.layout.Lineage(c.chosen))
	return drawing(
		stroke("halo", chosen+shortest+played),
		stroke("chosen", chosen),
		stroke("shortest", shortest),
		stroke("shortest-beads", c.beads(r.Shortest...)),
		stroke("played", played),
		stroke("played-beads", c.beads(r.Played...)),
		stroke("hover", "").ID(c.hoverID),
	)
}
