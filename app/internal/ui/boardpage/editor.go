package boardpage

import (
	"slices"
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/board"
)

// An editor draws a [design].
type editor struct {
	stage     *stage
	open      bool
	design    design
	submitted bool
}

func (e *editor) render() dom.Node {
	return parts.Fold("editor", text.DesignBoard.String(), &e.open, func() dom.Node {
		if e.design.rows == 0 {
			first := e.stage.rules
			if first.Slow() {
				first = game.Classic()
			}
			e.design = designOf(first.Puzzle)
		}
		return dom.El("form.setup",
			e.shapeFields(),
			e.boardField("editor-solved", text.SolvedBoard, &e.design.solved),
			dom.El("div.setup", dom.Each(e.design.moves, e.moveFields)),
			parts.Row(parts.Button("plus", text.AddMove.String(), parts.When(len(e.design.moves) < board.MaxCustomMoves, e.design.addMove))),
			e.summary(),
			dom.El("button.button", parts.Icon("play"), dom.Text(text.PlayBoard.String())),
		).On("submit", func(event browser.Event) {
			event.PreventDefault()
			e.submit()
		})
	})
}

func (e *editor) shapeFields() dom.Node {
	presets := []parts.Option{{Value: "none", Label: text.ChoosePreset.String()}}
	for _, name := range startingPoints {
		presets = append(presets, parts.Option{Value: name, Label: text.PuzzleName(name)})
	}
	size := func(id string, label text.Sentence, value int, resize func(n int)) dom.Node {
		var sizes []parts.Option
		for n := 1; n <= board.MaxCustomTiles; n++ {
			sizes = append(sizes, parts.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
		}
		return parts.Field(label.String(), parts.Select(id, strconv.Itoa(value), sizes, func(chosen string) {
			n, _ := strconv.Atoi(chosen)
			resize(n)
		}))
	}
	return parts.Row(
		parts.Field(text.StartFrom.String(), parts.Select("editor-preset", "none", presets, func(name string) {
			if p, err := board.Lookup(name); err == nil {
				e.design = designOf(p)
			}
		})),
		size("editor-rows", text.Rows, e.design.rows, func(n int) { e.design.resize(n, e.design.cols) }),
		size("editor-cols", text.Columns, e.design.cols, func(n int) { e.design.resize(e.design.rows, n) }),
	)
}

func (e *editor) boardField(id string, label text.Sentence, typed *string) dom.Node {
	if !e.design.fits() {
		return nil
	}
	set := func(value string) { *typed, e.submitted = value, false }
	var tiles dom.Node
	fault := ""
	if b, err := e.design.read(*typed); err != nil {
		fault = text.FieldFault(err)
	} else {
		tiles = e.stage.swapper.render(id, b.String(), e.design.cols, set)
	}
	return dom.El("div.end", parts.CheckedField(id, label.String(), parts.TextBox(id, *typed, set), fault, false), tiles)
}

func (e *editor) moveFields(i int, move draftMove) dom.Node {
	if !e.design.fits() {
		return nil
	}
	id := "editor-move-" + strconv.Itoa(i+1)
	var drawn dom.Node
	solved, solvedErr := e.design.read(e.design.solved)
	if after, err := e.design.read(move.after); err == nil && solvedErr == nil {
		drawn = picture(solved.String(), after.String(), e.design.cols)
	}
	return dom.El("div.draft-move",
		parts.Row(
			parts.Field(text.MoveLetter.String(), parts.TextBox(id+"-name", move.name, func(name string) {
				e.design.moves[i].name, e.submitted = name, false
			}).Int("size", 2)),
			dom.El("span.move", drawn),
			parts.IconButton("close", text.RemoveMove.With(text.Excerpt(move.name)), parts.When(len(e.design.moves) > 1, func() {
				e.design.moves = slices.Delete(e.design.moves, i, i+1)
				dom.AfterDraw(func() { browser.KeepFocus("editor-move-1-name") })
			})),
		),
		e.boardField(id, text.AfterMove, &e.design.moves[i].after),
	).Role("group").Label(text.MoveNamed.With(text.Excerpt(move.name)))
}

func (e *editor) summary() dom.Node {
	status := dom.El("div").ID("editor-summary").Role("status")
	p, err := e.design.puzzle()
	switch {
	case err != nil && e.submitted:
		return status.Add(nil, parts.Fault(text.FieldFault(err)))
	case err != nil:
		return status.Add(dom.El("p.fault").Text(text.FieldFault(err)))
	}
	reached, all := 0, 1
	for _, count := range p.Table().Counts() {
		reached += count
	}
	for n := range p.Solved().Len() {
		all *= n + 1
	}
	return status.Add(dom.El("p.within").Text(text.BoardReach.Of(reached, all, p.MaxPar())))
}

func (e *editor) submit() {
	p, err := e.design.puzzle()
	if e.submitted = err != nil; err == nil {
		e.stage.page.Start(game.New(game.Board{Puzzle: p}.Home()))
		browser.Focus("scramble")
	}
}
