package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/learn/board"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// summary draws the whole method on one screen.
type summary struct {
	app.Compo
	Frame *ui.Frame
	From  *lesson.Lesson // the lesson to go back to, if any
}

func (v *summary) Render() app.UI {
	return app.Div().Class("method").Body(
		head(v.Frame, app.H1().Text(text.SummaryShort.String()), v.wayBack()),
		app.P().Text(text.SummaryLead.String()),
		app.P().Class("method-word").Body(app.Text(text.SummaryFlip.String()+" "), app.B().Text(board.FlipWord)),
		app.Range(board.Summary).Slice(func(i int) app.UI { return methodStage(board.Summary[i]) }),
	)
}

func (v *summary) wayBack() app.UI {
	if v.From == nil {
		return nil
	}
	return v.Frame.Link(lesson.Address(v.From.Name).String()).Class("button", "primary").Text(text.SummaryBack.String())
}

func methodStage(stage board.Stage) app.UI {
	return app.Section().Body(
		app.H2().Text(stage.Title.String()),
		app.Range(stage.Rules).Slice(func(i int) app.UI {
			rule := stage.Rules[i]
			return app.P().Body(app.Span().Text(rule.Words.String()), picture(rule.Picture()))
		}),
	)
}
