package diagram

import (
	"bytes"
	"math"
	"testing"

	"magicboard/solver/board"
)

func gap(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func TestEveryBoardIsInItsRingAndCanBePicked(t *testing.T) {
	forEachShape(t, func(t *testing.T, tree *Tree) {
		l := NewLayout(tree)
		taken := map[Point]bool{}
		for n := range Node(l.Len()) {
			at, distance := l.At(n), l.Distance(n)
			radius := gap(at, Point{})
			if !(radius < l.Rim(distance)) || n > 0 && radius <= l.Rim(distance-1) || !Whole().Sees(at) || taken[at] {
				t.Fatalf("node %d, of ring %d, is misplaced at %v", n, distance, at)
			}
			taken[at] = true
			if n%97 > 0 {
				continue
			}
			if picked, _ := l.Nearest(at, l.Farthest()); picked != n {
				t.Fatalf("pointing at node %d picks %d", n, picked)
			}
			if picked, _ := l.Nearest(at, distance/2); l.Distance(picked) > distance/2 {
				t.Fatalf("picked node %d, which the search has not reached", picked)
			}
		}
	})
}

func TestABoardLiesNearItsParent(t *testing.T) {
	l := NewLayout(NewTree(board.Classic()))
	for n := range Node(l.Len()) {
		if apart := gap(l.At(n), l.At(l.Parent(n))); apart > 0.15 {
			t.Fatalf("node %d is %.3f of the radius from its parent", n, apart)
		}
	}
}

func TestTrailPassesThroughItsBoards(t *testing.T) {
	l := NewLayout(NewTree(board.Classic()))
	nodes := []Node{0}
	for _, move := range []int{0, 0, 1, 2, 2, 1, 0, 2, 1, 1, 1, 1, 0, 2, 2} {
		nodes = append(nodes, l.Turn(nodes[len(nodes)-1]).Children[move].Node)
	}
	for _, p := range l.Trail(nodes, 600) {
		if len(nodes) > 0 && p == l.At(nodes[0]) {
			nodes = nodes[1:]
		}
	}
	if len(nodes) > 0 {
		t.Errorf("the trail misses %v", nodes)
	}
}

func TestCameraKeepsToTheMap(t *testing.T) {
	if got := Aim(Point{0.9, -0.9}, 0); got != Whole() {
		t.Errorf("zoomed right out, the camera is %v", got)
	}
	c, p := Aim(Point{5, 0.25}, 1000), Point{1, 0.26}
	if c.Zoom != MaxZoom || !c.Sees(p) || c.Sees(Point{}) || gap(c.Under(c.Show(p)), p) > 1e-12 {
		t.Errorf("camera %v shows %v at %v", c, p, c.Show(p))
	}
}

func TestPaintingMarksEveryBoardInSight(t *testing.T) {
	forEachShape(t, func(t *testing.T, tree *Tree) {
		l := NewLayout(tree)
		for _, camera := range []Camera{Whole(), Aim(l.At(Node(l.Len()/2)), 16)} {
			shot := Shot{Camera: camera, Side: 500, Palette: &Night}
			var atOnce, inParts Painter
			atOnce.Begin(l, shot)
			atOnce.Paint(l.Len())
			for n := range Node(l.Len()) {
				if at := atOnce.pixel(l.At(n)); camera.Sees(l.At(n)) && atOnce.Pixels()[(int(at.Y)*shot.Side+int(at.X))*4+3] == 0 {
					t.Fatalf("camera %v leaves node %d unpainted", camera, n)
				}
			}
			if camera == Whole() && atOnce.Pixels()[3] != 0 {
				t.Error("the corner is painted")
			}

			inParts.Begin(l, Shot{Camera: Whole(), Side: 600, Palette: &Day})
			inParts.Paint(l.Len())
			for inParts.Begin(l, shot); !inParts.Paint(7); {
			}
			if !bytes.Equal(atOnce.Pixels(), inParts.Pixels()) {
				t.Errorf("camera %v: painting in parts over an old picture gives another picture", camera)
			}
		}
	})
}
