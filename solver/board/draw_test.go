package board

import (
	"math"
	"testing"
)

// checkUniform draws at one par, at which there are count boards.
func checkUniform(t *testing.T, p *Puzzle, goal Board, par, count int) {
	const each = 25
	drawn, random := map[Board]int{}, seeded(uint64(par))
	for range each * count {
		drawn[draw(t, p, goal, par, random)]++
	}
	chiSquare := 0.0
	for start, times := range drawn {
		if word := solve(t, p, start, goal); len(word) != par {
			t.Fatalf("%s: %v was drawn at par %d, but takes %q", p.name, start, par, word)
		}
		chiSquare += float64((times-each)*(times-each)) / each
	}
	freedom := float64(count - 1)
	if len(drawn) != count || chiSquare > freedom+5*math.Sqrt(2*freedom) {
		t.Errorf("%s, par %d: drew %d of %d boards, with chi-square %.0f", p.name, par, len(drawn), count, chiSquare)
	}
}

func TestDrawIsUniformAtEveryDistance(t *testing.T) {
	for _, name := range tabled {
		p := lookup(t, name)
		for par, count := range p.Table().Counts() {
			checkUniform(t, p, shuffled(p, seeded(1)), par, count)
		}
	}
}

func TestSearchedDrawIsUniform(t *testing.T) {
	p := lookup(t, "2x3")
	for par, count := range p.Table().Counts() {
		checkUniform(t, searched(p, maxBallBoards), shuffled(p, seeded(1)), par, count)
	}
	p = lookup(t, "2x5")
	for _, par := range []int{10, 27} {
		checkUniform(t, p, shuffled(p, seeded(1)), par, table2x5().Counts()[par])
	}
	p = lookup(t, "2x7")
	checkUniform(t, p, p.solved, 8, len(layerOf(p, 8)))
}

// layerOf lists the boards at a small distance, plainly.
func layerOf(p *Puzzle, distance int) []string {
	s := newPlain(p)
	layer, seen := []string{s.solved}, map[string]bool{s.solved: true}
	for range distance {
		var next []string
		for _, board := range layer {
			for _, move := range s.moves {
				if child := move.do(board); !seen[child] {
					seen[child], next = true, append(next, child)
				}
			}
		}
		layer = next
	}
	return layer
}

func TestWideDrawsHaveTheirPar(t *testing.T) {
	for _, name := range []string{"2x5", "2x6", "2x7"} {
		p, random := lookup(t, name), seeded(1)
		for par := range p.MaxPar() + 1 {
			goal := shuffled(p, random)
			start := draw(t, p, goal, par, random)
			got := len(solve(t, p, start, goal))
			if name == "2x5" {
				got = table2x5().Par(start, goal)
			}
			if got != par {
				t.Errorf("%s: %v was drawn at par %d, but has par %d", name, start, par, got)
			}
		}
	}
}

func TestDrawRefusesOtherPars(t *testing.T) {
	for name, most := range map[string]int{"classic": 22, "2x3": 12, "2x5": 27, "2x6": 34, "2x7": 41, "1x2-12-A12": 0} {
		p := lookup(t, name)
		for _, par := range []int{-1, most + 1} {
			_, err := p.Draw(t.Context(), p.solved, par, seeded(1))
			wantError(t, err, Error{Kind: ParRange, Got: par, Want: most})
		}
	}
}

// Daily puzzles are drawn from seeds, so these must never change.
func TestGoldenDraws(t *testing.T) {
	for _, c := range []struct {
		name string
		par  int
		want [3]string
	}{
		{"classic", 1, [3]string{"87651234", "23417658", "87651234"}},
		{"classic", 4, [3]string{"75826413", "41365827", "36874512"}},
		{"classic", 8, [3]string{"71624835", "71534826", "81637254"}},
		{"classic", 12, [3]string{"45236178", "48571632", "14752836"}},
		{"classic", 22, [3]string{"34218765", "43651287", "34218765"}},
		{"sicily1515", 15, [3]string{"47318562", "16352784", "48312756"}},
		{"2x3", 7, [3]string{"513264", "635124", "654132"}},
		{"2x2-1234-R2143-T3142", 2, [3]string{"4231", "1324", "4231"}},
		{"2x5", 18, [3]string{"43a5268197", "56438791a2", "53682a1479"}},
		{"2x6", 16, [3]string{"a3612b5897c4", "5cb379681a24", "b5891a2746c3"}},
		{"2x6", 30, [3]string{"14ba39672c58", "5471683ac9b2", "89ba4c367215"}},
		{"2x7", 9, [3]string{"4b7123a968edc5", "71245698ed3bac", "59aed4367812bc"}},
		{"2x7", 34, [3]string{"1b5de94378c2a6", "a59be28d1c3467", "63a29edbc15748"}},
	} {
		// A puzzle that has been asked before must draw as a new one does.
		p := lookup(t, c.name)
		for range 2 {
			random := seeded(20260101)
			for i, want := range c.want {
				if got := draw(t, p, p.solved, c.par, random); got.String() != want {
					t.Errorf("%s, par %d: draw %d = %v, want %s", c.name, c.par, i+1, got, want)
				}
			}
			solve(t, p, p.solved, draw(t, p, p.solved, min(c.par+4, p.MaxPar()), random))
		}
	}
}
