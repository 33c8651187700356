package view

import (
	"context"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/explore/picture"
	"magicboard/app/internal/text"
)

const filePrefix = "magic-board-"

// ends names a puzzle in a file's name.
func ends(b *explore.Board) string { return b.Game.Start + "-" + b.Game.Goal }

func saveDrawing(name string, d *picture.Drawing) {
	browser.Download(filePrefix+name+".svg", "image/svg+xml", d.SVG())
}

func (v *viewer) saveMap(m explore.Map) {
	paint := func(_ context.Context, pause func()) []byte {
		const boardsPerPause = 500 // of the whole map; zoomed in, most cost little
		var painter diagram.Painter
		painter.Begin(m.Layout, picture.MapShot(m))
		for !painter.Paint(boardsPerPause * m.Zoom) {
			pause()
		}
		return painter.Pixels()
	}
	v.painting.Start(v.ctx, paint, func(pixels []byte) {
		name := filePrefix + "map-" + ends(m.Board) + ".png"
		browser.SavePNG(v.ctx, name, bitmap(pixels, picture.Map(m)), func(ok bool) {
			if !ok {
				v.frame.Alert(text.ExploreNotSaved.String)
			}
		})
	})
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
