package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A mapStage is layers in one square: the rings, then the canvas and the routes,
// then labels. The search spreads by widening a circle that clips the middle
// layers, so playing it paints nothing.
type mapStage struct {
	app.Compo
	Viewer *viewer
	View   explore.Map

	surface surface
	pointer pointer
	tip     mapTip
}

func (c *mapStage) OnMount(app.Context) {
	c.tip.id = c.Viewer.idOf("tip")
	c.surface.canvas = browser.OpenCanvas(c.Viewer.idOf("canvas"))
	c.surface.canvas.OnStale(func() {
		c.surface.layout = nil
		c.refresh()
	})
	c.watchPointer()
	c.refresh()
}

func (c *mapStage) OnUpdate(app.Context) {
	// A finger's tip stays on the board that it chose.
	if c.tip.node != c.View.Chosen || !c.View.Reached(c.View.Chosen) {
		c.tip.hide()
	}
	c.refresh()
}

func (c *mapStage) OnDismount() {
	if c.surface.canvas != nil {
		c.surface.canvas.Close()
	}
}

func (c *mapStage) refresh() {
	if c.surface.show(c.View) {
		c.tip.hide()
	}
}

func (c *mapStage) latest() explore.Map { return latest(c.Viewer, c.View) }

func (c *mapStage) Render() app.UI {
	m, camera := c.View, c.View.Camera()
	centre := camera.Show(diagram.Point{})
	front := m.Layout.Rim(m.Depth) * camera.Scale()
	if m.Whole() {
		front *= 1.04
	}
	lines := &routeLines{Projection: projectionOf(m), Routes: m.Routes, Chosen: m.Chosen}
	figure := app.Figure().ID(c.Viewer.idOf("stage")).
		Class("explore-stage", ui.ClassIf("whole", m.Whole()), ui.ClassIf("zoomed", m.Zoom > 1)).
		Style(ui.Var("cx", onGrid(centre.X))).Style(ui.Var("cy", onGrid(centre.Y))).Style(ui.Var("front", onGrid(front)))
	return figure.Body(
		app.Div().ID(c.Viewer.idOf("world")).Class("explore-world").Body(
			c.rings(centre),
			app.Div().Class("explore-spread").Body(c.canvas(), lines),
			c.labels(),
		),
		&c.tip,
		c.zoomButtons(),
	)
}

func (c *mapStage) canvas() app.UI {
	return app.Canvas().ID(c.Viewer.idOf("canvas")).TabIndex(0).Role("application").
		Aria("label", text.ExploreMapLabel.Of(c.View.Tree.Len())).Aria("describedby", c.Viewer.idOf("map-help")).
		OnKeyDown(c.key)
}

func (c *mapStage) key(_ app.Context, event app.Event) {
	e := browser.EventOf(event)
	if e.Command() {
		return
	}
	if c.obey(e.Key(), e.Shift()) || c.obey(e.Letter(), false) {
		e.PreventDefault()
	}
}

// obey reports whether the key is one of the map's.
func (c *mapStage) obey(key string, far bool) bool {
	m := c.latest()
	switch n, leads := m.Towards(key, far); {
	case leads:
		c.Viewer.chooseNode(m, n)
	case key == "+" || key == "=":
		c.zoomIn()
	case key == "-":
		c.zoomOut()
	case key == "Enter" && m.Chosen > 0 && !c.Viewer.frame.Embedded():
		c.Viewer.playChosen(m)
	default:
		return false
	}
	return true
}

func (c *mapStage) zoomIn() { c.Viewer.advance(c.latest().ZoomIn()) }

func (c *mapStage) zoomOut() { c.Viewer.advance(c.latest().ZoomOut()) }

func (c *mapStage) zoomButtons() app.UI {
	zoom := c.View.Zoom
	return app.Div().Class("explore-zoom").Body(
		&ui.Button{Icon: "plus", Label: text.ExploreZoomIn.String(), IconOnly: true, Disabled: zoom == diagram.MaxZoom, OnClick: c.zoomIn},
		&ui.Button{Icon: "minus", Label: text.ExploreZoomOut.String(), IconOnly: true, Disabled: zoom == 1, OnClick: c.zoomOut},
	)
}

func (c *mapStage) rings(centre diagram.Point) app.UI {
	m := c.View
	return drawing(app.Range(m.Tree.Counts).Slice(func(distance int) app.UI {
		radius := m.Layout.Rim(distance) * m.Camera().Scale()
		return ui.SVG("circle").DataSet("ink", "ring").Attr("cx", onGrid(centre.X)).Attr("cy", onGrid(centre.Y)).Attr("r", onGrid(radius))
	}))
}

// labels number the rings, and name the ends of the routes.
func (c *mapStage) labels() app.UI {
	m := c.View
	numbered := m.Layout.Numbered(m.Zoom)
	reticle := app.Span().Class("explore-reticle", ui.ClassIf("unreached", !m.Reached(m.Chosen)))
	return app.Div().Class("explore-labels").Aria("hidden", true).Body(
		app.Span().Class("explore-front"),
		app.Div().Body(app.Range(numbered).Slice(func(i int) app.UI {
			return placed(app.Span().Class("explore-ring").Text(numbered[i]), m.Camera().Show(m.Layout.Seam(numbered[i])))
		})),
		c.flag("middle", text.Start, []diagram.Node{0}),
		ui.If(m.Par > 0, c.flag("goal", text.Goal, m.Routes.Shortest)),
		ui.If(m.Routes.Away, c.flag("you", text.ExploreYou, m.Routes.Played)),
		placed(reticle, projectionOf(m).point(m.Chosen)),
	)
}

// flag names the end of a route.
func (c *mapStage) flag(name string, label text.Sentence, route []diagram.Node) app.UI {
	if len(route) == 0 {
		return app.Text("")
	}
	p, end := projectionOf(c.View), route[len(route)-1]
	below := end > 0 && p.labelsBelow(end, 0.07)
	flag := app.Span().Class("explore-flag", ui.ClassIf("below", below), ui.ClassIf("unreached", !c.View.Reached(end)))
	return placed(flag, p.point(end)).DataSet("flag", name).Body(app.Span().Text(label.String()))
}
