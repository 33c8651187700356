package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/editor"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A problemOffer leads from a board to a contest problem.
type problemOffer struct {
	app.Compo
	Frame  *ui.Frame
	Puzzle string // its name; empty while the design has a fault

	chosen editor.Packing
	copier ui.Copier
	ctx    app.Context
}

func (o *problemOffer) OnMount(ctx app.Context) { o.ctx = ctx }

func (o *problemOffer) Render() app.UI {
	p, err := board.Lookup(o.Puzzle)
	if o.Puzzle == "" || err != nil {
		return app.Text("")
	}
	k := o.chosen.For(p)
	var formats []ui.Option
	for _, f := range editor.Formats(p) {
		formats = append(formats, ui.Option{Value: string(f), Label: string(f)})
	}
	targets := []ui.Option{{Value: "icpc", Label: "Kattis, DOMjudge"}, {Value: "hydro", Label: "Hydro"}}
	contest := link.Address{Page: link.Contest}.With("puzzle", o.Puzzle).With("format", string(o.chosen.Format))
	return app.Section().Class("editor-problem").Body(
		app.H3().Text(text.SetAsProblem.String()),
		ui.Note(text.PackHelp.String()),
		ui.Row(
			ui.Field(text.PackFormat.String(), &ui.Select{ID: "editor-format", Options: formats, Value: string(k.Format), OnChoose: func(name string) { o.chosen.Format = judge.Format(name) }}),
			ui.Field(text.PackTarget.String(), &ui.Select{ID: "editor-target", Options: targets, Value: k.Target, OnChoose: func(name string) { o.chosen.Target = name }}),
		),
		app.Code().ID("editor-command").Text(k.Command(p)),
		ui.Row(
			&ui.Button{Icon: "copy", Label: text.CopyCommand.String(), OnClick: func() { o.copier.Copy(o.ctx, k.Command(p)) }},
			o.Frame.Link(contest.String()).Class("button").Text(text.TryInContest.String()),
		),
		o.copier.Outcome("editor-copy"),
	)
}
