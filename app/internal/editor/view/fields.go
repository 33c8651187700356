package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/editor"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
	"magicboard/solver/board"
)

// shape draws the choice of a starting point and of the grid.
func (f *Form) shape() app.UI {
	undo := func() { f.change(f.Draft.Undo()) }
	return app.Div().Class("editor-shape").Body(
		f.startingPoints(),
		f.size("editor-rows", text.Rows, f.Draft.Rows, editor.Draft.SetRows),
		f.size("editor-cols", text.Columns, f.Draft.Cols, editor.Draft.SetCols),
		&ui.Button{Icon: "undo", Label: text.UndoDesign.String(), IconOnly: true, Disabled: len(f.Draft.Earlier) == 0, OnClick: undo},
		ui.Note(text.EditorHelp.Of(board.MaxCustomTiles)),
	)
}

func (f *Form) startingPoints() app.UI {
	const none = "none"
	options := []ui.Option{{Value: none, Label: text.ChoosePreset.String()}}
	if !slices.Contains(editor.StartingPoints, f.InPlay) && editor.Editable(f.boardInPlay()) {
		options = append(options, ui.Option{Value: f.InPlay, Label: text.BoardInPlay.String()})
	}
	for _, name := range editor.StartingPoints {
		options = append(options, ui.Option{Value: name, Label: text.PuzzleName(name)})
	}
	start := func(name string) {
		if p, err := board.Lookup(name); err == nil {
			f.change(f.Draft.StartFrom(p))
		}
	}
	return ui.Field(text.StartFrom.String(), &ui.Select{ID: "editor-preset", Options: options, Value: none, OnChoose: start})
}

func (f *Form) size(id string, label text.Sentence, value int, resize func(editor.Draft, int) editor.Draft) app.UI {
	var options []ui.Option
	for n := 1; n <= board.MaxCustomTiles; n++ {
		options = append(options, ui.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	choose := func(chosen string) {
		n, _ := strconv.Atoi(chosen) // it is one of the options
		f.change(resize(*f.Draft, n))
	}
	return ui.Field(label.String(), &ui.Select{ID: id, Options: options, Value: strconv.Itoa(value), OnChoose: choose})
}

func fieldID(move int) string {
	if move == editor.SolvedBoard {
		return "editor-solved"
	}
	return "editor-move-" + strconv.Itoa(move+1)
}

// boardField draws a board to type, or to change by swapping its tiles.
func (f *Form) boardField(move int) app.UI {
	label := text.AfterMove
	if move == editor.SolvedBoard {
		label = text.SolvedBoard
	}
	field := app.Div().Class("editor-board")
	box := &ui.TextBox{ID: fieldID(move), Value: f.Draft.Board(move)}
	box.OnInput = func(typed string) { f.change(f.Draft.TypeBoard(move, typed)) }

	position, err := f.Draft.Read(box.Value)
	if err != nil {
		return field.Body(ui.CheckedField(label.String(), box, text.FieldFault(err), false))
	}
	swap := func(swapped string) { f.change(f.Draft.SetBoard(move, swapped)) }
	return field.Body(
		ui.CheckedField(label.String(), box, "", false),
		&ui.Swapper{ID: box.ID, Position: position.String(), Cols: f.Draft.Cols, OnSwap: swap},
	)
}

func (f *Form) move(i int) app.UI {
	letter := f.Draft.Moves[i].Letter
	name := text.Excerpt(letter)
	rename := func(typed string) { f.change(f.Draft.TypeLetter(i, typed)) }
	remove := func() { f.removeMove(i) }
	return app.Div().Class("editor-move").Role("group").Aria("label", text.MoveNamed.With(name)).Body(
		ui.Row(
			ui.Field(text.MoveLetter.String(), &ui.TextBox{ID: fieldID(i) + "-name", Value: letter, OnInput: rename}),
			app.Span().Class("move").Style(ui.Var("rows", f.Draft.Rows)).Body(f.picture(i)),
			&ui.Button{Icon: "close", Label: text.RemoveMove.With(name), IconOnly: true, Disabled: !f.Draft.CanRemove(), OnClick: remove},
		),
		f.boardField(i),
	)
}

// picture draws what a move does, if both its boards can be read.
func (f *Form) picture(move int) app.UI {
	solved, solvedErr := f.Draft.Read(f.Draft.Solved)
	after, afterErr := f.Draft.Read(f.Draft.Board(move))
	if solvedErr != nil || afterErr != nil {
		return nil
	}
	return &stage.MovePicture{Solved: solved.String(), After: after.String(), Cols: f.Draft.Cols}
}

func (f *Form) addMove() { f.change(f.Draft.AddMove()) }

func (f *Form) removeMove(move int) {
	f.change(f.Draft.RemoveMove(move))
	f.ctx.Defer(func(app.Context) { browser.KeepFocus(fieldID(0) + "-name") })
}
