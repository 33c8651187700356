package judge

import (
	"strconv"

	"magicboard/solver/relabel"
)

// wantsWord reports whether an answer holds moves, and not only their number.
func (r *rules) wantsWord() bool { return r.Answer != ParAlone }

// An answer is what is said about a case, apart from its layout.
type answer struct {
	count int // of moves or steps; noWay if the goal is out of reach or over the limit
	word  []byte
}

const noWay = -1

func (r *rules) par(p *problem) int {
	if r.puzzle != nil {
		return r.puzzle.Table().Par(p.start, p.goal)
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
func (r *rules) solve(p *problem) answer {
	var a answer
	reached := true
	if r.wantsWord() {
		r.word, reached = r.puzzle.Table().AppendWord(r.word[:0], p.start, p.goal)
		a = answer{len(r.word), r.word}
	} else {
		a.count = r.par(p)
	}
	if !reached || r.Layout == LimitsAndGoals && a.count > p.limit {
		return answer{count: noWay}
	}
	return a
}

// appendAnswer lays an answer out exactly as the judge expects.
func (r *rules) appendAnswer(dst []byte, a answer) []byte {
	if r.Answer != WordAlone || a.count == noWay {
		dst = strconv.AppendInt(dst, int64(a.count), 10)
	}
	switch form := r.Answer; {
	case a.count == noWay:
	case form == WordAlone:
		dst = append(dst, a.word...)
	case form == CountAndWord:
		dst = append(append(dst, ' '), a.word...)
	case form == CountThenWord, form == CountThenAnyMoves && a.count > 0:
		dst = append(append(dst, '\n'), a.word...)
	case form == CountThenMoveLines:
		for _, move := range a.word {
			dst = append(dst, '\n', move)
		}
	}
	return append(dst, '\n')
}
