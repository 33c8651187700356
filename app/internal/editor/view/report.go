package view

import (
	"magicboard/app/internal/editor"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

func (v outcome) Render() *dom.Element {
	status := dom.El("div.editor-summary").ID("editor-summary").Role("status")
	switch {
	case v.pressed:
		return status.Add(nil, parts.Fault(text.FieldFault(v.fault)))
	case v.fault != nil:
		return status.Add(dom.El("p.fault").Text(text.FieldFault(v.fault)))
	}
	return status.Add(
		dom.El("p").Text(text.BoardReach.Of(v.report.Reached, v.report.Boards, v.report.Farthest)),
		dom.Each(text.VariantWarnings(v.report), func(_ int, warning string) dom.Node { return dom.El("p.editor-warning").Text(warning) }),
	)
}

// A problemCard leads from a board to a contest problem.
type problemCard struct {
	to      *Editor
	puzzle  *board.Puzzle
	packing editor.Packing
	copied  dom.Node
}

func (v problemCard) Render() *dom.Element {
	e, k := v.to, v.packing.For(v.puzzle)
	command := k.Command(v.puzzle)
	var formats []parts.Option
	for _, f := range editor.Formats(v.puzzle) {
		formats = append(formats, parts.Option{Value: string(f), Label: string(f)})
	}
	targets := []parts.Option{{Value: "icpc", Label: "Kattis, DOMjudge"}, {Value: "hydro", Label: "Hydro"}}
	contest := "#/contest?puzzle=" + v.puzzle.Name()
	if v.packing.Format != "" {
		contest += "&format=" + string(k.Format)
	}
	return dom.El("section.editor-problem",
		dom.El("h3").Text(text.SetAsProblem.String()),
		parts.Note(text.PackHelp.String()),
		parts.Row(
			parts.Field(text.PackFormat.String(), parts.Select("editor-format", string(k.Format), formats, func(name string) {
				e.pack(editor.Packing{Format: judge.Format(name), Target: v.packing.Target})
			})),
			parts.Field(text.PackTarget.String(), parts.Select("editor-target", k.Target, targets, func(name string) {
				e.pack(editor.Packing{Format: v.packing.Format, Target: name})
			})),
		),
		dom.El("code").ID("editor-command").Text(command),
		parts.Row(
			parts.Button("copy", text.CopyCommand.String(), func() { e.copier.Copy(command) }),
			e.frame.Link(dom.El("a.button").Text(text.TryInContest.String()), contest),
		),
		v.copied,
	)
}
