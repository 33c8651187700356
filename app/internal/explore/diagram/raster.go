package diagram

import (
	"math"
	"strconv"
)

// A Colour is red, green and blue, each from 0 to 255.
type Colour [3]int32

// Hex spells the colour as CSS and SVG do.
func (c Colour) Hex() string {
	return "#" + strconv.FormatInt(int64(1<<24|c[0]<<16|c[1]<<8|c[2]), 16)[1:]
}

// raster is a square of RGBA pixels, not premultiplied, as a canvas takes them.
type raster struct {
	pixels []byte
	side   int
}

// blend lays a colour over one pixel with an opacity from 0 to 1.
func (r *raster) blend(x, y int, c *Colour, opacity float64) {
	over := int32(opacity * 255)
	if over <= 0 {
		return
	}
	p := (*[4]byte)(r.pixels[(y*r.side+x)*4:])
	under := int32(p[3]) * (255 - over) / 255
	share := over << 8 / (over + under)
	p[0] += byte((c[0] - int32(p[0])) * share >> 8)
	p[1] += byte((c[1] - int32(p[1])) * share >> 8)
	p[2] += byte((c[2] - int32(p[2])) * share >> 8)
	p[3] = byte(over + under)
}

// span returns the pixels in the square whose centres lie from low up to high.
func (r *raster) span(low, high float64) (first, end int) {
	return max(0, int(math.Ceil(low-0.5))), min(r.side, int(math.Ceil(high-0.5)))
}

// unit clamps to the range 0 to 1. The built-in min and max are slow on floats in wasm.
func unit(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// disc draws a smooth dot.
func (r *raster) disc(centre Point, radius float64, c *Colour, opacity float64) {
	reach := radius + 0.5
	left, right := r.span(centre.X-reach, centre.X+reach)
	for y, bottom := r.span(centre.Y-reach, centre.Y+reach); y < bottom; y++ {
		for x := left; x < right; x++ {
			dx, dy := float64(x)+0.5-centre.X, float64(y)+0.5-centre.Y
			r.blend(x, y, c, opacity*unit(reach-math.Sqrt(dx*dx+dy*dy)))
		}
	}
}

// line draws a smooth stroke a column at a time, or a row at a time if it is steep.
func (r *raster) line(a, b Point, width float64, c *Colour, opacity float64) {
	steep := math.Abs(b.Y-a.Y) > math.Abs(b.X-a.X)
	if steep {
		a, b = Point{a.Y, a.X}, Point{b.Y, b.X}
	}
	if a.X > b.X {
		a, b = b, a
	}
	if width < 1 {
		width, opacity = 1, opacity*width
	}
	slope := (b.Y - a.Y) / (b.X - a.X)
	reach := width*math.Sqrt(1+slope*slope)/2 + 0.5
	for along, last := r.span(a.X, b.X); along < last; along++ {
		middle := a.Y + slope*(float64(along)+0.5-a.X)
		for across, end := r.span(middle-reach, middle+reach); across < end; across++ {
			x, y := along, across
			if steep {
				x, y = y, x
			}
			r.blend(x, y, c, opacity*unit(reach-math.Abs(float64(across)+0.5-middle)))
		}
	}
}
