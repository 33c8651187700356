package attempt

import (
	"slices"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/solver/board"
)

// AskedHint asks for one of [Attempt.Hints]. With no Kind it asks how far the
// goal is, and the second time for a best move.
type AskedHint struct{ Kind Hint }

func (e AskedHint) apply(c *change) {
	switch {
	case e.Kind == "" && (c.Hint == HintDistance || c.Hint == HintMove):
		c.hint(HintMove)
	case e.Kind == "":
		c.hint(HintDistance)
	case e.Kind == HintMethod && c.Hint == HintMethod:
		// Half way through a word, the method would start on another plan.
		c.emit(Advised{})
	case slices.Contains(c.Hints(), e.Kind):
		c.hint(e.Kind)
	}
}

// Hints returns the kinds of hint that the rules have, from the one that tells least.
func (a Attempt) Hints() []Hint {
	if a.HasMethod() {
		return []Hint{HintDistance, HintMove, HintMethod}
	}
	return []Hint{HintDistance, HintMove}
}

func (c *change) dropHint() {
	c.Hint = ""
	c.HintStep = 0
}

func (c *change) hint(hint Hint) {
	if c.CanAdvise() {
		c.takeHelp()
		c.Hint = hint
		c.HintStep = c.Game.Step()
		c.emit(Advised{})
	}
}

// takeHelp marks the attempt. A result stays as it is, so help there begins a retry.
func (c *change) takeHelp() {
	if c.Finished() {
		c.retry(c.Game.Step())
	}
	c.Helped = true
	c.Playing = false
	c.search.stopped = false
}

// seeAnswer forfeits a daily puzzle's day, whoever makes the moves afterwards.
func (c *change) seeAnswer() { c.AnswerSeen = c.Daily != 0 }

// followHint drops a hint once the position has changed. The method goes on,
// step after step, for as long as the player follows it.
func (c *change) followHint() {
	lesson, ok := c.MethodStep()
	switch {
	case !ok || c.Game.AtGoal():
		c.dropHint()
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
func (a Attempt) HasMethod() bool { return a.Game.Rules.HasMethod() }

// MethodStep returns the step that is being hinted, if one is.
func (a Attempt) MethodStep() (MethodStep, bool) {
	if a.Hint != HintMethod || a.HintStep < 0 || a.HintStep > a.Game.Step() {
		return MethodStep{}, false
	}
	step, ok := a.Game.Rules.MethodStep(a.Game.PositionAt(a.HintStep), a.Game.Goal)
	made := strings.Join(a.Game.Line()[a.HintStep:a.Game.Step()], "")
	if !ok || !strings.HasPrefix(step.Word, made) {
		return MethodStep{}, false
	}
	return MethodStep{step, len(made)}, true
}

// AskedSolution puts a shortest line after the moves made, and plays it.
type AskedSolution struct{}

func (AskedSolution) apply(c *change) {
	if c.CanAdvise() {
		c.takeHelp()
		c.seeAnswer()
		c.dropHint()
		c.search.solveWanted = true
	}
}

// AskedShortest plays a shortest line from the start, for watching only.
type AskedShortest struct{}

func (AskedShortest) apply(c *change) {
	// An attempt that is still open has now seen its answer.
	if !c.Finished() {
		c.Helped = true
		c.seeAnswer()
		c.keep()
	}
	par := c.Par
	c.ask(game.New(c.Game.Puzzle), Solver, Watched)
	c.Par = par
	c.search.solveWanted = true
}

// AskedReview grades the moves. Before the goal is reached, that is help.
type AskedReview struct{}

func (AskedReview) apply(c *change) {
	c.search.stopped = false
	if !c.Graded() && c.CanReview() {
		c.Helped = true
		c.Reviewed = true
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
