package picture

import (
	"math"
	"strconv"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

// tileColours are those of the page, all light enough for a digit in grey print.
var tileColours = [board.MaxCustomTiles]string{"#ff8a80", "#ffb35c", "#ffe066", "#9fe07a", "#5fdcc0", "#78c6ff", "#aaa4ff", "#f59be0", "#d9b38c"}

const (
	tileSide     = 32
	strandColour = "#aaa6b5"
)

func boardSize(p *board.Puzzle) (width, height float64) {
	return tileSide * float64(p.Cols()), tileSide * float64(p.Solved().Len()/p.Cols())
}

func (d *Drawing) board(p *board.Puzzle, b board.Board, left, top float64) {
	for place, tile := range b.Tiles() {
		x, y := left+tileSide*float64(place%p.Cols()), top+tileSide*float64(place/p.Cols())
		d.outlined(box(x+1, y+1, tileSide-2, tileSide-2, 5), tileColours[tile-1], 1)
		d.centre(strconv.Itoa(tile), diagram.Point{X: x + tileSide/2, Y: y + tileSide/2}, 20, ink, true)
	}
}

// Strip is the chosen solution as its boards, in rows, each after an arrow that names its move.
func Strip(s explore.Solutions) *Drawing {
	const arrow, widest = 48, 1100
	p, word := s.Tree.Puzzle, s.Word()
	d := titled(text.Labelled.With(text.ExploreSolution.Of(s.Chosen+1), text.MovesCounted.Of(s.Par)), word)
	width, height := boardSize(p)
	rows := math.Ceil(float64(s.Par+1) / math.Floor(widest/(width+arrow)))
	perRow := int(math.Ceil(float64(s.Par+1) / rows))
	indent := margin + arrow*min(rows-1, 1) // for the arrows that begin the later rows
	at := s.Start
	for i := range s.Par + 1 {
		left, top := indent+(width+arrow)*float64(i%perRow), headHeight+(height+48)*float64(i/perRow)
		caption := text.Start.String()
		if i > 0 {
			at, _ = p.Apply(at, word[i-1:i]) // a solution's moves are the puzzle's
			y := top + height/2 + 8
			d.stroke(line(left-arrow+8, y, left-8, y)+line(left-15, y-5, left-8, y)+step("L", left-15, y+5), ink, 2)
			d.centre(word[i-1:i], diagram.Point{X: left - arrow/2, Y: y - 17}, 20, accent, true)
			caption = strconv.Itoa(i)
		}
		if i > 0 && i == s.Par {
			caption = text.Goal.String()
		}
		d.board(p, at, left, top)
		d.centre(caption, diagram.Point{X: left + width/2, Y: top + height + 14}, 16, quiet, i == 0 || i == s.Par)
		d.Width, d.Height = max(d.Width, left+width+margin), top+height+22+margin
	}
	return d
}

// Solutions is the graph from the start on the left to the goal on the right,
// a column to a move, with the chosen solution picked out.
func Solutions(s explore.Solutions, title string) *Drawing {
	p, braid := s.Tree.Puzzle, s.Braid
	subtitle := text.PuzzleName(p.Name())
	if s.Partial() {
		first, end := explore.OnPage(s.Page(), s.Listed)
		subtitle = text.ExploreGraphOfSome.Of(first+1, end)
	}
	d := titled(title, subtitle)
	width, height := boardSize(p)
	g := graph{Drawing: d, left: margin + width + 20, pitch: min(max(1000/float64(max(s.Par, 1)), 48), 120),
		height: max(40*float64(min(braid.Widest, 16)), 12*float64(braid.Widest), 100*float64(min(braid.Widest, 4)), height+60)}
	g.strands(braid, braid.Follow(s.Word()))
	g.knots(braid)

	right, top := g.left+g.pitch*float64(s.Par)+20, headHeight+(g.height-height)/2
	d.board(p, s.Start, margin, top)
	d.board(p, s.Goal, right, top)
	d.centre(text.Start.String(), diagram.Point{X: margin + width/2, Y: top + height + 14}, 16, quiet, true)
	d.centre(text.Goal.String(), diagram.Point{X: right + width/2, Y: top + height + 14}, 16, quiet, true)

	y := headHeight + g.height + 24
	d.outlined(circle(diagram.Point{X: margin + 6, Y: y}, 6), white, 2.5)
	x := d.write(text.ExplorePart.String(), margin+20, y, 16, ink, false) + 20
	d.fill(box(x, y-6, 12, 12, 0), ink)
	x = d.write(text.ExploreMeet.String(), x+20, y, 16, ink, false) + 20
	d.stroke(line(x, y, x+24, y), accent, 5)
	d.write(text.Labelled.With(text.ExploreSolution.Of(s.Chosen+1), s.Word()), x+34, y, 16, ink, false)
	d.Width, d.Height = max(d.Width, right+width+margin), y+8+margin
	return d
}

type graph struct {
	*Drawing
	left, pitch, height float64
}

func (g graph) at(row int, k *diagram.Knot) diagram.Point {
	return diagram.Point{X: g.left + g.pitch*float64(row), Y: headHeight + g.height*k.X}
}

func (g graph) curve(row int, s *diagram.Strand) string {
	from, to := g.at(row, s.From), g.at(row+1, s.To)
	half := (from.X + to.X) / 2
	return step("M", from.X, from.Y) + step("C", half, from.Y, half, to.Y, to.X, to.Y)
}

// strands names every move if there is room, and else only the chosen ones.
func (g graph) strands(braid *diagram.Braid, chosen []*diagram.Strand) {
	const mostNamed = 6
	for row, knots := range braid.Rows {
		for _, k := range knots {
			for _, s := range k.Out {
				g.stroke(g.curve(row, s), strandColour, 1+6*math.Sqrt(float64(s.Words)/float64(braid.Words)))
			}
		}
	}
	for row, picked := range chosen {
		g.stroke(g.curve(row, picked), accent, 5)
		for _, k := range braid.Rows[row] {
			for _, s := range k.Out {
				if s == picked || braid.Widest <= mostNamed {
					g.name(row, s, s == picked)
				}
			}
		}
	}
}

// name writes a strand's letter on it, before the middle, where strands cross.
func (g graph) name(row int, s *diagram.Strand, bold bool) {
	from, to := g.at(row, s.From), g.at(row+1, s.To)
	at := diagram.Point{X: from.X + 0.43*(to.X-from.X), Y: from.Y + 0.37*(to.Y-from.Y)}
	g.fill(circle(at, 9), white)
	g.centre(string(s.Move), at, 15, ink, bold)
}

func (g graph) knots(braid *diagram.Braid) {
	for row, knots := range braid.Rows {
		for _, k := range knots {
			at := g.at(row, k)
			g.fill(circle(at, 3.5), ink)
			if len(k.In) > 1 {
				g.fill(box(at.X-6, at.Y-6, 12, 12, 0), ink)
			}
			if len(k.Out) > 1 {
				g.outlined(circle(at, 5), white, 2.5)
			}
		}
	}
}
