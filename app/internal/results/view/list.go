package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/results"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
)

// A list is the card of results, or that of unfinished attempts.
type list struct {
	app.Compo
	List     results.List
	Finished bool
	Question question
	Page     *Page
}

func (l *list) Render() app.UI {
	id, title := "results-unfinished", text.ResultsUnfinished
	if l.Finished {
		id, title = "results-recent", text.ResultsRecent
	}
	if l.List.Pages == 0 {
		return ui.Card(title.String(), ui.Note(text.ResultsNone.String())).ID(id)
	}
	return ui.Card(title.String(),
		app.Ul().Class("results-games").Body(app.Range(l.List.Rows).Slice(l.item)),
		&ui.Pager{Page: l.List.Page, Pages: l.List.Pages, OnTurn: func(page int) { l.Page.turn(l.Finished, page) }},
	).ID(id)
}

func (l *list) item(i int) app.UI {
	row := l.List.Rows[i]
	id := row.Saved.ID
	entry := browser.Entry{Fragment: row.Saved.Puzzle, Note: row.Saved.Note()}
	return app.Li().Body(
		l.Page.Frame.EntryLink(entry).Class("results-game").Body(
			picture(row),
			app.Strong().Text(name(row)),
			app.Span().Class("results-score").Text(score(row)),
			app.Span().Class("note").Text(occasion(row)),
			marks(row),
		),
		&ui.Button{
			ID: deleteButtonID(id), Class: "plain", Icon: "trash", IconOnly: true,
			Label:   text.ResultsDeleteOne.With(name(row) + ", " + score(row)),
			OnClick: func() { l.Page.ask(id) },
		},
		app.If(l.Question.about == id, &deletion{Question: l.Question, Page: l.Page}),
	)
}

func picture(row results.Row) app.UI {
	frame := app.Span().Class("results-picture").Aria("hidden", true)
	switch {
	case row.Goal != "":
		return frame.Body(stage.MiniBoard(row.Picture, row.Goal, row.Cols))
	case row.Picture != "":
		return frame.Body(ui.Mini(row.Picture, row.Cols))
	}
	return frame
}

func name(row results.Row) string {
	if row.Saved.Daily != 0 {
		return text.DailyName(row.Saved.Daily)
	}
	return text.PuzzleName(row.Rules)
}

func score(row results.Row) string {
	if !row.Saved.Finished() {
		return text.ResultsSoFar.Of(row.Moves)
	}
	words := text.MovesCounted.Of(row.Moves)
	if row.Saved.Par > 0 {
		words = text.ResultsScore.Of(row.Moves, row.Saved.Par)
	}
	if row.Saved.TriedCovers(row.Moves) {
		words += " · " + text.ResultsTried.Of(row.Saved.Tried)
	}
	return words
}

func occasion(row results.Row) string {
	if !row.HasLevel {
		return row.Date.String()
	}
	return row.Date.String() + " · " + text.Levels[row.Level].String()
}

func marks(row results.Row) app.UI {
	return app.Span().Class("results-marks").Body(
		app.If(!row.Saved.Finished(), app.Span().Class("results-continue").Body(app.Text(text.Continue.String()), ui.Icon("forward"))),
		app.If(row.Stars > 0, ui.Stars(row.Stars).Class("results-stars")),
		app.If(row.Saved.Late, badge("calendar", text.ResultsLate)),
		app.If(row.Mark == attempt.Helped, badge("hint", text.ResultsHelped)),
		app.If(row.Mark == attempt.Replay, badge("play", text.ResultsReplayed)),
	)
}

func badge(icon string, name text.Sentence) app.UI {
	return app.Span().Class("results-badge").Body(ui.Icon(icon), app.Text(name.String()))
}
