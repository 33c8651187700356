package judge

import "magicboard/solver/fragment"

// link returns the fragment that opens p in the page with the given moves made.
// It leaves out moves too many to fit, and is empty if p is too long to play.
func (r *rules) link(p *problem, moves []byte) string {
	if r.puzzle == nil {
		if len(p.from) > fragment.MaxDigits {
			return ""
		}
		return fragment.Game{Relabel: true, Start: string(p.from), Goal: string(p.to)}.String()
	}
	game := fragment.Board(r.puzzle, p.start.String(), p.goal.String())
	if p.start == p.goal {
		game.Start = p.start.String() // a link with no board in it would name no case
	}
	if len(moves) > 0 {
		game.Moves = []string{string(moves)}
		if replay := game.String(); len(replay) <= fragment.MaxLength {
			return replay
		}
		game.Moves = nil
	}
	return game.String()
}
