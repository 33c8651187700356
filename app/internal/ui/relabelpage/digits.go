package relabelpage

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// columns shares a string evenly among as few rows as keep its digits easy to tap.
func columns(length int) int {
	widest := 8
	if length > 32 {
		widest = 10
	}
	rows := (length + widest - 1) / widest
	return (length + rows - 1) / rows
}

// Position draws each digit above its goal.
func (s *stage) Position() dom.Node {
	position := s.page.Game().Position()
	_, beat := s.page.Motion()
	cols := columns(len(position))
	return dom.El("div.digits", dom.Each([]byte(position), s.place)).ID("digits").Var("cols", cols).Var("rows", (len(position)+cols-1)/cols).
		Attr("data-state", position).Attr("data-beat", beat).
		Role("group").Label(text.DigitsLabel.String())
}

func (s *stage) place(place int, digit byte) dom.Node {
	g := s.page.Game()
	goal := g.Goal[place]
	before, _ := s.page.Motion()
	picked := place == s.picked
	changing := picked || !s.justOne && digit == s.pickedDigit()

	label, mark := text.DigitRight.With(text.Number(place+1), string(digit)), "✓"
	if digit != goal {
		label, mark = text.DigitWrong.With(text.Number(place+1), string(digit), string(goal)), "≠"
	}
	var preview dom.Node
	if changing && s.offered != 0 && s.offered != digit {
		preview = parts.Tile("span.preview", s.offered)
	}
	tabindex := -1
	if picked {
		tabindex = 0
	}
	button := parts.Pictured("button.place", label,
		parts.Tile("span.now", digit),
		dom.El("span.wanted", dom.El("span.sign").Text(mark), parts.Tile("span", goal)),
		preview,
	)
	return parts.Clickable(button, func() { s.picked = place }).ID(placeID(place)).
		Bool("aria-pressed", picked).Int("tabindex", tabindex).Var("x", place).
		Class("wrong", digit != goal).Class("changing", changing && !g.Won()).Class("changed", before[place] != digit)
}

func (s *stage) scope() int {
	if s.justOne {
		return 1
	}
	return 0
}

func (s *stage) scopes() []parts.Option {
	return []parts.Option{
		{Value: "all", Label: text.AllLikeIt.With(string(s.pickedDigit()))},
		{Value: "one", Label: text.JustThisOne.String()},
	}
}

// Moves draws the choice of scope, and the six new values.
func (s *stage) Moves() dom.Node {
	scopes := s.scopes()
	return dom.El("div.picker",
		parts.Switch(text.ChangeWhich.String(), scopes[s.scope()].Value, scopes, func(scope string) { s.justOne = scope == "one" }),
		dom.El("div.values", dom.Each([]byte("123456"), func(_ int, digit byte) dom.Node { return s.value(digit) })),
	)
}

func (s *stage) value(digit byte) dom.Node {
	move := s.step(digit).String()
	offer := func(e browser.Event) {
		if !e.Touch() {
			s.offered = digit
		}
	}
	withdraw := func(browser.Event) { s.offered = 0 }
	button := parts.Pictured("button.button", text.StepName(s.step(digit)), dom.El("span").Text("→"), parts.Tile("span", digit))
	return parts.Clickable(button, parts.When(digit != s.pickedDigit(), func() { s.change(digit) })).
		Class("hinted", move == s.page.HintedMove()).
		On("pointerenter", offer).On("focus", offer).On("pointerleave", withdraw).On("blur", withdraw)
}
