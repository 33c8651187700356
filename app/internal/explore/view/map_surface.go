package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore/diagram"
)

const (
	mostPixelsAcross = 1400
	boardsPerFrame   = 14000 // of the whole map; zoomed in, most are out of sight and cost little
)

// A surface is the map's canvas and what is on it.
type surface struct {
	to      *viewer
	canvas  *browser.Canvas
	painter diagram.Painter
	layout  *diagram.Layout // with shot, what is painted or under way
	shot    diagram.Shot
	pointer pointer
}

func (s *surface) close() {
	if s.canvas != nil {
		s.hideTip()
		s.canvas.Close()
	}
	*s = surface{painter: s.painter}
}

func (s *surface) mark(part, name, value string) { s.canvas.Mark(s.to.idOf(part), name, value) }

// refresh starts a new picture if the one on the canvas is out of date.
func (s *surface) refresh(v *viewer) {
	if s.canvas == nil || !s.canvas.Connected() {
		s.close()
		s.to, s.canvas = v, browser.OpenCanvas(v.idOf("canvas"))
		s.canvas.OnStale(func() {
			s.layout = nil
			s.refresh(v)
		})
		s.watchPointer()
	}
	m := v.shownMap()
	shot := diagram.Shot{Camera: m.Camera(), Side: pixelsAcross(s.canvas.Side()), Palette: &diagram.Day}
	if s.canvas.Dark() {
		shot.Palette = &diagram.Night
	}
	if s.layout != m.Layout || s.shot != shot {
		s.layout, s.shot = m.Layout, shot
		s.hideTip()
		s.mark("canvas", "aria-busy", "true")
		s.painter.Begin(m.Layout, shot)
		s.canvas.NextFrame(s.paint)
	}
}

// pixelsAcross paints a coarse screen's picture at twice the size, as its dots
// are smaller than a pixel.
func pixelsAcross(onScreen int) int {
	if 2*onScreen <= mostPixelsAcross {
		return max(2*onScreen, 1)
	}
	return min(onScreen, mostPixelsAcross)
}

func (s *surface) paint() {
	done := s.painter.Paint(boardsPerFrame * int(s.shot.Camera.Zoom))
	s.canvas.Put(s.painter.Pixels(), s.shot.Side)
	if done {
		s.mark("canvas", "aria-busy", "false")
	} else {
		s.canvas.NextFrame(s.paint)
	}
}
