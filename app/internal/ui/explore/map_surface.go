package explore

import (
	"magicboard/app/internal/atlas"
	"magicboard/app/internal/browser"
)

const (
	mostPixelsAcross = 1400
	boardsPerFrame   = 14000 // of the whole map; zoomed in, most are out of sight and cost little
)

// A surface is the canvas and what is on it.
type surface struct {
	canvas  *browser.Canvas
	painter atlas.Painter
	layout  *atlas.Layout // with shot, what is painted or under way
	shot    atlas.Shot
	pointer pointer
}

func (s *surface) close() {
	if s.canvas != nil {
		s.hideTip()
		s.canvas.Close()
	}
	*s = surface{painter: s.painter}
}

// refresh starts a new picture if the one on the canvas is out of date.
func (v *mapView) refresh() {
	s := &v.surface
	if shown := v.page.shown; shown == nil || shown.view != v {
		return
	}
	if s.canvas == nil || !s.canvas.Connected() {
		s.close()
		s.canvas = browser.OpenCanvas(canvasID)
		s.canvas.OnStale(func() {
			s.layout = nil
			v.refresh()
		})
		v.watchPointer()
	}
	shot := atlas.Shot{Camera: v.camera, Side: pixelsAcross(s.canvas.Side()), Palette: &atlas.Day}
	if s.canvas.Dark() {
		shot.Palette = &atlas.Night
	}
	if s.layout != v.layout || s.shot != shot {
		s.layout, s.shot = v.layout, shot
		s.hideTip()
		s.canvas.Mark(canvasID, "aria-busy", "true")
		s.painter.Begin(v.layout, shot)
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
		s.canvas.Mark(canvasID, "aria-busy", "false")
	} else {
		s.canvas.NextFrame(s.paint)
	}
}
