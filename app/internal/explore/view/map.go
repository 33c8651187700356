package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// ringTime is how long the search takes over a ring. The style sheet glides for as long.
const ringTime = 300 * time.Millisecond

type mapView struct {
	app.Compo
	Setting
	View explore.Map
}

func (c *mapView) Render() app.UI {
	m := c.View
	picture := []app.UI{&mapStage{Viewer: c.viewer, View: m}, c.scrubber()}
	aside := []app.UI{
		c.curtain(&m.Subject),
		c.chosenCard(),
		&boardCard{Setting: c.Setting, Board: m.Board, Routes: m.Routes},
		ui.Row(c.saveButton(text.ExploreSaveMap, func() { c.viewer.saveMap(c.latest()) })),
		ui.Note(text.ExploreMapKeys.String()).ID(c.idOf("map-help")),
	}
	return c.article(explore.MapKind, text.ExploreMapLead.Of(m.Tree.Len()), picture, aside)
}

func (c *mapView) latest() explore.Map { return latest(c.viewer, c.View) }

func (c *mapView) scrubber() app.UI {
	m := c.View
	found := text.ExploreFound.Of(m.Depth, m.Tree.Counts[m.Depth], m.Tree.Within(m.Depth))
	return app.Div().Class("explore-scrubber").Body(
		c.playButton(c.play),
		&ui.Slider{
			ID: c.idOf("depth"), Label: text.ExploreDepth.String(), Spoken: found,
			Most: m.Tree.Farthest(), Value: m.Depth,
			OnChoose: func(depth int) { c.viewer.show(c.latest().Spread(depth)) },
		},
		app.P().ID(c.idOf("found")).Text(found),
	)
}

func (c *mapView) play() {
	first := c.latest()
	if first.Whole() {
		first = first.Spread(0)
	}
	play(c.viewer, first, ringTime, func(m explore.Map) (explore.Map, bool) {
		m = m.Spread(m.Depth + 1)
		return m, !m.Whole()
	})
}

func (c *mapView) chosenCard() app.UI {
	m, n := c.View, c.View.Chosen
	moves := m.Tree.Turn(n).Children
	return panel(text.ExploreChosen.String(),
		app.Div().ID(c.idOf("chosen")).Class("explore-chosen").DataSet("board", m.At(n).String()).Body(
			mini(m.Board, m.At(n)),
			app.Div().Body(app.P().Text(text.ExploreFromMiddle.Of(m.Tree.Distance(n))), wordCode(m.Tree.Word(n))),
		),
		ui.Row(
			&ui.Button{
				Icon: "undo", Label: text.ExploreInwards.String(), IconOnly: true, Disabled: n == 0,
				OnClick: func() { c.step("ArrowDown") },
			},
			app.Range(moves).Slice(func(i int) app.UI { return c.moveButton(moves[i]) }),
			app.If(n > 0 && c.onPage(), &ui.Button{
				Label: text.ExplorePlayBoard.String(), OnClick: func() { c.viewer.playChosen(c.latest()) },
			}),
		),
	)
}

func (c *mapView) moveButton(to diagram.Child) app.UI {
	button := app.Button().Type("button").Class("button", "icon-only").Aria("label", text.MoveNamed.With(to.Move)).Text(to.Move)
	if c.View.Withholds(to.Node) {
		button.Aria("disabled", true)
	}
	return button.OnClick(func(app.Context, app.Event) { c.step(to.Move) }, to.Move)
}

// step does what a key does on the map.
func (c *mapView) step(key string) {
	m := c.latest()
	if n, leads := m.Towards(key, false); leads {
		c.viewer.chooseNode(m, n)
	}
}

func (v *viewer) chooseNode(m explore.Map, n diagram.Node) {
	if m.Withholds(n) {
		v.frame.Announce(text.ExploreGoalWithheld.String())
		return
	}
	spoken := ui.Spoken(m.At(n).String(), m.Tree.Puzzle.Cols())
	way := text.ExploreFromMiddle.Of(m.Tree.Distance(n)) + " " + m.Tree.Word(n)
	v.say(m.Choose(n), text.Labelled.With(spoken, way))
}

// playChosen opens the puzzle that leads from the middle of the map to the chosen board.
func (v *viewer) playChosen(m explore.Map) { v.open(m.Puzzle(m.Start, m.At(m.Chosen)), true) }
