package judge

import (
	"strings"

	"magicboard/solver/board"
)

// What the page will open.
const (
	maxFragment     = 32 << 10
	maxPlayedDigits = 200
)

// link returns the fragment that opens p in the page with the given moves made.
// It leaves out defaults, and moves too many to fit.
func (r *rules) link(p *problem, moves []byte) string {
	if r.puzzle == nil {
		if len(p.from) > maxPlayedDigits {
			return ""
		}
		return "#/relabel?start=" + string(p.from) + "&goal=" + string(p.to)
	}
	var keys []string
	if r.puzzle != board.Classic() {
		keys = append(keys, "puzzle="+r.Puzzle)
	}
	if p.start != r.puzzle.Solved() || p.start == p.goal {
		keys = append(keys, "start="+p.start.String())
	}
	if p.goal != r.puzzle.Solved() {
		keys = append(keys, "goal="+p.goal.String())
	}
	link := "#/board?" + strings.Join(keys, "&")
	if replay := link + "&moves=" + string(moves); len(moves) > 0 && len(replay) <= maxFragment {
		return replay
	}
	return link
}
