package explore

// The map is layers in one square: the rings, then the canvas and the routes,
// then labels. The search spreads by widening a circle that clips the middle
// layers, so playing it paints nothing.

import (
	"strconv"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const (
	stageID     = "explore-stage"
	canvasID    = "explore-canvas"
	worldID     = "explore-world"
	tipID       = "explore-tip"
	hoverLineID = "explore-hover"
	mapHelpID   = "explore-map-help"
)

func (v *mapView) stage() dom.Node {
	centre := v.camera.Show(atlas.Point{})
	front := v.layout.Rim(v.depth)
	whole := v.depth == v.layout.Farthest()
	if whole {
		front *= 1.04
	}
	return dom.El("figure.explore-stage",
		dom.El("div.explore-world",
			v.rings(centre),
			dom.El("div.explore-spread", v.canvas(), v.routeLines()),
			dom.El("div.explore-labels", dom.El("span.explore-front"), v.ringNumbers(), v.flags()).Decorative(),
		).ID(worldID),
		v.tip(),
		dom.El("div.explore-zoom",
			parts.IconButton("plus", text.ExploreZoomIn.String(), parts.When(v.camera.Zoom < atlas.MaxZoom, v.zoomIn)),
			parts.IconButton("minus", text.ExploreZoomOut.String(), parts.When(v.camera.Zoom > 1, v.zoomOut))),
	).ID(stageID).Var("cx", onGrid(centre.X)).Var("cy", onGrid(centre.Y)).Var("front", onGrid(front*v.camera.Scale())).
		Class("whole", whole).Class("zoomed", v.camera.Zoom > 1)
}

func (v *mapView) canvas() dom.Node {
	return dom.El("canvas").ID(canvasID).Int("tabindex", 0).Role("application").
		Label(text.ExploreMapLabel.Of(v.layout.Len())).Attr("aria-describedby", mapHelpID).
		On("keydown", v.press)
}

func (v *mapView) rings(centre atlas.Point) dom.Node {
	rings := drawing()
	for distance := range v.layout.Counts {
		rings.Add(dom.SVG("circle").Attr("data-ink", "ring").Int("cx", onGrid(centre.X)).Int("cy", onGrid(centre.Y)).
			Int("r", onGrid(v.layout.Rim(distance)*v.camera.Scale())))
	}
	return rings
}

func (v *mapView) ringNumbers() dom.Node {
	const mostNumbers = 12
	every := v.layout.Farthest()/(mostNumbers*int(v.camera.Zoom)) + 1
	numbers := dom.El("div")
	for distance := v.layout.Farthest(); distance >= max(1, 3*every-2); distance -= every {
		numbers.Add(place(dom.El("span.explore-ring").Text(strconv.Itoa(distance)), v.camera.Show(v.layout.Seam(distance))))
	}
	return numbers
}

// tip is filled in by hover, through attributes that the style sheet shows.
func (v *mapView) tip() dom.Node {
	p := v.layout.Puzzle
	tiles := dom.El("span.mini").Var("cols", p.Cols())
	for place := range p.Solved().Len() {
		tiles.Add(dom.El("span.tile").ID(tipTileID(place)))
	}
	return dom.El("div.explore-tip", tiles).ID(tipID).Decorative()
}

func tipTileID(place int) string { return tipID + strconv.Itoa(place) }
