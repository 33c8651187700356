package view

import (
	"slices"
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/editor"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
)

type form struct {
	to      *Editor
	current string
	design  editor.Design
	canUndo bool
	swapper parts.Swapper
	outcome outcome
	packing editor.Packing
	copied  dom.Node
}

func (v form) Render() *dom.Element {
	e, d := v.to, v.design
	var setting dom.Node
	if p := v.outcome.puzzle; p != nil {
		setting = dom.Component(problemCard{e, p, v.packing, v.copied})
	}
	return dom.El("div.editor",
		dom.El("form",
			dom.Component(shapeFields{e, v.current, d.Rows, d.Cols, v.canUndo}),
			dom.Component(v.boardField(editor.SolvedBoard)),
			dom.El("div.editor-moves", dom.Each(d.Moves, func(i int, move editor.Move) dom.Node {
				return dom.Component(moveFields{v.boardField(i), move.Letter, d.Solved, d.CanRemove()})
			})),
			parts.Row(parts.Button("plus", text.AddMove.String(), parts.When(d.CanAdd(), func() { e.change(e.draft.AddMove()) }))),
			dom.Component(v.outcome),
			dom.El("button.button.primary", parts.Icon("play"), dom.Text(text.PlayBoard.String())),
		).On("submit", func(event browser.Event) {
			event.PreventDefault()
			e.submit()
		}),
		setting,
	)
}

func (v form) boardField(move int) boardField {
	return boardField{v.to, move, editor.Design{Rows: v.design.Rows, Cols: v.design.Cols}, v.design.Board(move), v.swapper}
}

type shapeFields struct {
	to         *Editor
	current    string
	rows, cols int
	canUndo    bool
}

func (v shapeFields) Render() *dom.Element {
	e := v.to
	presets := []parts.Option{{Value: "none", Label: text.ChoosePreset.String()}}
	if v.current != "" && !slices.Contains(editor.StartingPoints, v.current) {
		presets = append(presets, parts.Option{Value: v.current, Label: text.BoardInPlay.String()})
	}
	for _, name := range editor.StartingPoints {
		presets = append(presets, parts.Option{Value: name, Label: text.PuzzleName(name)})
	}
	var sizes []parts.Option
	for n := 1; n <= board.MaxCustomTiles; n++ {
		sizes = append(sizes, parts.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	size := func(id, label string, value int, resize func(editor.Draft, int) editor.Draft) dom.Node {
		return parts.Field(label, parts.Select(id, strconv.Itoa(value), sizes, func(chosen string) {
			n, _ := strconv.Atoi(chosen)
			e.change(resize(e.draft, n))
		}))
	}
	return dom.El("div.editor-shape",
		parts.Field(text.StartFrom.String(), parts.Select("editor-preset", "none", presets, func(name string) {
			if p, err := board.Lookup(name); err == nil {
				e.change(e.draft.StartFrom(p))
			}
		})),
		size("editor-rows", text.Rows.String(), v.rows, editor.Draft.SetRows),
		size("editor-cols", text.Columns.String(), v.cols, editor.Draft.SetCols),
		parts.IconButton("undo", text.UndoDesign.String(), parts.When(v.canUndo, func() { e.change(e.draft.Undo()) })),
		parts.Note(text.EditorHelp.Of(board.MaxCustomTiles)),
	)
}
