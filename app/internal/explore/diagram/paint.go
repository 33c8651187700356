package diagram

import (
	"math"
	"slices"
)

// A Palette colours the map.
type Palette struct {
	rings [7]Colour // from the centre to the rim
	shine Colour    // picks out the boards at which a branch forks
}

// The palettes for a light and a dark page.
var (
	Day   = Palette{[7]Colour{{214, 128, 0}, {232, 96, 20}, {226, 48, 92}, {178, 40, 170}, {96, 62, 220}, {16, 118, 214}, {0, 150, 140}}, Colour{40, 10, 90}}
	Night = Palette{[7]Colour{{255, 236, 160}, {255, 184, 70}, {255, 108, 100}, {240, 84, 200}, {140, 108, 255}, {48, 168, 255}, {60, 244, 200}}, Colour{255, 255, 255}}
)

// Ring returns the colour of one distance, of those up to farthest.
func (p *Palette) Ring(distance, farthest int) Colour {
	// The outer rings hold most of the picture, so they get most of the colours.
	share := float64(distance) / float64(max(farthest, 1))
	last := len(p.rings) - 1
	whole, part := math.Modf(share * (0.45 + 0.55*share) * float64(last))
	return mix(p.rings[int(whole)], p.rings[min(int(whole)+1, last)], part)
}

func mix(from, to Colour, part float64) (c Colour) {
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
	Omitted int // outer rings that are left out
}

// A Painter paints the map a part at a time, so that a large one never holds the page up.
type Painter struct {
	raster
	layout *Layout
	shot   Shot
	next   Node
	end    Node
	curve  []Point
}

// Begin starts a new picture in the memory of the last.
func (p *Painter) Begin(l *Layout, shot Shot) {
	size := shot.Side * shot.Side * 4
	p.raster = raster{slices.Grow(p.pixels[:0], size)[:size], shot.Side}
	clear(p.pixels)
	p.layout, p.shot, p.next, p.end = l, shot, 0, Node(l.Within(l.Farthest()-shot.Omitted))
}

// Pixels returns the picture so far, as RGBA rows.
func (p *Painter) Pixels() []byte { return p.pixels }

// Paint adds up to so many boards, from the centre outwards, and reports whether that was all.
func (p *Painter) Paint(boards int) (done bool) {
	l := p.layout
	for stop := Node(min(int(p.next)+boards, int(p.end))); p.next < stop; {
		distance := l.Distance(p.next)
		_, end := l.Layer(distance)
		pen := p.penFor(distance)
		for ; p.next < min(end, stop); p.next++ {
			p.paintBoard(p.next, &pen)
		}
	}
	return p.next == p.end
}

// A pen holds what the boards of one ring share. Lengths are in pixels.
type pen struct {
	dotColour, forkColour, branchColour Colour
	dot, twig, trunk                    float64
}

func (p *Painter) penFor(distance int) pen {
	l, shot := p.layout, p.shot
	// Marks grow more slowly than the map, so zooming in parts them.
	size := float64(shot.Side) * math.Pow(shot.Camera.Zoom, 0.5)
	swell := math.Pow(shot.Camera.Zoom, 0.22)
	room := 1 / math.Sqrt(float64(l.Len()))
	crowd := math.Pow(float64(l.Counts[distance])/float64(slices.Max(l.Counts)), -0.16)
	if distance > 1 && l.Counts[distance] < l.Counts[distance-1] {
		crowd = math.Sqrt(crowd)
	}
	colour := shot.Palette.Ring(distance, l.Farthest())
	return pen{
		dotColour:    colour,
		forkColour:   mix(colour, shot.Palette.shine, 0.36),
		branchColour: shot.Palette.Ring(min(distance+1, l.Farthest()), l.Farthest()),
		dot:          size * min(0.175*room*crowd*swell, 0.011),
		twig:         size * min(0.03*room, 0.002),
		trunk:        size * 0.011 * room,
	}
}

// paintBoard draws the branches to n's children, and then n over them.
func (p *Painter) paintBoard(n Node, pen *pen) {
	l := p.layout
	detail := float64(p.side) * p.shot.Camera.Zoom
	at := p.pixel(l.At(n))
	for child, end := l.Children(n); child < min(end, p.end); child++ {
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
	if first, end := l.Children(n); end-first > 1 {
		p.disc(at, 1.15*pen.dot, &pen.forkColour, 1)
	} else {
		p.disc(at, pen.dot, &pen.dotColour, 1)
	}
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
