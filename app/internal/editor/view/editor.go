// Package view draws the editor of custom boards. Its rules are in package editor.
package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/editor"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
)

const draftName = "editor"

// A Form is the editor. It starts from the board in play, unless a design is under way.
type Form struct {
	app.Compo
	Frame  *ui.Frame
	Draft  *editor.Draft // kept by the page, so that it outlasts the form; it begins as the zero Draft
	InPlay string        // the name of the board in play
	OnPlay func(*board.Puzzle)

	outcome editor.Outcome
	refused bool // Play was pressed in spite of a fault
	ctx     app.Context
}

func (f *Form) OnInit() {
	if f.Draft.Rows == 0 {
		*f.Draft, _ = editor.Restore(browser.Draft(draftName))
	}
	f.show(f.Draft.Opened(f.boardInPlay()))
}

func (f *Form) OnMount(ctx app.Context) { f.ctx = ctx }

// boardInPlay returns nil if the name is not a board's.
func (f *Form) boardInPlay() *board.Puzzle {
	p, _ := board.Lookup(f.InPlay)
	return p
}

func (f *Form) show(next editor.Draft) {
	*f.Draft = next
	f.outcome = next.Assess(f.outcome)
	f.refused = false
}

// change takes the draft that an action has made.
func (f *Form) change(next editor.Draft) {
	f.show(next)
	browser.KeepDraft(draftName, next.Saved())
}

func (f *Form) submit(_ app.Context, e app.Event) {
	e.PreventDefault()
	f.refused = f.outcome.Fault != nil
	if !f.refused {
		f.OnPlay(f.outcome.Puzzle)
	}
}

func (f *Form) Render() app.UI {
	return app.Div().Class("editor").Body(
		app.Form().OnSubmit(f.submit).Body(
			f.shape(),
			f.boardField(editor.SolvedBoard),
			app.Div().Class("editor-moves").Body(app.Range(f.Draft.Moves).Slice(f.move)),
			ui.Row(&ui.Button{Icon: "plus", Label: text.AddMove.String(), Disabled: !f.Draft.CanAdd(), OnClick: f.addMove}),
			f.summary(),
			app.Button().Class("button", "primary").Body(ui.Icon("play"), app.Text(text.PlayBoard.String())),
		),
		&problemOffer{Frame: f.Frame, Puzzle: f.outcome.PuzzleName()},
	)
}

// summary says how far the moves reach, or what is wrong.
func (f *Form) summary() app.UI {
	status := app.Div().ID("editor-summary").Class("editor-summary").Role("status")
	if fault := f.outcome.Fault; fault != nil {
		words := text.FieldFault(fault)
		return status.Body(
			ui.If(!f.refused, app.P().Class("fault").Text(words)),
			ui.If(f.refused, ui.Fault(words)),
		)
	}
	report := f.outcome.Report
	warnings := text.VariantWarnings(report)
	return status.Body(
		app.P().Text(text.BoardReach.Of(report.Reached, report.Boards, report.Farthest)),
		app.Range(warnings).Slice(func(i int) app.UI { return app.P().Class("editor-warning").Text(warnings[i]) }),
	)
}
