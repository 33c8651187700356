package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
)

const (
	mostPixelsAcross = 1400
	boardsPerFrame   = 14000 // of the whole map; zoomed in, most are out of sight and cost little
)

// A surface is the map's canvas and what is on it.
type surface struct {
	canvas  *browser.Canvas
	painter diagram.Painter
	layout  *diagram.Layout // with shot, what is painted or under way
	shot    diagram.Shot
}

// show starts a new picture if the one on the canvas is out of date, and reports whether it was.
func (s *surface) show(m explore.Map) bool {
	shot := diagram.Shot{Camera: m.Camera(), Side: pixelsAcross(s.canvas.Side()), Palette: &diagram.Day}
	if s.canvas.Dark() {
		shot.Palette = &diagram.Night
	}
	if s.layout == m.Layout && s.shot == shot {
		return false
	}
	s.layout, s.shot = m.Layout, shot
	s.canvas.SetBusy(true)
	s.painter.Begin(m.Layout, shot)
	s.canvas.NextFrame(s.paint)
	return true
}

// pixelsAcross paints a coarse screen's picture at twice the size, as its dots
// are smaller than a pixel.
func pixelsAcross(onScreen int) int {
	if 2*onScreen <= mostPixelsAcross {
		return max(2*onScreen, 1)
	}
	return min(onScreen, mostPixelsAcross)
}

// paint adds boards at each frame, so that the picture is seen to grow from the middle.
func (s *surface) paint() {
	done := s.painter.Paint(boardsPerFrame * int(s.shot.Camera.Zoom))
	s.canvas.Put(s.painter.Pixels(), s.shot.Side)
	if done {
		s.canvas.SetBusy(false)
	} else {
		s.canvas.NextFrame(s.paint)
	}
}
