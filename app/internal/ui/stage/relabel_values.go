package stage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// valueButtons draws the choice between one digit and all like it, and the six new values.
type valueButtons struct {
	app.Compo
	Stage            *relabelStage
	Position, Hinted string
	Still            bool
	Picker           relabelgame.Picker
}

func (v *valueButtons) Render() app.UI {
	all := ui.Option{Value: "all", Label: text.AllLikeIt.With(string(v.Position[v.Picker.Place]))}
	one := ui.Option{Value: "one", Label: text.JustThisOne.String()}
	chosen := all
	if v.Picker.JustOne {
		chosen = one
	}
	return app.Div().ID("moves").Class("picker", ui.ClassIf("fixed", v.Still)).Body(
		&ui.Switch{Label: text.ChangeWhich.String(), Options: []ui.Option{all, one}, Value: chosen.Value, OnChoose: v.choose},
		app.Div().Class("values").Body(app.Range([]byte("123456")).Slice(v.value)),
		// The A key changes the choice from anywhere, so it has to be said.
		app.P().Class("unseen").Aria("live", "polite").Text(chosen.Label),
	)
}

func (v *valueButtons) choose(which string) { v.Stage.picker.JustOne = which == "one" }

func (v *valueButtons) value(i int) app.UI {
	digit := byte('1' + i)
	step, changes := v.Picker.Step(v.Position, digit)
	change := func(app.Context, app.Event) { v.Stage.change(digit) }
	offer := func(_ app.Context, e app.Event) {
		if !browser.EventOf(e).Touch() {
			v.Stage.offered = digit
		}
	}
	button := app.Button().Type("button").Class("button", ui.ClassIf("hinted", step.String() == v.Hinted)).DataSet("tile", string(digit)).
		OnClick(change, i).On("pointerenter", offer, i).OnFocus(offer, i).On("pointerleave", v.withdraw).OnBlur(v.withdraw)
	if !changes || v.Still {
		button.Aria("disabled", true)
	}
	return button.Body(Pictured(text.StepName(step), app.Small().Text("→"), app.Text(string(digit)))...)
}

func (v *valueButtons) withdraw(app.Context, app.Event) { v.Stage.offered = 0 }
