package view

import (
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
)

// OldFigure serves the editorial until that is ported.
type OldFigure struct {
	frame    *frame.Frame
	id, keys string
}

func NewFigure(f *frame.Frame, id, keys string) *OldFigure { return &OldFigure{f, id, keys} }
func (f *OldFigure) Open()                                 {}
func (f *OldFigure) Stop()                                 {}
func (f *OldFigure) Render() dom.Node {
	return dom.Wrap(&Figure{Frame: f.frame.Frame, ID: f.id, Keys: f.keys})
}
