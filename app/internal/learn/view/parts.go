package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

// head is a screen's first row: the way back to the list, and then its title.
func head(frame *ui.Frame, content ...app.UI) app.UI {
	label := text.LearnAll.String()
	back := frame.Link(lesson.Address("").String()).Class("button", "icon-only", "plain").Aria("label", label).Title(label).Body(ui.Icon("back"))
	return app.Div().Class("lesson-head").Body(append([]app.UI{back}, content...)...)
}

// picture draws a small board. web/style/learn.css dims the tiles that are not picked.
func picture(p lesson.Picture) app.HTMLSpan {
	drawn := stage.MiniBoard(p.Tiles, p.Goal, len(p.Tiles)/2)
	if p.Picked != "" {
		drawn.DataSet("picked", p.Picked)
	}
	return drawn
}

// letters draws a word's letters, and marks those that are played and the one that is due.
// played may be negative, or past the end, for a group of a longer word.
func letters(word string, played int) []app.UI {
	drawn := make([]app.UI, len(word))
	for i := range word {
		drawn[i] = app.B().Class(ui.ClassIf("played", i < played), ui.ClassIf("due", i == played)).Text(word[i : i+1])
	}
	return drawn
}

// keysNote says which keys play, on a screen that has room for it.
func keysNote(board stage.Stage, others text.Sentence) app.UI {
	_, moveKeys := board.Controls()
	return ui.Note(others.With(moveKeys)).Class("lesson-keys")
}

// focusStage takes the keyboard off a button, so that Enter takes the main action and cannot press that button again.
func focusStage(ctx app.Context) {
	ctx.Defer(func(app.Context) { browser.Focus("stage") })
}

func isEnter(e browser.Event) bool { return e.Key() == "Enter" && !e.Within("a, button") }

func isUndo(e browser.Event) bool { return e.Key() == "Backspace" || e.Letter() == "z" }
