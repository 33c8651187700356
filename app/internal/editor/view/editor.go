// Package view draws the editor of custom boards. Its rules are in package design.
package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/editor"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
	"magicboard/solver/variant"
)

const draftName = "editor"

// An Editor holds a design for as long as the app runs, and across a reload.
type Editor struct {
	frame *frame.Frame
	play  func(*board.Puzzle)

	current string // the name of the board that was in play at the last opening
	draft   editor.Draft
	swapper parts.Swapper
	outcome outcome
	packing editor.Packing
	copier  parts.Copier
}

// An outcome is what a design comes to: a puzzle and its report, or a fault.
type outcome struct {
	puzzle  *board.Puzzle
	report  variant.Report
	fault   error
	pressed bool // Play was pressed in spite of the fault
}

// New returns an editor that calls play with a finished board.
func New(f *frame.Frame, play func(*board.Puzzle)) *Editor {
	return &Editor{frame: f, play: play, copier: parts.Copier{ID: "editor-copy"}}
}

// Open starts from the board in play, unless a design is under way.
func (e *Editor) Open(current *board.Puzzle) {
	if e.draft.Rows == 0 {
		e.draft, _ = editor.Restore(browser.Draft(draftName))
	}
	if e.current = ""; editor.Editable(current) {
		e.current = current.Name()
	}
	e.show(e.draft.Opened(current))
}

// View returns the editor's component. Open comes first.
func (e *Editor) View() dom.Node {
	return dom.Component(form{e, e.current, e.draft.Design, len(e.draft.Earlier) > 0, e.swapper, e.outcome, e.packing, e.copier.Render()})
}

// change takes the draft that an action has made.
func (e *Editor) change(next editor.Draft) {
	e.show(next)
	browser.KeepDraft(draftName, next.Saved())
}

func (e *Editor) show(next editor.Draft) {
	e.draft, e.swapper = next, parts.Swapper{}
	switch p, err := next.Puzzle(); {
	case err != nil:
		e.outcome = outcome{fault: err}
	case e.outcome.puzzle == nil || e.outcome.puzzle.Name() != p.Name(): // or its table would be built again
		report, _ := variant.Assess(p)
		e.outcome = outcome{puzzle: p, report: report}
		e.copier.Reset()
	}
}

func (e *Editor) submit() {
	if e.outcome.pressed = e.outcome.fault != nil; !e.outcome.pressed {
		e.play(e.outcome.puzzle)
	}
}

func (e *Editor) pack(k editor.Packing) {
	e.packing = k
	e.copier.Reset()
}
