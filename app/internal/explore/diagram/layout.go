package diagram

// The map is the search tree bent round its root. Each distance has a ring, and
// each board a wedge that its children share out, so branches never cross and a
// board lies near the one that it was reached from. A crowded ring is wider, and a
// wedge is in proportion to the boards reached through it. Moves act on places, so
// the picture is the same from every start.

import "math"

// A Point is on the map, whose centre is the origin and whose rim has radius 1.
// Y grows downwards.
type Point struct{ X, Y float64 }

// polar is a Point by its radius, and its angle clockwise from the seam.
type polar struct{ radius, angle float64 }

func (p polar) point() Point {
	// The twist curves the branches, so that the eye can follow one outwards.
	sin, cos := math.Sincos(p.angle + 0.5*(p.radius*p.radius-0.6))
	return Point{p.radius * sin, -p.radius * cos}
}

// A Layout gives every node of a Tree its place.
type Layout struct {
	*Tree
	rims []float64 // the outer edge of each ring
	dots []dot
}

// dot is small because there can be 362,880.
type dot struct {
	x, y, radius, angle float32
	boards              int32 // itself and all reached through it
}

// seam is the angle left empty for the rings' numbers.
const seam = 0.07

// NewLayout lays the tree out.
func NewLayout(t *Tree) *Layout {
	l := &Layout{Tree: t, rims: rims(t), dots: make([]dot, t.Len())}
	l.countBoards()
	gathered, fanned := l.wedges(0.12), l.wedges(0)
	for distance := 1; distance <= t.Farthest(); distance++ {
		l.fillRing(distance, gathered, fanned)
	}
	return l
}

// rims makes a crowded ring wider than an empty one.
func rims(t *Tree) []float64 {
	const byArea = 0.3
	all := make([]float64, len(t.Counts))
	for distance := range all {
		even := math.Pow((float64(distance)+0.5)/float64(len(all)), 0.88)
		all[distance] = (1-byArea)*even + byArea*math.Sqrt(float64(t.Within(distance)-1)/float64(t.Len()))
	}
	for distance := range all {
		all[distance] /= all[t.Farthest()]
	}
	return all
}

func (l *Layout) countBoards() {
	for n := Node(l.Len() - 1); n >= 0; n-- {
		l.dots[n].boards++
		if n > 0 {
			l.dots[l.parent[n]].boards += l.dots[n].boards
		}
	}
}

// wedges gives each board a wedge in proportion to the boards beyond it, and
// returns their middles. A share of each wedge can be left as a margin.
func (l *Layout) wedges(margin float32) []float32 {
	middles, widths := make([]float32, l.Len()), make([]float32, l.Len())
	middles[0], widths[0] = math.Pi, 2*math.Pi-seam
	for n := range Node(l.Len()) {
		width := widths[n] - margin*min(widths[n], 0.12)
		at := middles[n] - width/2
		for child, end := l.Children(n); child < end; child++ {
			widths[child] = width * float32(l.dots[child].boards) / float32(l.dots[n].boards-1)
			middles[child] = at + widths[child]/2
			at += widths[child]
		}
	}
	return middles
}

// fillRing places the boards of one distance. Branches are gathered near the
// centre and fan out towards the rim; as both sets of angles are in the order of
// the queue, so is any mix of them. A crowded ring is scattered over its width
// by steps of the golden ratio, which keep neighbours apart.
func (l *Layout) fillRing(distance int, gathered, fanned []float32) {
	inner, outer := l.rims[distance-1], l.rims[distance]
	middle, width := (inner+outer)/2, outer-inner
	scatter := width * min(0.62, float64(l.Counts[distance])*width/middle/130)
	for n, end := l.Layer(distance); n < end; n++ {
		_, offset := math.Modf(float64(n) * math.Phi)
		radius := middle + scatter*(offset-0.5)
		d := &l.dots[n]
		d.radius = float32(radius)
		d.angle = gathered[n] + (fanned[n]-gathered[n])*float32(radius*radius)
		at := l.polar(n).point()
		d.x, d.y = float32(at.X), float32(at.Y)
	}
}

func (l *Layout) polar(n Node) polar {
	return polar{float64(l.dots[n].radius), float64(l.dots[n].angle)}
}

// At returns a node's place.
func (l *Layout) At(n Node) Point { return Point{float64(l.dots[n].x), float64(l.dots[n].y)} }

// Rim returns the radius that holds the boards up to a distance, and no others.
func (l *Layout) Rim(distance int) float64 { return l.rims[distance] }

// Seam returns a place on a ring, other than ring 0, that has no board.
func (l *Layout) Seam(distance int) Point {
	return polar{radius: (l.rims[distance-1] + l.rims[distance]) / 2}.point()
}

// Numbered returns the rings that have room for their numbers at a zoom, from the rim inwards.
func (l *Layout) Numbered(zoom int) (distances []int) {
	const mostNumbers = 12
	every := l.Farthest()/(mostNumbers*zoom) + 1
	for distance := l.Farthest(); distance >= max(1, 3*every-2); distance -= every {
		distances = append(distances, distance)
	}
	return distances
}

// Nearest returns the node closest to p, of those no farther than a distance.
func (l *Layout) Nearest(p Point, distance int) (nearest Node, gap float64) {
	x, y, least := float32(p.X), float32(p.Y), float32(math.MaxFloat32)
	for n, d := range l.dots[:l.Within(distance)] {
		if square := (d.x-x)*(d.x-x) + (d.y-y)*(d.y-y); square < least {
			nearest, least = Node(n), square
		}
	}
	return nearest, math.Sqrt(float64(least))
}

// Trail returns a line through the nodes, which are each one move from the last.
// Its pieces stray from the true curve by about 1/detail of the map at most.
func (l *Layout) Trail(nodes []Node, detail float64) []Point {
	line := []Point{l.At(nodes[0])}
	for i := 1; i < len(nodes); i++ {
		line = l.appendCurve(line, nodes[i-1], nodes[i], detail)
	}
	return line
}

// appendCurve adds the points after from, up to to. The curve leaves and arrives
// along a radius, and between them follows the rings.
func (l *Layout) appendCurve(line []Point, from, to Node, detail float64) []Point {
	a, b := l.polar(from), l.polar(to)
	switch {
	case from == 0:
		a.angle = b.angle
	case to == 0:
		b.angle = a.angle
	}
	turn := b.angle - a.angle
	if l.parent[to] != from {
		turn = math.Remainder(turn, 2*math.Pi)
	}
	pieces := int(1.5*math.Sqrt(math.Abs(turn)*b.radius*detail)) + 1
	for i := 1; i < pieces; i++ {
		t := float64(i) / float64(pieces)
		line = append(line, polar{a.radius + (b.radius-a.radius)*t, a.angle + turn*t*t*(3-2*t)}.point())
	}
	return append(line, l.At(to))
}
