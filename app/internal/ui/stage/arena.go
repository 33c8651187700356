package stage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/ui"
)

// arena gives a position its room, and cheers a win.
func arena(scene Scene, position app.UI) app.UI {
	room := app.Div().Class("room").Body(position)
	if !scene.Cheering {
		return app.Div().Class("arena").Body(room)
	}
	return app.Div().Class("arena", "celebrating").DataSet("stars", scene.Stars).Body(
		room,
		app.If(scene.Stars > 0, &confetti{Stars: scene.Stars}),
	)
}

// confetti is thicker for each star, and far thicker at par.
type confetti struct {
	app.Compo
	Stars int
}

func (c *confetti) Render() app.UI {
	scraps := make([]app.UI, 6*c.Stars*c.Stars)
	for i := range scraps {
		// Steps of the golden angle look scattered.
		scraps[i] = app.I().DataSet("tile", i%8+1).Style(ui.Var("angle", i*137%360)).Style(ui.Var("reach", 40+i*29%60))
	}
	return app.Div().Class("confetti").Aria("hidden", true).Body(scraps...)
}
