package diagram

// margin leaves room for the labels of the outermost boards.
const margin = 1.03

// MaxZoom parts the dots of the most crowded map on a phone.
const MaxZoom = 64

// A Camera says which square of the map is shown.
type Camera struct {
	Centre Point
	Zoom   float64 // 1 shows it all
}

// Whole shows the whole map.
func Whole() Camera { return Camera{Zoom: 1} }

// Scale returns the share of the square's side that a length of 1 takes.
func (c Camera) Scale() float64 { return c.Zoom / (2 * margin) }

// Show returns where p appears in the square, from 0 to 1 each way.
func (c Camera) Show(p Point) Point {
	return Point{0.5 + (p.X-c.Centre.X)*c.Scale(), 0.5 + (p.Y-c.Centre.Y)*c.Scale()}
}

// Under is the inverse of [Camera.Show].
func (c Camera) Under(shown Point) Point {
	return Point{c.Centre.X + (shown.X-0.5)/c.Scale(), c.Centre.Y + (shown.Y-0.5)/c.Scale()}
}

// Sees reports whether p is inside the square.
func (c Camera) Sees(p Point) bool {
	shown := c.Show(p)
	return min(shown.X, shown.Y) >= 0 && max(shown.X, shown.Y) <= 1
}

// Aim returns the camera nearest to the one asked for that stays on the map.
func Aim(centre Point, zoom float64) Camera {
	zoom = min(max(zoom, 1), MaxZoom)
	reach := margin - margin/zoom
	return Camera{Point{min(max(centre.X, -reach), reach), min(max(centre.Y, -reach), reach)}, zoom}
}
