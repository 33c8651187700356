package variant

import (
	"slices"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// findKnown looks for a judge's board that is p in disguise. It prefers the
// thinnest disguise.
func (r *Report) findKnown(p *board.Puzzle, moves []move) {
	size := p.Solved().Len()
	for _, format := range judge.Formats() {
		known, err := board.Lookup(format.Spec().Puzzle)
		if err != nil || known.Solved().Len() != size {
			continue
		}
		theirs, _ := distinctMoves(known)
		if len(theirs) != len(moves) {
			continue
		}
		eachOrder(slices.Clone(moves), 0, func(ours []move) {
			for first := range size {
				places := matchPlaces(theirs, ours, first)
				if places == nil {
					continue
				}
				disguise := Rearranged
				if slices.IsSorted(places) && known.Cols() == p.Cols() {
					disguise = disguiseOfLetters(theirs, ours)
				}
				if r.Known == "" || disguise < r.Disguise {
					r.Known, r.Disguise = format, disguise
				}
			}
		})
	}
}

// disguiseOfLetters compares moves that are the same in turn.
func disguiseOfLetters(theirs, ours []move) Disguise {
	for i := range theirs {
		if !strings.Contains(ours[i].letters, theirs[i].letters) {
			return Relettered
		}
	}
	return Undisguised
}

// eachOrder visits every order of the moves after the first few.
func eachOrder(moves []move, fixed int, visit func([]move)) {
	if fixed == len(moves) {
		visit(moves)
	}
	for i := fixed; i < len(moves); i++ {
		moves[fixed], moves[i] = moves[i], moves[fixed]
		eachOrder(moves, fixed+1, visit)
		moves[fixed], moves[i] = moves[i], moves[fixed]
	}
}

// matchPlaces returns our place for each of theirs such that the moves agree in
// turn, or nil. A judge's moves can take a tile anywhere, so the choice of the
// first place decides the rest.
func matchPlaces(theirs, ours []move, first int) []int {
	places := slices.Repeat([]int{-1}, len(ours[0].from))
	places[0] = first
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for i := range theirs {
			their, our := theirs[i].from[queue[0]], ours[i].from[places[queue[0]]]
			switch {
			case places[their] == our:
			case places[their] >= 0 || slices.Contains(places, our):
				return nil
			default:
				places[their] = our
				queue = append(queue, their)
			}
		}
	}
	if slices.Contains(places, -1) {
		return nil
	}
	return places
}
