package view

import (
	"math"
	"strings"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

// A graph is the solutions with one picked out, and its boards level with their
// rows. It runs downwards, a row to a move.
type graph struct {
	board *explore.Board
	braid *diagram.Braid
	word  string
}

func (g graph) Render() *dom.Element {
	var strands [8]sketch // by thickness
	var plain, part, meet, line sketch
	for row, knots := range g.braid.Rows {
		for _, k := range knots {
			point := g.at(row, k)
			plain.dot(point)
			if len(k.Out) > 1 {
				part.dot(point)
			}
			if len(k.In) > 1 {
				meet.dot(point)
			}
			for _, s := range k.Out {
				thickness := math.Sqrt(float64(s.Words)/float64(g.braid.Words)) * float64(len(strands)-1)
				g.curve(&strands[int(thickness)], row, s)
			}
		}
	}
	steps := dom.El("ol", dom.El("li", dom.El("span"), mini(g.board, g.board.Start)))
	for row, strand := range g.braid.Follow(g.word) {
		g.curve(&line, row, strand)
		steps.Add(dom.El("li", moveAndRivals(strand), mini(g.board, strand.To.Board)))
	}
	return dom.El("div.explore-braid",
		dom.El("div", drawing(
			dom.Each(strands[:], func(thickness int, strands sketch) dom.Node {
				return stroke("strand", string(strands)).Var("thickness", thickness)
			}),
			stroke("solution", string(line)),
			stroke("knot", string(plain)),
			stroke("meet", string(meet)),
			stroke("part", string(part)),
			stroke("part-hole", string(part)),
		)),
		steps,
	).Var("cols", g.board.Tree.Puzzle.Cols()).Class("crowded", g.braid.Widest > 16)
}

func (g graph) at(row int, k *diagram.Knot) diagram.Point {
	return diagram.Point{X: k.X, Y: (float64(row) + 0.5) / float64(len(g.braid.Rows))}
}

func (g graph) curve(line *sketch, row int, s *diagram.Strand) {
	from, to := g.at(row, s.From), g.at(row+1, s.To)
	middle := (from.Y + to.Y) / 2
	line.add('M', from)
	line.add('C', diagram.Point{X: from.X, Y: middle}, diagram.Point{X: to.X, Y: middle}, to)
}

// moveAndRivals names a move, and the others in the graph that leave the same board.
func moveAndRivals(strand *diagram.Strand) dom.Node {
	var rivals []string
	for _, other := range strand.From.Out {
		if other != strand {
			rivals = append(rivals, string(other.Move))
		}
	}
	return dom.El("span",
		dom.El("b").Text(string(strand.Move)),
		dom.If(len(rivals) > 0, dom.El("small").Text(text.ExploreAlsoBest.With(strings.Join(rivals, " ")))))
}
