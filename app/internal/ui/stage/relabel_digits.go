package stage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// columns shares a string evenly among as few rows as keep its digits easy to read and to tap.
func columns(length int) int {
	widest := 10
	switch {
	case length <= 12:
		widest = 6
	case length <= 32:
		widest = 8
	}
	rows := (length + widest - 1) / widest
	return (length + rows - 1) / rows
}

// digits draws each digit above its goal.
type digits struct {
	app.Compo
	Stage   *relabelStage
	Scene   Scene
	Picker  relabelgame.Picker
	Offered byte
}

// OnUpdate keeps the focus ring and the pick on one digit, and that digit in view.
func (d *digits) OnUpdate(app.Context) {
	picked := placeID(d.Picker.Place)
	browser.FocusWithin("digits", picked)
	if d.rows() > 2 {
		browser.RevealWithin("digits", picked)
	}
}

func (d *digits) rows() int {
	length := len(d.Scene.Position)
	return (length + columns(length) - 1) / columns(length)
}

func (d *digits) Render() app.UI {
	scene := d.Scene
	return app.Div().ID("digits").Class("digits", ui.ClassIf("fixed", scene.Still)).
		Style(ui.Var("cols", columns(len(scene.Position)))).Style(ui.Var("rows", d.rows())).
		DataSet("state", scene.Position).DataSet("turn", parity(scene.Turn)).
		Role("group").Aria("label", text.DigitsLabel.String()).
		Body(app.Range([]byte(scene.Position)).Slice(d.place))
}

func (d *digits) place(at int) app.UI {
	scene := d.Scene
	p := &place{
		Stage: d.Stage, At: at, Digit: scene.Position[at], Goal: scene.Goal[at],
		Picked:   at == d.Picker.Place,
		Changing: d.Picker.Covers(scene.Position, at) && !scene.Still,
		Changed:  scene.Before[at] != scene.Position[at],
	}
	if p.Changing && d.Offered != p.Digit {
		p.Offered = d.Offered
	}
	return p
}

type place struct {
	app.Compo
	Stage                     *relabelStage
	At                        int
	Digit, Goal, Offered      byte
	Picked, Changing, Changed bool
}

func (p *place) Render() app.UI {
	tabIndex := -1
	if p.Picked {
		tabIndex = 0
	}
	return app.Button().Type("button").ID(placeID(p.At)).
		Class("place", ui.ClassIf("wrong", p.Digit != p.Goal), ui.ClassIf("changing", p.Changing), ui.ClassIf("changed", p.Changed)).
		Style(ui.Var("x", p.At)).Aria("pressed", p.Picked).TabIndex(tabIndex).OnClick(p.pick).
		Body(Pictured(p.label(), ui.Tile(p.Digit).Class("now"), p.wanted(), p.preview())...)
}

func (p *place) pick(app.Context, app.Event) { p.Stage.pick(p.At) }

func (p *place) label() string {
	number := text.Number(p.At + 1)
	if p.Digit == p.Goal {
		return text.DigitRight.With(number, string(p.Digit))
	}
	return text.DigitWrong.With(number, string(p.Digit), string(p.Goal))
}

func (p *place) wanted() app.UI {
	if p.Digit == p.Goal {
		return app.Span().Class("wanted").Body(ui.Icon("check"))
	}
	return ui.Tile(p.Goal).Class("wanted")
}

func (p *place) preview() app.UI {
	if p.Offered == 0 {
		return nil
	}
	return ui.Tile(p.Offered).Class("preview")
}

// Pictured returns the content of a button that shows a picture, and tells a screen reader its label instead.
func Pictured(label string, picture ...app.UI) []app.UI {
	return []app.UI{
		app.Span().Class("unseen").Text(label),
		app.Span().Class("picture").Aria("hidden", true).Body(picture...),
	}
}
