package view

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/editor"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/app/internal/ui/old/stage"
)

// A boardField is a board to type, or to change by swapping its tiles.
type boardField struct {
	to      *Editor
	move    int           // or editor.SolvedBoard
	grid    editor.Design // only its size
	typed   string
	swapper parts.Swapper
}

func (v boardField) id() string {
	if v.move == editor.SolvedBoard {
		return "editor-solved"
	}
	return "editor-move-" + strconv.Itoa(v.move+1)
}

func (v boardField) Render() *dom.Element {
	e, label := v.to, text.AfterMove.String()
	if v.move == editor.SolvedBoard {
		label = text.SolvedBoard.String()
	}
	var tiles dom.Node
	fault := ""
	if b, err := v.grid.Read(v.typed); err != nil {
		fault = text.FieldFault(err)
	} else {
		tiles = v.swapper.Tiles(v.id(), b.String(), v.grid.Cols, func(next parts.Swapper, position string) {
			if position != b.String() {
				e.change(e.draft.SetBoard(v.move, position))
			}
			e.swapper = next
		})
	}
	box := parts.TextBox(v.id(), v.typed, func(typed string) { e.change(e.draft.TypeBoard(v.move, typed)) })
	return dom.El("div.editor-board", parts.CheckedField(v.id(), label, box, fault, false), tiles)
}

type moveFields struct {
	after          boardField
	letter, solved string
	canRemove      bool
}

func (v moveFields) Render() *dom.Element {
	e, move, grid, name := v.after.to, v.after.move, v.after.grid, text.Excerpt(v.letter)
	var picture dom.Node
	solved, solvedErr := grid.Read(v.solved)
	if after, err := grid.Read(v.after.typed); err == nil && solvedErr == nil {
		picture = stage.Picture(solved.String(), after.String(), grid.Cols)
	}
	letter := parts.TextBox(v.after.id()+"-name", v.letter, func(typed string) { e.change(e.draft.TypeLetter(move, typed)) })
	return dom.El("div.editor-move",
		parts.Row(
			parts.Field(text.MoveLetter.String(), letter.Int("size", 2)),
			dom.El("span.move", picture).Var("rows", grid.Rows),
			parts.IconButton("close", text.RemoveMove.With(name), parts.When(v.canRemove, func() {
				e.change(e.draft.RemoveMove(move))
				dom.AfterDraw(func() { browser.KeepFocus("editor-move-1-name") })
			})),
		),
		dom.Component(v.after),
	).Role("group").Label(text.MoveNamed.With(name))
}
