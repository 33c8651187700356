package diagram

import (
	"testing"

	"magicboard/solver/board"
)

func BenchmarkTreeAndLayout(b *testing.B) {
	for size, name := range map[string]string{"classic": "classic", "largest": neighbourSwaps} {
		p := lookup(b, name)
		p.Table()
		b.Run(size, func(b *testing.B) {
			for b.Loop() {
				NewLayout(NewTree(p))
			}
		})
	}
}

func BenchmarkPaint(b *testing.B) {
	l := NewLayout(NewTree(board.Classic()))
	for name, camera := range map[string]Camera{"whole": Whole(), "zoomed": Aim(Point{0.5, 0.5}, 8)} {
		b.Run(name, func(b *testing.B) {
			var p Painter
			for b.Loop() {
				p.Begin(l, Shot{Camera: camera, Side: 1200, Palette: &Night})
				p.Paint(l.Len())
			}
		})
	}
}

func BenchmarkPick(b *testing.B) {
	l := NewLayout(NewTree(board.Classic()))
	for b.Loop() {
		l.Nearest(Point{0.5, 0.5}, l.Farthest())
	}
}
