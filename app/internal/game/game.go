// Package game is what every puzzle shares: the [Rules] that it must offer, and
// moves, undo and grading under any rules. Positions and moves are strings,
// spelled as in links.
package game

import "slices"

// A Puzzle is a start and a goal under some rules.
type Puzzle struct {
	Rules       Rules
	Start, Goal string
}

// Same reports whether two puzzles are one.
func (p Puzzle) Same(q Puzzle) bool {
	return p.Start == q.Start && p.Goal == q.Goal && p.Rules.Name() == q.Rules.Name()
}

// FreePlay reports whether there is nothing to solve.
func (p Puzzle) FreePlay() bool { return p.Start == p.Goal }

// A Game is a line of moves and a step along it. The moves after that step are
// those that redo and playback would make. No method changes a Game.
type Game struct {
	Puzzle
	moves     []string
	positions []string // before each move, and after the last
	step      int
}

// New starts a game.
func New(p Puzzle) Game { return Game{Puzzle: p, positions: []string{p.Start}} }

// Play makes the moves in place of any that could be redone. If one is not
// legal, it returns the game as it was and a [*MoveError].
func (g Game) Play(moves ...string) (Game, error) {
	next := g
	next.moves = append(slices.Clip(g.moves[:g.step]), moves...)
	next.positions = slices.Clip(g.positions[:g.step+1])
	for i, move := range moves {
		position, err := g.Rules.Apply(next.Position(), move)
		if err != nil {
			return g, &MoveError{i + 1, move, err}
		}
		next.positions = append(next.positions, position)
		next.step++
	}
	return next, nil
}

// A MoveError is a move that the rules do not have.
type MoveError struct {
	Number int // counted from 1
	Move   string
	Cause  error
}

func (e *MoveError) Error() string { return e.Move + ": " + e.Cause.Error() }

// Seek goes to a step of the line, or to its nearer end.
func (g Game) Seek(step int) Game {
	g.step = max(0, min(step, len(g.moves)))
	return g
}

// Step returns how many moves are applied.
func (g Game) Step() int { return g.step }

// Word returns all the moves, applied or not, as links spell them.
func (g Game) Word() string { return g.Rules.Kind().Word(g.moves) }

// Line returns all the moves, applied or not. The caller must not change them.
func (g Game) Line() []string { return g.moves }

// Made returns the game without the moves that are not applied.
func (g Game) Made() Game {
	g.moves = g.moves[:g.step]
	g.positions = g.positions[:g.step+1]
	return g
}

// Position returns the present position.
func (g Game) Position() string { return g.positions[g.step] }

// PositionAt returns the position after some moves of the line.
func (g Game) PositionAt(step int) string { return g.positions[step] }

// AtGoal reports whether the present position is the goal.
func (g Game) AtGoal() bool { return g.Position() == g.Goal }

// Won reports whether moves have brought the start to the goal.
func (g Game) Won() bool { return g.AtGoal() && !g.FreePlay() }

// Same reports whether two games have one puzzle, line and step.
func (g Game) Same(h Game) bool {
	return g.Puzzle.Same(h.Puzzle) && g.step == h.step && slices.Equal(g.moves, h.moves)
}
