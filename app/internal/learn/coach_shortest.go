package learn

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/solver/relabel"
)

// shortest coaches either puzzle to par. Any move that wastes nothing is right.
type shortest struct{}

func solve(p game.Puzzle, position string) []string {
	line, _ := p.Rules.Solve(context.Background(), position, p.Goal)
	return line
}

func (shortest) advise(p game.Puzzle, position string) advice {
	line := solve(p, position)
	a := advice{from: position, line: line[:min(1, len(line))]}
	// On a board, the tiles that matter are the four that the next C turns.
	if c := slices.Index(line, "C"); c >= 0 {
		ready := play(position, strings.Join(line[:c], ""))
		a.picked = ready[1:3] + ready[5:7]
	}
	return a
}

func (shortest) allows(s State) bool {
	return len(solve(s.Puzzle, s.Position)) < len(solve(s.Puzzle, s.Before))
}

func (shortest) subject(game.Puzzle) string { return "" }

func (shortest) status(s State) string { return text.LearnToGo.Of(len(solve(s.Puzzle, s.Position))) }

func (shortest) reason(s State) string {
	said := text.LearnBestNext
	if s.advice.picked != "" {
		said = text.LearnBestToTurn
	}
	return said.With(strconv.Itoa(len(solve(s.Puzzle, s.Position))), text.MoveName(s.advice.line[0]))
}

func (shortest) fault(s State) string {
	best := solve(s.Puzzle, s.Before)
	was, now := strconv.Itoa(len(best)), strconv.Itoa(len(solve(s.Puzzle, s.Position)))
	step, err := relabel.ParseStep(s.last)
	from, to := strconv.Itoa(step.From), strconv.Itoa(step.To)
	switch {
	case s.last == "C" && !slices.Contains(best, "C"):
		return text.EarlyOnlyGrip.String()
	case s.last == "C" && !slices.Contains(solve(s.Puzzle, play(s.Before, "AC")), "C"):
		return text.EarlyWithoutA.String()
	case err != nil:
		return text.WastedMove.With(was, now, s.last)
	case step.Place > 0:
		return text.WastedEdit.With(was, now)
	case strings.Contains(s.Before, to):
		return text.WastedMerge.With(was, now, from, to)
	}
	return text.WastedRelabel.With(was, now)
}

// trimming is shortest, with a wasteful solution on show to start from.
type trimming struct {
	shortest
	pad func(word string) string
}

// subject has a space wherever Cs begin or end, so that it can be read.
func (t trimming) subject(p game.Puzzle) string {
	word := t.pad(strings.Join(solve(p, p.Start), ""))
	word = strings.NewReplacer("AC", "A C", "BC", "B C").Replace(word)
	return strings.NewReplacer("CA", "C A", "CB", "C B").Replace(word)
}
