// Package picture lays out Explore's figures for slides and print. Each is on
// white, and tells nothing by colour alone.
package picture

import (
	"html"
	"math"
	"strconv"
	"unicode/utf8"

	"magicboard/app/internal/explore/diagram"
)

const (
	ink    = "#1c1930"
	quiet  = "#5f5a70"
	white  = "#ffffff"
	accent = "#3d2ca3"

	fontFamily = "Helvetica, Arial, sans-serif"
	margin     = 24
)

// A Drawing is shapes under labels, in pixels. It uses no styles, filters or
// other files, so that any slide or print program reads it.
type Drawing struct {
	Title         string
	Width, Height float64
	Shapes        []Shape
	Labels        []Label
}

// A Shape is an SVG path with round caps and joins. An empty colour is none.
type Shape struct {
	Path, Fill, Stroke string
	Width, Dash        float64
}

// A Label is a line of text, whose baseline begins or is centred at X and Y.
type Label struct {
	Text, Colour  string
	X, Y, Size    float64
	Bold, Centred bool
}

// Font returns the label's font as CSS spells it.
func (l Label) Font() string { return l.weight() + " " + number(l.Size) + "px " + fontFamily }

func (l Label) weight() string {
	if l.Bold {
		return "bold"
	}
	return "normal"
}

func (d *Drawing) fill(path, colour string) {
	d.Shapes = append(d.Shapes, Shape{Path: path, Fill: colour})
}

func (d *Drawing) stroke(path, colour string, width float64) {
	d.Shapes = append(d.Shapes, Shape{Path: path, Stroke: colour, Width: width})
}

// outlined is a shape with an edge of ink.
func (d *Drawing) outlined(path, colour string, width float64) {
	d.Shapes = append(d.Shapes, Shape{Path: path, Fill: colour, Stroke: ink, Width: width})
}

// middle makes a label's height straddle its y.
const middle = 0.35

// write begins a line of text at x, widens the drawing to hold it, and returns where it ends.
func (d *Drawing) write(words string, x, y, size float64, colour string, bold bool) (end float64) {
	d.Labels = append(d.Labels, Label{words, colour, x, y + middle*size, size, bold, false})
	end = x + widthOf(words, size)
	d.Width = max(d.Width, end+margin)
	return end
}

func (d *Drawing) centre(words string, at diagram.Point, size float64, colour string, bold bool) {
	d.Labels = append(d.Labels, Label{words, colour, at.X, at.Y + middle*size, size, bold, true})
}

// widthOf guesses generously, as the font is the reader's.
func widthOf(words string, size float64) (width float64) {
	for _, r := range words {
		switch {
		case r >= utf8.RuneSelf:
			width += size
		case r >= 'A' && r <= 'Z':
			width += 0.8 * size
		default:
			width += 0.58 * size
		}
	}
	return width
}

func number(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }

// step is one command of a path.
func step(command string, values ...float64) string {
	for _, v := range values {
		command += " " + number(v)
	}
	return command
}

func line(x1, y1, x2, y2 float64) string { return step("M", x1, y1) + step("L", x2, y2) }

// box is a rectangle with corners of radius r.
func box(x, y, w, h, r float64) string {
	if r == 0 {
		return step("M", x, y) + step("h", w) + step("v", h) + step("h", -w) + "z"
	}
	corner := func(dx, dy float64) string { return step("a", r, r, 0, 0, 1, dx, dy) }
	return step("M", x+r, y) + step("h", w-2*r) + corner(r, r) + step("v", h-2*r) + corner(-r, r) +
		step("h", 2*r-w) + corner(-r, -r) + step("v", 2*r-h) + corner(r, -r) + "z"
}

func circle(at diagram.Point, r float64) string { return box(at.X-r, at.Y-r, 2*r, 2*r, r) }

// SVG returns the drawing as a file.
func (d *Drawing) SVG() []byte {
	var file []byte
	tag := func(name, content string, attributes ...string) {
		file = append(file, "<"+name...)
		for i := 0; i < len(attributes); i += 2 {
			if attributes[i+1] != "" {
				file = append(file, " "+attributes[i]+`="`+attributes[i+1]+`"`...)
			}
		}
		file = append(file, ">"+content+"\n"...)
	}
	unless := func(empty bool, value string) string {
		if empty {
			return ""
		}
		return value
	}
	width, height := number(math.Ceil(d.Width)), number(math.Ceil(d.Height))
	tag("svg", "", "xmlns", "http://www.w3.org/2000/svg", "width", width, "height", height, "viewBox", "0 0 "+width+" "+height,
		"role", "img", "fill", "none", "stroke-linecap", "round", "stroke-linejoin", "round", "font-family", fontFamily)
	tag("title", html.EscapeString(d.Title)+"</title>")
	tag("rect", "</rect>", "width", width, "height", height, "fill", white)
	for _, s := range d.Shapes {
		tag("path", "</path>", "d", s.Path, "fill", s.Fill, "stroke", s.Stroke,
			"stroke-width", unless(s.Stroke == "", number(s.Width)), "stroke-dasharray", unless(s.Dash == 0, number(s.Dash)))
	}
	for _, l := range d.Labels {
		tag("text", html.EscapeString(l.Text)+"</text>", "x", number(l.X), "y", number(l.Y), "font-size", number(l.Size),
			"font-weight", l.weight(), "fill", l.Colour, "text-anchor", unless(!l.Centred, "middle"))
	}
	return append(file, "</svg>\n"...)
}

// titled begins a drawing with a heading, and a quieter line under it. Both end above headHeight.
func titled(title, subtitle string) *Drawing {
	d := &Drawing{Title: title}
	d.write(title, margin, margin+12, 24, ink, true)
	d.write(subtitle, margin, margin+42, 16, quiet, false)
	return d
}

const headHeight = margin + 72
