package coach

import (
	"context"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
)

// Shortest coaches any puzzle to par. Every move that wastes nothing is right.
type Shortest struct{ Teller }

// Solve returns a shortest line from a position to the puzzle's goal.
func Solve(p game.Puzzle, position string) []string {
	// Learn's puzzles come from tables, and each has a solution.
	line, _ := p.Rules.Solve(context.Background(), position, p.Goal)
	return line
}

// Wastes reports whether the move between two positions was on no shortest line.
func Wastes(p game.Puzzle, before, after string) bool {
	return len(Solve(p, after)) >= len(Solve(p, before))
}

// From returns the puzzle that is left at a position.
func From(p game.Puzzle, position string) game.Puzzle {
	p.Start = position
	return p
}

func (c Shortest) Advise(p game.Puzzle, position string) Advice {
	parts := c.Tell(From(p, position), Solve(p, position))
	if len(parts) == 0 {
		return Advice{}
	}
	return Advice{From: position, Line: parts[0].Moves[:1], Picked: parts[0].Picked}
}

func (Shortest) Allows(s Situation) bool { return !Wastes(s.Puzzle, s.Before, s.Position) }

func (Shortest) Subject(game.Puzzle) string { return "" }

func (Shortest) Status(s Situation) string { return text.LearnToGo.Of(toGo(s)) }

func toGo(s Situation) int { return len(Solve(s.Puzzle, s.Position)) }

func (Shortest) Reason(s Situation) string {
	said := text.LearnBestNext
	if s.Advice.Picked != "" {
		said = text.LearnBestToTurn
	}
	next := text.WordsOf(s.Puzzle.Rules.Kind()).Move(s.Advice.Line[0])
	return said.With(text.Number(toGo(s)), next)
}

func (c Shortest) Fault(s Situation) string {
	best := Solve(s.Puzzle, s.Before)
	why := c.WhyWasted(From(s.Puzzle, s.Before), s.Last, best)
	return text.LearnFarther.With(why, text.Number(len(best)), text.Number(toGo(s)))
}

func (Shortest) Outcome(s Situation) string { return text.LearnSolved.Of(s.Moves) }
