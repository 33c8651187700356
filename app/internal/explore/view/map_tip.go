package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
)

// A mapTip shows the board under the pointer, and the way to it from the middle.
type mapTip struct {
	app.Compo
	id    string
	shown bool
	view  explore.Map
	node  diagram.Node
}

func (t *mapTip) show(m explore.Map, n diagram.Node) {
	if !t.shown || t.node != n {
		t.shown, t.view, t.node = true, m, n
		t.Update()
	}
}

func (t *mapTip) hide() {
	if t.shown {
		t.shown = false
		t.Update()
	}
}

func (t *mapTip) Render() app.UI {
	layer := app.Div().Class("explore-hover").Aria("hidden", true)
	if !t.shown {
		return layer
	}
	m, n, p := t.view, t.node, projectionOf(t.view)
	card := app.Div().ID(t.id).Class("explore-tip").Attr("style", position(p.point(n))).
		DataSet("word", m.Tree.Word(n)).
		DataSet("moves", text.MovesCounted.Of(m.Tree.Distance(n))).
		DataSet("below", p.labelsBelow(n, 0.25))
	return layer.Body(
		drawing(stroke("hover", p.outline(m.Tree.Lineage(n))+p.beads(n))),
		card.Body(mini(m.Board, m.At(n))),
	)
}
