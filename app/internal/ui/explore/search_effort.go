package explore

import (
	"math"
	"strconv"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// sicilyLimit is the most moves that Sicily 1150 asks for.
const sicilyLimit = 10

// effortCard compares three ways to search.
func (v *searchView) effortCard() dom.Node {
	s := &v.page.boards
	effort, most := s.tree.Effort(v.depth), s.tree.Effort(s.tree.Farthest())
	goal := text.ExploreEffortAny.Of(v.depth)
	if v.depth == s.par {
		goal = text.ExploreEffortGoal.Of(v.depth)
	}
	way := func(name text.Sentence, boards float64, why string) dom.Node {
		share := math.Log(1+boards) / math.Log(1+max(most.Blind, most.BothEnds))
		return dom.El("li",
			dom.El("span").Text(name.String()), dom.El("b").Text(bigNumber(boards)),
			dom.El("span.explore-bar").Var("share", onGrid(share)),
			parts.Note(why))
	}
	power := strconv.Itoa(len(s.tree.Letters())) + raised(strconv.Itoa(v.depth))
	return panel(text.ExploreEffortTitle.String(),
		dom.El("div", dom.El("p").Text(goal),
			parts.Slider{
				ID: "explore-effort", Label: text.ExploreEffortSlider.String(), Spoken: goal,
				Least: 0, Most: s.tree.Farthest(), Value: v.depth,
				Choose: func(depth int) {
					v.depth = depth
					v.page.follow()
				},
			}.Render().Class("explore-slider", true)),
		dom.El("ul.explore-efforts",
			way(text.ExploreBlind, effort.Blind, text.ExploreBlindWhy.With(power, bigNumber(effort.LastLayer))),
			way(text.ExploreVisited, effort.Visited, text.ExploreVisitedWhy.Of(s.tree.Len())),
			way(text.ExploreBothEnds, effort.BothEnds, text.ExploreBothEndsWhy.Of(v.depth-v.depth/2, v.depth/2))),
		parts.Note(text.ExploreEffortScale.String()),
		v.sicilyNote(),
	)
}

func (v *searchView) sicilyNote() dom.Node {
	tree := v.page.boards.tree
	if tree.Puzzle.Name() != "classic" {
		return nil
	}
	return dom.El("p").Text(text.ExploreSicily.With(
		text.Number(sicilyLimit), bigNumber(tree.Effort(sicilyLimit).LastLayer),
		text.Number(tree.Farthest()), bigNumber(tree.Effort(tree.Farthest()).LastLayer)))
}
