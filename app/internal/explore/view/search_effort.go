package view

import (
	"math"
	"strconv"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// sicilyLimit is the most moves that Sicily 1150 asks for.
const sicilyLimit = 10

// An effortCard compares three ways to search.
type effortCard struct {
	to    *viewer
	board *explore.Board
	depth int
}

func (c effortCard) Render() *dom.Element {
	s := c.board
	effort, most := s.Tree.Effort(c.depth), s.Tree.Effort(s.Tree.Farthest())
	goal := text.ExploreEffortAny.Of(c.depth)
	if c.depth == s.Par {
		goal = text.ExploreEffortGoal.Of(c.depth)
	}
	way := func(name text.Sentence, boards float64, why string) dom.Node {
		share := math.Log(1+boards) / math.Log(1+max(most.Blind, most.BothEnds))
		return dom.El("li",
			dom.El("span").Text(name.String()), dom.El("b").Text(bigNumber(boards)),
			dom.El("span.explore-bar").Var("share", onGrid(share)),
			parts.Note(why))
	}
	power := strconv.Itoa(len(s.Tree.Letters())) + raised(strconv.Itoa(c.depth))
	return panel(text.ExploreEffortTitle.String(),
		dom.El("div", dom.El("p").Text(goal),
			parts.Slider{
				ID: c.to.idOf("effort"), Label: text.ExploreEffortSlider.String(), Spoken: goal,
				Least: 0, Most: s.Tree.Farthest(), Value: c.depth,
				Choose: func(depth int) { c.to.advance(c.to.view.(explore.Search).Compare(depth)) },
			}.Render().Class("explore-slider", true)),
		dom.El("ul.explore-efforts",
			way(text.ExploreBlind, effort.Blind, text.ExploreBlindWhy.With(power, bigNumber(effort.LastLayer))),
			way(text.ExploreVisited, effort.Visited, text.ExploreVisitedWhy.Of(s.Tree.Len())),
			way(text.ExploreBothEnds, effort.BothEnds, text.ExploreBothEndsWhy.Of(c.depth-c.depth/2, c.depth/2))),
		parts.Note(text.ExploreEffortScale.String()),
		sicilyNote(s.Tree),
	)
}

func sicilyNote(tree *diagram.Tree) dom.Node {
	if tree.Puzzle.Name() != "classic" {
		return nil
	}
	return dom.El("p").Text(text.ExploreSicily.With(
		text.Number(sicilyLimit), bigNumber(tree.Effort(sicilyLimit).LastLayer),
		text.Number(tree.Farthest()), bigNumber(tree.Effort(tree.Farthest()).LastLayer)))
}
