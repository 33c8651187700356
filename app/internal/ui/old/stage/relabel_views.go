package stage

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/relabel"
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

// digits draws each digit above its goal.
type digits struct {
	Scene
	picker  game.Picker
	offered byte
	stage   *relabelStage
}

func (v digits) Render() *dom.Element {
	cols := columns(len(v.Position))
	rows := (len(v.Position) + cols - 1) / cols
	places := dom.Each([]byte(v.Position), func(at int, digit byte) dom.Node {
		p := place{at: at, digit: digit, goal: v.Goal[at], picked: at == v.picker.Place, changed: v.Before[at] != digit, stage: v.stage}
		if p.changing = v.picker.Covers(v.Position, at) && !v.Still; p.changing && v.offered != digit {
			p.offered = v.offered
		}
		return dom.Component(p)
	})
	return dom.El("div.digits", places).ID("digits").Vars("cols", cols, "rows", rows).Class("fixed", v.Still).
		Attr("data-state", v.Position).Attr("data-turn", parity(v.Turn)).Role("group").Label(text.DigitsLabel.String()).
		Drawn(func() {
			picked := placeID(v.picker.Place)
			// The focus ring and the pick must be on one digit.
			browser.FocusWithin("digits", picked)
			if rows > 2 {
				browser.RevealWithin("digits", picked)
			}
		})
}

type place struct {
	at                        int
	digit, goal, offered      byte
	picked, changing, changed bool
	stage                     *relabelStage
}

func (v place) Render() *dom.Element {
	number := text.Number(v.at + 1)
	label, wanted := text.DigitRight.With(number, string(v.digit)), dom.El("span.wanted", parts.Icon("check"))
	if v.digit != v.goal {
		label, wanted = text.DigitWrong.With(number, string(v.digit), string(v.goal)), parts.Tile("span.wanted", v.goal)
	}
	var preview dom.Node
	if v.offered != 0 {
		preview = parts.Tile("span.preview", v.offered)
	}
	tabindex := -1
	if v.picked {
		tabindex = 0
	}
	button := parts.Pictured("button.place", label, parts.Tile("span.now", v.digit), wanted, preview)
	return parts.Clickable(button, func() { v.stage.picker.Place = v.at }).ID(placeID(v.at)).
		Bool("aria-pressed", v.picked).Int("tabindex", tabindex).Var("x", v.at).
		Class("wrong", v.digit != v.goal).Class("changing", v.changing).Class("changed", v.changed)
}

// valueButtons draws the choice of scope, and the six new values.
type valueButtons struct {
	position, hinted string
	still            bool
	picker           game.Picker
	stage            *relabelStage
}

func (v valueButtons) Render() *dom.Element {
	scopes := []parts.Option{
		{Value: "all", Label: text.AllLikeIt.With(string(v.position[v.picker.Place]))},
		{Value: "one", Label: text.JustThisOne.String()},
	}
	chosen := scopes[0]
	if v.picker.JustOne {
		chosen = scopes[1]
	}
	return dom.El("div.picker",
		parts.Switch(text.ChangeWhich.String(), chosen.Value, scopes, func(scope string) { v.stage.picker.JustOne = scope == "one" }),
		dom.El("div.values", dom.Each([]byte("123456"), func(_ int, digit byte) dom.Node { return v.value(digit) })),
		// The A key changes the scope from anywhere, so it has to be said.
		dom.El("p.unseen").Attr("aria-live", "polite").Text(chosen.Label),
	).ID("moves").Class("fixed", v.still)
}

func (v valueButtons) value(digit byte) dom.Node {
	step, changes := v.picker.Step(v.position, digit)
	offer := func(e browser.Event) {
		if !e.Touch() {
			v.stage.offered = digit
		}
	}
	withdraw := func(browser.Event) { v.stage.offered = 0 }
	button := parts.Pictured("button.button", text.StepName(step), dom.El("small").Text("→"), dom.Text(string(digit)))
	return parts.Clickable(button, parts.When(changes && !v.still, func() { v.stage.change(v.position, digit) })).
		Attr("data-tile", string(digit)).Class("hinted", step.String() == v.hinted).
		On("pointerenter", offer).On("focus", offer).On("pointerleave", withdraw).On("blur", withdraw)
}

type wrongCount int

func (v wrongCount) Render() *dom.Element {
	return parts.Score(text.PlacesWrong.String(), dom.El("b").Text(text.Number(int(v))))
}

// Chip draws a move of either puzzle, small enough for a list.
func Chip(move string) dom.Node {
	step, err := relabel.ParseStep(move)
	if err != nil {
		return dom.Text(move)
	}
	digit := func(d int) dom.Node { return parts.Tile("span", byte('0'+d)) }
	if step.Place > 0 {
		return dom.El("span.step", dom.El("small").Text("#"+strconv.Itoa(step.Place)), dom.Text("→"), digit(step.To))
	}
	return dom.El("span.step", dom.El("small").Text(text.ChipAll.String()), digit(step.From), dom.Text("→"), digit(step.To))
}
