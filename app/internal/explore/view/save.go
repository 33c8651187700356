package view

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/explore/picture"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
)

const filePrefix = "magic-board-"

// ends names a puzzle in a file's name.
func ends(b *explore.Board) string { return b.Game.Start + "-" + b.Game.Goal }

func saveDrawing(name string, d *picture.Drawing) {
	browser.Download(filePrefix+name+".svg", "image/svg+xml", d.SVG())
}

// saveMap paints a slice of the boards at a time, so that the page keeps answering.
func (v *viewer) saveMap(m explore.Map) {
	v.saving = true
	painter := &diagram.Painter{}
	painter.Begin(m.Layout, picture.MapShot(m))
	var paint func()
	paint = func() {
		if !painter.Paint(boardsPerFrame / 4 * m.Zoom) {
			browser.After(dom.Context, time.Millisecond, paint)
			return
		}
		browser.SavePNG(dom.Context, filePrefix+"map-"+ends(m.Board)+".png", bitmap(painter.Pixels(), picture.Map(m)), func(ok bool) {
			v.saving = false
			if !ok {
				v.frame.Alert(text.ExploreNotSaved.String)
			}
		})
	}
	browser.After(dom.Context, time.Millisecond, paint)
}

// bitmap lays a drawing over the map's pixels, on white.
func bitmap(pixels []byte, d *picture.Drawing) func(*browser.Bitmap) {
	return func(b *browser.Bitmap) {
		b.Begin(int(d.Width), int(d.Height), pixels, picture.MapSide)
		for _, s := range d.Shapes {
			b.Path(s.Path, s.Fill, s.Stroke, s.Width, s.Dash)
		}
		for _, l := range d.Labels {
			b.Text(l.Text, l.X, l.Y, l.Font(), l.Colour, l.Centred)
		}
	}
}
