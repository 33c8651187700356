package atlas

import (
	"math"
	"slices"
)

// A Palette colours the rings, from the centre to the rim.
type Palette [7]Colour

// The palettes for a light and a dark page.
var (
	Day   = Palette{{214, 128, 0}, {232, 96, 20}, {226, 48, 92}, {178, 40, 170}, {96, 62, 220}, {16, 118, 214}, {0, 150, 140}}
	Night = Palette{{255, 240, 180}, {255, 196, 100}, {255, 128, 122}, {240, 112, 214}, {156, 132, 255}, {84, 184, 255}, {96, 244, 208}}
)

// Ring returns the colour of one distance, of those up to farthest.
func (p *Palette) Ring(distance, farthest int) (c Colour) {
	// The outer rings hold most of the picture, so they get most of the colours.
	share := float64(distance) / float64(max(farthest, 1))
	whole, part := math.Modf(share * (0.45 + 0.55*share) * float64(len(p)-1))
	from, to := p[int(whole)], p[min(int(whole)+1, len(p)-1)]
	for i := range c {
		c[i] = from[i] + int32(part*float64(to[i]-from[i]))
	}
	return c
}

// A Shot is all that decides a picture of a [Layout].
type Shot struct {
	Camera  Camera
	Side    int // in pixels
	Palette *Palette
}

// A Painter paints the map a part at a time, so that a large one never holds the page up.
type Painter struct {
	raster
	layout *Layout
	shot   Shot
	next   Node
	curve  []Point
}

// Begin starts a new picture in the memory of the last.
func (p *Painter) Begin(l *Layout, shot Shot) {
	size := shot.Side * shot.Side * 4
	p.raster = raster{slices.Grow(p.pixels[:0], size)[:size], shot.Side}
	clear(p.pixels)
	p.layout, p.shot, p.next = l, shot, 0
}

// Pixels returns the picture so far, as RGBA rows.
func (p *Painter) Pixels() []byte { return p.pixels }

// Paint adds up to so many boards, from the centre outwards, and reports whether that was all.
func (p *Painter) Paint(boards int) (done bool) {
	l := p.layout
	for stop := Node(min(int(p.next)+boards, l.Len())); p.next < stop; {
		distance := l.Distance(p.next)
		_, end := l.Layer(distance)
		pen := p.penFor(distance)
		for ; p.next < min(end, stop); p.next++ {
			p.paintBoard(p.next, &pen)
		}
	}
	return int(p.next) == l.Len()
}

// A pen holds what the boards of one ring share. Lengths are in pixels.
type pen struct {
	dotColour, branchColour Colour
	dot, twig, trunk        float64
}

func (p *Painter) penFor(distance int) pen {
	l, shot := p.layout, p.shot
	// Marks grow more slowly than the map, so zooming in parts them.
	size := float64(shot.Side) * math.Pow(shot.Camera.Zoom, 0.62)
	room := 1 / math.Sqrt(float64(l.Len()))
	crowd := math.Pow(float64(l.Counts[distance])/float64(slices.Max(l.Counts)), -0.16)
	if distance > 1 && l.Counts[distance] < l.Counts[distance-1] {
		crowd = math.Sqrt(crowd)
	}
	return pen{
		dotColour:    shot.Palette.Ring(distance, l.Farthest()),
		branchColour: shot.Palette.Ring(min(distance+1, l.Farthest()), l.Farthest()),
		dot:          size * min(0.165*room*crowd, 0.011),
		twig:         size * min(0.03*room, 0.002),
		trunk:        size * 0.011 * room,
	}
}

// paintBoard draws the branches to n's children, and then n over them.
func (p *Painter) paintBoard(n Node, pen *pen) {
	l := p.layout
	detail := float64(p.side) * p.shot.Camera.Zoom
	at := p.pixel(l.At(n))
	for child, end := l.Children(n); child < end; child++ {
		if p.misses(at, p.pixel(l.At(child))) {
			continue
		}
		width := pen.twig + pen.trunk*math.Sqrt(float64(l.dots[child].boards))
		from := at
		p.curve = l.appendCurve(p.curve[:0], n, child, detail)
		for _, point := range p.curve {
			to := p.pixel(point)
			p.line(from, to, width, &pen.branchColour, 0.8)
			from = to
		}
	}
	p.disc(at, pen.dot, &pen.dotColour, 0.95)
}

func (p *Painter) pixel(point Point) Point {
	shown := p.shot.Camera.Show(point)
	return Point{shown.X * float64(p.side), shown.Y * float64(p.side)}
}

// misses reports whether a branch is surely out of the picture. None strays from
// its start by twice its length.
func (p *Painter) misses(from, to Point) bool {
	half := float64(p.side) / 2
	reach := 1.1*half + 2*(math.Abs(to.X-from.X)+math.Abs(to.Y-from.Y))
	return math.Abs(from.X-half) > reach || math.Abs(from.Y-half) > reach
}
