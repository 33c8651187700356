package view

// Small things that several views draw.

import (
	"math"
	"strconv"
	"strings"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

func panel(title string, children ...dom.Node) *dom.Element {
	return dom.El("section.card", dom.El("h3").Text(title)).Add(children...)
}

func captioned(caption string, picture dom.Node) *dom.Element {
	return dom.El("div.explore-captioned", dom.El("span").Text(caption), picture)
}

func spell(word string) string {
	if word == "" {
		return text.ExploreNoMoves.String()
	}
	return word
}

func wordCode(word string) *dom.Element { return dom.El("code.explore-word").Text(spell(word)) }

// legend draws a key of web/style/explore.css beside its meaning.
func legend(key, meaning string) *dom.Element {
	return dom.El("span.explore-key").Attr("data-key", key).Text(meaning)
}

// bigNumber spells a count exactly for as long as a float64 holds it so.
func bigNumber(n float64) string {
	if n < 1<<53 {
		return text.Number(int(n))
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(n, 'e', 2, 64), "e+")
	return text.ExploreAbout.With(digits + " × 10" + raised(exponent))
}

// raised writes digits as an exponent.
func raised(digits string) string {
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, digits)
}

// tint gives an element a ring's colours on the map, as --day and --night.
func tint(e *dom.Element, distance, farthest int) *dom.Element {
	return e.Attr("style", "--day:"+diagram.Day.Ring(distance, farthest).Hex()+";--night:"+diagram.Night.Ring(distance, farthest).Hex())
}

// A sketch is the outline of an SVG path. Its points run from 0 to 1 across the drawing.
type sketch []byte

// grid is the side of a drawing in its own units, which are fine enough to be whole.
const grid = 10000

func onGrid(v float64) int { return int(math.Round(v * grid)) }

// add appends a command, such as 'M' or 'L'.
func (s *sketch) add(command byte, points ...diagram.Point) {
	*s = append(*s, command)
	for _, p := range points {
		*s = strconv.AppendInt(append(*s, ' '), int64(onGrid(p.X)), 10)
		*s = strconv.AppendInt(append(*s, ' '), int64(onGrid(p.Y)), 10)
	}
}

// dot appends a line of no length, which a round cap makes a dot at any scale.
func (s *sketch) dot(p diagram.Point) {
	s.add('M', p)
	*s = append(*s, "h0.01"...)
}

// stroke draws an outline in one of the inks of web/style/explore.css.
func stroke(ink, outline string) *dom.Element {
	return dom.SVG("path").Attr("data-ink", ink).Attr("d", outline)
}

// drawing holds strokes, and fills its parent.
func drawing(strokes ...dom.Node) *dom.Element {
	side := strconv.Itoa(grid)
	return dom.SVG("svg", strokes...).Attr("viewBox", "0 0 "+side+" "+side).Attr("preserveAspectRatio", "none").Decorative()
}

// at puts an element at a point of a drawing.
func at(e *dom.Element, p diagram.Point) *dom.Element {
	return e.Class("explore-placed", true).Var("x", onGrid(p.X)).Var("y", onGrid(p.Y))
}
