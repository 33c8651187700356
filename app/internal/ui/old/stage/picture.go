package stage

import (
	"math"
	"strconv"

	"magicboard/app/internal/game"
	"magicboard/app/internal/ui/old/dom"
)

// cell is the side of a tile in a picture's units.
const cell = 20

// Picture draws what a move does: the tiles that move, each with an arrow.
func Picture(solved, after string, cols int) *dom.Element {
	rows := len(solved) / cols
	var moving, still, arrows path
	for _, t := range game.Travels(solved, after, cols) {
		if t.DX == 0 && t.DY == 0 {
			still.square(t.X, t.Y)
			continue
		}
		moving.square(t.X, t.Y)
		x, y := (t.X-t.DX+cols)%cols, (t.Y-t.DY+rows)%rows
		arrows.arrow(x, y, t.DX, t.DY)
	}
	layer := func(name string, p path) dom.Node {
		return dom.SVG("path").Attr("data-part", name).Attr("d", string(p))
	}
	return dom.SVG("svg", layer("still", still), layer("moving", moving), layer("arrows", arrows)).
		Attr("viewBox", "0 0 "+strconv.Itoa(cols*cell)+" "+strconv.Itoa(rows*cell)).Decorative()
}

// A path is SVG path data.
type path []byte

func (p *path) to(command byte, x, y float64) {
	*p = append(*p, command)
	*p = append(strconv.AppendInt(*p, int64(math.Round(x)), 10), ' ')
	*p = strconv.AppendInt(*p, int64(math.Round(y)), 10)
}

func (p *path) square(x, y int) {
	p.to('M', float64(x*cell+3), float64(y*cell+3))
	*p = append(*p, "h14v14h-14z"...)
}

// arrow points towards where a cell's tile goes, with two heads if that is past its neighbour.
func (p *path) arrow(x, y, dx, dy int) {
	cells := math.Hypot(float64(dx), float64(dy))
	alongX, alongY := float64(dx)/cells, float64(dy)/cells
	point := func(command byte, along, across float64) {
		p.to(command, (float64(x)+0.5)*cell+along*alongX-across*alongY, (float64(y)+0.5)*cell+along*alongY+across*alongX)
	}
	head := func(tip float64) {
		point('M', tip-4, -4)
		point('L', tip, 0)
		point('L', tip-4, 4)
	}
	head(5)
	if cells > 1.5 {
		head(-1)
		return
	}
	point('M', -5, 0)
	point('L', 5, 0)
}
