package judge

import (
	"strconv"

	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// A desk is a format's rules with its puzzle at hand.
type desk struct {
	*rules
	puzzle *board.Puzzle // nil for the relabel puzzle
	word   []byte        // reused by solve
}

func newDesk(r *rules) *desk {
	d := &desk{rules: r}
	if r.Puzzle != "" {
		var err error
		if d.puzzle, err = board.Lookup(r.Puzzle); err != nil {
			panic(err)
		}
	}
	return d
}

// respell converts a board between row by row and the format's own order.
func (d *desk) respell(b board.Board) board.Board {
	if d.Clockwise {
		return d.puzzle.Clockwise(b)
	}
	return b
}

// wantsWord reports whether an answer holds moves, and not only their number.
func (r *rules) wantsWord() bool { return r.shape != countedBoards && r.shape != stringPairs }

// An answer is what is said about a case, apart from its layout.
type answer struct {
	count int // of moves or steps; noWay if par is over the limit
	word  []byte
}

const noWay = -1

func (d *desk) par(p *problem) int {
	if d.puzzle != nil {
		return d.puzzle.Table().Par(p.start, p.goal)
	}
	pairs := p.pairs()
	_, par := pairs.Best()
	return par
}

func (p *problem) pairs() relabel.Pairs {
	pairs, err := relabel.Count(p.from, p.to)
	if err != nil {
		panic(err) // the parser lets no such strings through
	}
	return pairs
}

// solve returns our answer, which is valid until the next call.
func (d *desk) solve(p *problem) answer {
	if !d.wantsWord() {
		return answer{count: d.par(p)}
	}
	d.word, _ = d.puzzle.Table().AppendWord(d.word[:0], p.start, p.goal)
	if d.shape == limitsAndGoals && len(d.word) > p.limit {
		return answer{count: noWay}
	}
	return answer{len(d.word), d.word}
}

// appendAnswer lays an answer out exactly as the judge expects.
func (r *rules) appendAnswer(dst []byte, a answer) []byte {
	if r.shape == boardPairs {
		return append(append(dst, a.word...), '\n')
	}
	dst = strconv.AppendInt(dst, int64(a.count), 10)
	switch {
	case r.shape == limitsAndGoals && a.count != noWay:
		dst = append(append(dst, ' '), a.word...)
	case r.format == USACO || r.format == AcWing && a.count > 0:
		dst = append(append(dst, '\n'), a.word...)
	case r.format == IOI96:
		for _, move := range a.word {
			dst = append(dst, '\n', move)
		}
	}
	return append(dst, '\n')
}
