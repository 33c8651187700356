package view

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// sicilyLimit is the most moves that Sicily 1150 asks for.
const sicilyLimit = 10

// effortCard compares three ways to search.
func (c *searchView) effortCard() app.UI {
	tree, depth := c.View.Tree, c.View.Depth
	effort, most := tree.Effort(depth), tree.Effort(tree.Farthest())
	goal := text.ExploreEffortAny.Of(depth)
	if depth == c.View.Par {
		goal = text.ExploreEffortGoal.Of(depth)
	}
	way := func(name text.Sentence, boards float64, why string) app.UI {
		share := math.Log(1+boards) / math.Log(1+max(most.Blind, most.BothEnds))
		return app.Li().Body(
			app.Span().Text(name.String()),
			app.B().Text(bigNumber(boards)),
			app.Span().Class("explore-bar").Style(ui.Var("share", onGrid(share))),
			ui.Note(why),
		)
	}
	slider := &ui.Slider{
		ID: c.idOf("effort"), Label: text.ExploreEffortSlider.String(), Spoken: goal,
		Most: tree.Farthest(), Value: depth,
		OnChoose: func(depth int) { c.viewer.advance(c.latest().Compare(depth)) },
	}
	power := strconv.Itoa(len(tree.Letters())) + raised(strconv.Itoa(depth))
	return panel(text.ExploreEffortTitle.String(),
		app.Div().Body(app.P().Text(goal), slider),
		app.Ul().Class("explore-efforts").Body(
			way(text.ExploreBlind, effort.Blind, text.ExploreBlindWhy.With(power, bigNumber(effort.LastLayer))),
			way(text.ExploreVisited, effort.Visited, text.ExploreVisitedWhy.Of(tree.Len())),
			way(text.ExploreBothEnds, effort.BothEnds, text.ExploreBothEndsWhy.Of(depth-depth/2, depth/2)),
		),
		ui.Note(text.ExploreEffortScale.String()),
		sicilyNote(tree),
	)
}

func sicilyNote(tree *diagram.Tree) app.UI {
	if tree.Puzzle.Name() != "classic" {
		return nil
	}
	return app.P().Text(text.ExploreSicily.With(
		text.Number(sicilyLimit), bigNumber(tree.Effort(sicilyLimit).LastLayer),
		text.Number(tree.Farthest()), bigNumber(tree.Effort(tree.Farthest()).LastLayer)))
}
