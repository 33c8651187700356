package picture

import (
	"slices"
	"strconv"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
)

// Distances is a column for the boards at each distance, with its count on top.
func Distances(t *diagram.Tree) *Drawing {
	const tallest, countSize = 340, 14
	d := titled(text.ExploreDistanceAxis.String(), text.Labelled.With(text.PuzzleName(t.Puzzle.Name()), text.ExploreBoardCount.Of(t.Len())))
	most := slices.Max(t.Counts)
	pitch := max(widthOf(text.Number(most), countSize)+2, 32)
	foot, right := float64(headHeight+20+tallest), margin+pitch*float64(len(t.Counts))
	for distance, count := range t.Counts {
		left, height := margin+pitch*float64(distance), max(2, tallest*float64(count)/float64(most))
		d.fill(box(left+4, foot-height, pitch-8, height, 0), diagram.Day.Ring(distance, t.Farthest()).Hex())
		d.centre(text.Number(count), diagram.Point{X: left + pitch/2, Y: foot - height - 12}, countSize, ink, false)
		d.centre(strconv.Itoa(distance), diagram.Point{X: left + pitch/2, Y: foot + 16}, 16, ink, true)
	}
	d.stroke(line(margin, foot, right, foot), ink, 1.5)
	d.write(text.ExploreMovesAway.String(), margin, foot+44, 16, quiet, false)
	d.Width, d.Height = max(d.Width, right+margin), foot+52+margin
	return d
}
