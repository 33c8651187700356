package attempt

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/solver/board"
)

// AskedHint asks how far the goal is, and the second time for a best move.
type AskedHint struct{}

func (AskedHint) apply(c *change) {
	if c.Hint == HintDistance || c.Hint == HintMove {
		c.hint(HintMove)
	} else {
		c.hint(HintDistance)
	}
}

// AskedMethod asks for the taught method's next step.
type AskedMethod struct{}

func (AskedMethod) apply(c *change) {
	switch {
	case !c.HasMethod():
	case c.Hint == HintMethod:
		// Half way through a word, the method would start on another plan.
		c.emit(Advised{})
	default:
		c.hint(HintMethod)
	}
}

func (c *change) hint(hint Hint) {
	if c.CanAdvise() {
		c.takeHelp()
		c.Hint, c.HintStep = hint, c.Game.Step()
		c.emit(Advised{})
	}
}

// takeHelp marks the attempt. A result stays as it is, so help there begins a retry.
func (c *change) takeHelp() {
	if c.Finished() {
		c.retry(c.Game.Step())
	}
	c.Helped, c.Playing, c.search.stopped = true, false, false
}

// followHint drops a hint once the position has changed. The method goes on,
// step after step, for as long as the player follows it.
func (c *change) followHint() {
	lesson, ok := c.MethodStep()
	switch {
	case !ok || c.Game.AtGoal():
		c.Hint, c.HintStep = "", 0
	case lesson.Done == len(lesson.Word):
		c.HintStep = c.Game.Step()
	}
}

// A MethodStep is a step of the taught method, part of whose word has been made.
type MethodStep struct {
	board.Step
	Done int
}

// HasMethod reports whether the taught method solves this kind of puzzle.
func (a Attempt) HasMethod() bool { return a.Game.Rules.Name() == game.Classic().Name() }

// MethodStep returns the step that is being hinted, if one is.
func (a Attempt) MethodStep() (MethodStep, bool) {
	if a.Hint != HintMethod || !a.HasMethod() || a.HintStep < 0 || a.HintStep > a.Game.Step() {
		return MethodStep{}, false
	}
	// A game's positions always parse, and the method solves any pair of them.
	from, _ := board.Classic().Parse(a.Game.PositionAt(a.HintStep))
	goal, _ := board.Classic().Parse(a.Game.Goal)
	steps, _ := board.Method(from, goal)
	made := strings.Join(a.Game.Line()[a.HintStep:a.Game.Step()], "")
	if len(steps) == 0 || !strings.HasPrefix(steps[0].Word, made) {
		return MethodStep{}, false
	}
	return MethodStep{steps[0], len(made)}, true
}

// AskedSolution puts a shortest line after the moves made, and plays it.
type AskedSolution struct{}

func (AskedSolution) apply(c *change) {
	if c.CanAdvise() {
		c.takeHelp()
		c.Hint, c.HintStep, c.search.solveWanted = "", 0, true
	}
}

// AskedShortest plays a shortest line from the start, for watching only.
type AskedShortest struct{}

func (AskedShortest) apply(c *change) {
	// An attempt that is still open has now seen its answer.
	if !c.Finished() {
		c.Helped = true
		c.keep()
	}
	par := c.Par
	c.ask(game.New(c.Game.Puzzle), Solver, Watched)
	c.Par, c.search.solveWanted = par, true
}

// AskedReview grades the moves. Before the goal is reached, that is help.
type AskedReview struct{}

func (AskedReview) apply(c *change) {
	c.search.stopped = false
	if !c.Graded() && c.CanReview() {
		c.Helped, c.Reviewed = true, true
	}
}

// Secret reports whether showing a puzzle's solution would spoil an attempt.
func Secret(archive Archive, p game.Puzzle) bool { return len(Reveal(archive, p)) > 0 }

// Reveal returns the attempts that showing a puzzle's solution helps, marked so, to be saved.
func Reveal(archive Archive, p game.Puzzle) (helped []Saved) {
	for _, saved := range archive.Unfinished(link.PuzzleFragment(p)) {
		if !saved.Helped {
			saved.Helped = true
			saved.Revision++
			helped = append(helped, saved)
		}
	}
	return helped
}
