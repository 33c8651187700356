package board

import "strings"

// plain is the solver written to be obviously right: boards are strings and
// searches are maps. Tests believe it, and benchmarks race against it.
type plain struct {
	solved string
	moves  []plainMove
}

type plainMove struct {
	name    string
	sources []int // where each place gets its tile
}

func newPlain(p *Puzzle) plain {
	s := plain{solved: p.Solved().String()}
	for _, move := range p.Moves() {
		var sources []int
		for _, tile := range move.After.String() {
			sources = append(sources, strings.IndexRune(s.solved, tile))
		}
		s.moves = append(s.moves, plainMove{move.Name, sources})
	}
	return s
}

func (m plainMove) do(board string) string {
	after := make([]byte, len(board))
	for place, source := range m.sources {
		after[place] = board[source]
	}
	return string(after)
}

func (m plainMove) undo(board string) string {
	before := make([]byte, len(board))
	for place, source := range m.sources {
		before[source] = board[place]
	}
	return string(before)
}

func (s plain) apply(board, word string) string {
	for _, letter := range word {
		for _, move := range s.moves {
			if move.name == string(letter) {
				board = move.do(board)
			}
		}
	}
	return board
}

// wordsFrom returns the first shortest word to every board that start reaches.
func (s plain) wordsFrom(start string) map[string]string {
	words := map[string]string{start: ""}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, move := range s.moves {
			next := move.do(queue[0])
			if _, seen := words[next]; !seen {
				words[next] = words[queue[0]] + move.name
				queue = append(queue, next)
			}
		}
	}
	return words
}

// parsTo returns the par of every board that reaches goal.
func (s plain) parsTo(goal string) map[string]int {
	pars := map[string]int{goal: 0}
	for queue := []string{goal}; len(queue) > 0; queue = queue[1:] {
		for _, move := range s.moves {
			before := move.undo(queue[0])
			if _, seen := pars[before]; !seen {
				pars[before] = pars[queue[0]] + 1
				queue = append(queue, before)
			}
		}
	}
	return pars
}

// bestMoves returns the moves that bring board nearer to the goal of pars.
func (s plain) bestMoves(pars map[string]int, board string) string {
	best := ""
	for _, move := range s.moves {
		if pars[move.do(board)] == pars[board]-1 {
			best += move.name
		}
	}
	return best
}

// twoWayPar searches from both ends, a layer at a time on the smaller side.
// Its boards are numbers rather than strings, to make it a fair rival.
func (s plain) twoWayPar(start, goal Board) int {
	type side struct {
		seen  map[uint64]bool
		layer []uint64
		moves [][]int
	}
	near := side{seen: map[uint64]bool{start.tiles: true}, layer: []uint64{start.tiles}}
	far := side{seen: map[uint64]bool{goal.tiles: true}, layer: []uint64{goal.tiles}}
	for _, move := range s.moves {
		inverse := make([]int, len(move.sources))
		for place, source := range move.sources {
			inverse[source] = place
		}
		near.moves, far.moves = append(near.moves, move.sources), append(far.moves, inverse)
	}
	if start == goal {
		return 0
	}
	for par := 1; len(near.layer) > 0; par++ {
		if len(far.layer) < len(near.layer) {
			near, far = far, near
		}
		var layer []uint64
		for _, board := range near.layer {
			for _, sources := range near.moves {
				var next uint64
				for place, source := range sources {
					next |= board >> (4 * source) & 15 << (4 * place)
				}
				if far.seen[next] {
					return par
				}
				if !near.seen[next] {
					near.seen[next] = true
					layer = append(layer, next)
				}
			}
		}
		near.layer = layer
	}
	return -1
}
