package view

import (
	"magicboard/app/internal/editor"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/solver/board"
)

// An Editor holds a [Form] for a page that is not yet a component.
type Editor struct {
	frame  *frame.Frame
	play   func(*board.Puzzle)
	draft  editor.Draft
	inPlay string
}

func New(f *frame.Frame, play func(*board.Puzzle)) *Editor { return &Editor{frame: f, play: play} }

func (e *Editor) Open(current *board.Puzzle) { e.inPlay = current.Name() }

func (e *Editor) View() dom.Node {
	return dom.Wrap(&Form{Frame: e.frame.Frame, Draft: &e.draft, InPlay: e.inPlay, OnPlay: e.play})
}
