package parts

import (
	"strconv"

	"magicboard/app/internal/ui/old/dom"
)

// A Slider chooses a whole number.
type Slider struct {
	ID, Label, Spoken  string
	Least, Most, Value int
	Choose             func(int)
}

// Render draws the slider.
func (s Slider) Render() *dom.Element {
	return dom.El("input").ID(s.ID).Attr("type", "range").Label(s.Label).Attr("aria-valuetext", s.Spoken).
		Int("min", s.Least).Int("max", s.Most).Value(strconv.Itoa(s.Value)).
		Input(func(value string) {
			if n, err := strconv.Atoi(value); err == nil {
				s.Choose(min(max(n, s.Least), s.Most))
			}
		})
}
