package view

import (
	"math"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A graph is the solutions with one picked out, and its boards level with their
// rows. It runs downwards, a row to a move.
type graph struct {
	app.Compo
	Board *explore.Board
	Braid *diagram.Braid
	Word  string
}

func (g *graph) Render() app.UI {
	followed := g.Braid.Follow(g.Word)
	var line sketch
	steps := []app.UI{app.Li().Body(app.Span(), mini(g.Board, g.Board.Start))}
	for row, strand := range followed {
		g.curve(&line, row, strand)
		steps = append(steps, app.Li().Body(moveAndRivals(strand), mini(g.Board, strand.To.Board)))
	}
	strokes := slices.Concat(g.strands(), []app.UI{stroke("solution", line)}, g.knots())
	return app.Div().Class("explore-braid", ui.ClassIf("crowded", g.Braid.Widest > 16)).Style(ui.Var("cols", g.Board.Tree.Puzzle.Cols())).Body(
		app.Div().Body(drawing(strokes...)),
		app.Ol().Body(steps...),
	)
}

// strands are the moves, the thicker for more solutions passing through.
func (g *graph) strands() (strokes []app.UI) {
	var byThickness [8]sketch
	for row, knots := range g.Braid.Rows {
		for _, knot := range knots {
			for _, strand := range knot.Out {
				share := float64(strand.Words) / float64(g.Braid.Words)
				thickness := int(math.Sqrt(share) * float64(len(byThickness)-1))
				g.curve(&byThickness[thickness], row, strand)
			}
		}
	}
	for thickness, outline := range byThickness {
		strokes = append(strokes, stroke("strand", outline).Style(ui.Var("thickness", thickness)))
	}
	return strokes
}

// knots are the boards, marked where solutions part or meet.
func (g *graph) knots() []app.UI {
	var plain, part, meet sketch
	for row, knots := range g.Braid.Rows {
		for _, knot := range knots {
			point := g.at(row, knot)
			plain.dot(point)
			if len(knot.Out) > 1 {
				part.dot(point)
			}
			if len(knot.In) > 1 {
				meet.dot(point)
			}
		}
	}
	return []app.UI{stroke("knot", plain), stroke("meet", meet), stroke("part", part), stroke("part-hole", part)}
}

func (g *graph) at(row int, k *diagram.Knot) diagram.Point {
	return diagram.Point{X: k.X, Y: (float64(row) + 0.5) / float64(len(g.Braid.Rows))}
}

func (g *graph) curve(line *sketch, row int, s *diagram.Strand) {
	from, to := g.at(row, s.From), g.at(row+1, s.To)
	middle := (from.Y + to.Y) / 2
	line.add('M', from)
	line.add('C', diagram.Point{X: from.X, Y: middle}, diagram.Point{X: to.X, Y: middle}, to)
}

// moveAndRivals names a move, and the others in the graph that leave the same board.
func moveAndRivals(strand *diagram.Strand) app.UI {
	var rivals []string
	for _, other := range strand.From.Out {
		if other != strand {
			rivals = append(rivals, string(other.Move))
		}
	}
	return app.Span().Body(
		app.B().Text(string(strand.Move)),
		app.If(len(rivals) > 0, app.Small().Text(text.ExploreAlsoBest.With(strings.Join(rivals, " ")))),
	)
}
