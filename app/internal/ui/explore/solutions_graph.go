package explore

import (
	"math"
	"strings"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
)

// A graph is a braid with its outlines worked out. It runs downwards, a row to a move.
type graph struct {
	braid *atlas.Braid
	first int // the number of its first word

	strands            [8]sketch // by thickness
	plain, part, meet  sketch    // the knots
	partings, meetings int
}

func newGraph(braid *atlas.Braid, first, words int) graph {
	g := graph{braid: braid, first: first}
	for row, knots := range braid.Rows {
		for _, k := range knots {
			at := g.at(row, k)
			g.plain.dot(at)
			if len(k.Out) > 1 {
				g.part.dot(at)
				g.partings++
			}
			if len(k.In) > 1 {
				g.meet.dot(at)
				g.meetings++
			}
			for _, s := range k.Out {
				thickness := math.Sqrt(float64(s.Words)/float64(words)) * float64(len(g.strands)-1)
				g.curve(&g.strands[int(thickness)], row, s)
			}
		}
	}
	return g
}

func (g *graph) at(row int, k *atlas.Knot) atlas.Point {
	return atlas.Point{X: k.X, Y: (float64(row) + 0.5) / float64(len(g.braid.Rows))}
}

func (g *graph) curve(line *sketch, row int, s *atlas.Strand) {
	from, to := g.at(row, s.From), g.at(row+1, s.To)
	middle := (from.Y + to.Y) / 2
	line.add('M', from)
	line.add('C', atlas.Point{X: from.X, Y: middle}, atlas.Point{X: to.X, Y: middle}, to)
}

// render draws the graph with one word picked out, and that word's boards level with its rows.
func (g *graph) render(s *boardStudy, word string) dom.Node {
	var line sketch
	steps := dom.El("ol", dom.El("li", dom.El("span"), s.mini(s.start)))
	for row, strand := range g.braid.Follow(word) {
		g.curve(&line, row, strand)
		steps.Add(dom.El("li", moveAndRivals(strand), s.mini(strand.To.Board)))
	}
	return dom.El("div.explore-braid",
		dom.El("div", drawing(
			dom.Each(g.strands[:], func(thickness int, strands sketch) dom.Node {
				return stroke("strand", string(strands)).Var("thickness", thickness)
			}),
			stroke("solution", string(line)),
			stroke("knot", string(g.plain)),
			stroke("meet", string(g.meet)),
			stroke("part", string(g.part)),
			stroke("part-hole", string(g.part)),
		)),
		steps,
	).Class("crowded", g.braid.Widest > 16)
}

// moveAndRivals names a move, and the others in the graph that leave the same board.
func moveAndRivals(strand *atlas.Strand) dom.Node {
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
