package attempt

// Shortest lines come at once where the rules have a table. Where they are slow,
// the state says which question is open, and the page has a worker answer it.

import (
	"context"
	"errors"
	"maps"

	"magicboard/app/internal/game"
)

// What a distance can be besides a number of moves.
const (
	Unknown     = -1
	Unreachable = -2
)

// A Question is for the worker: a shortest line, or else a deal at a par.
type Question struct {
	From, Goal string
	Deal       int
}

type search struct {
	lines       map[Question][]string // replaced, never changed
	asked       Question              // by set-up
	dealing     int
	solveWanted bool
	stopped     bool // by Cancel or a failure
	hopeless    bool // the goal cannot be reached
}

// Shortest returns a shortest line under the attempt's rules, and its length or why there is none.
func (s State) Shortest(from, goal string) (line []string, distance int) {
	if from == goal {
		return nil, 0
	}
	if s.Game.Rules.Slow() {
		if line, known := s.search.lines[Question{From: from, Goal: goal}]; known {
			return line, len(line)
		}
		return nil, Unknown
	}
	line, err := s.Game.Rules.Solve(context.Background(), from, goal)
	if err != nil {
		return nil, Unreachable
	}
	return line, len(line)
}

func (s State) shortestAt(step int) ([]string, int) {
	return s.Shortest(s.Game.PositionAt(step), s.Game.Goal)
}

// Question returns what the worker should be busy with, the most urgent first.
func (s State) Question() (q Question, open bool) {
	if !s.Game.Rules.Slow() || s.search.stopped {
		return Question{}, false
	}
	if s.search.dealing > 0 {
		return Question{Deal: s.search.dealing}, true
	}
	var wanted []Question
	from := func(step int) { wanted = append(wanted, Question{From: s.Game.PositionAt(step), Goal: s.Game.Goal}) }
	if s.Par == 0 {
		from(0)
	}
	if s.Hint != "" || s.search.solveWanted {
		from(s.Game.Step())
	}
	wanted = append(wanted, s.search.asked)
	if s.Graded() {
		for step := range len(s.Game.Line()) + 1 {
			from(step)
		}
	}
	for _, q := range wanted {
		if _, distance := s.Shortest(q.From, q.Goal); distance == Unknown {
			return q, true
		}
	}
	return Question{}, false
}

// Stopped reports whether searches wait for [Resumed].
func (s State) Stopped() bool { return s.search.stopped }

// Answered brings the worker's line for a question.
type Answered struct {
	Question
	Line []string
}

// ErrSearch means that the worker died, or could not start.
var ErrSearch = errors.New("the search failed")

// Each tail of a shortest line is shortest too.
func (e Answered) apply(c *change) {
	asked := game.Puzzle{Rules: c.Game.Rules, Start: e.From, Goal: e.Goal}
	g, err := game.New(asked).Play(e.Line...)
	if err != nil || !g.AtGoal() {
		Cancelled{Failed: true}.apply(c)
		return
	}
	lines := map[Question][]string{}
	maps.Copy(lines, c.search.lines)
	for step := range e.Line {
		lines[Question{From: g.PositionAt(step), Goal: e.Goal}] = e.Line[step:]
	}
	_, before := c.shortestAt(c.Game.Step())
	c.search.lines = lines
	_, after := c.shortestAt(c.Game.Step())
	if c.Hint != "" && after != before {
		c.emit(Advised{})
	}
}

// Wondered asks for the par of another puzzle under the same rules.
type Wondered struct{ Start, Goal string }

func (e Wondered) apply(c *change) {
	c.search.asked = Question{From: e.Start, Goal: e.Goal}
	c.search.stopped = false
}

// Cancelled stops the search.
type Cancelled struct{ Failed bool }

func (e Cancelled) apply(c *change) {
	c.search.stopped = true
	c.search.solveWanted = false
	c.search.dealing = 0
	if _, distance := c.shortestAt(c.Game.Step()); distance == Unknown {
		c.dropHint()
	}
	if e.Failed {
		c.emit(Refuse{ErrSearch})
	}
}

// Resumed lets the search go on.
type Resumed struct{}

func (Resumed) apply(c *change) { c.search.stopped = false }

// useAnswers does whatever was waiting for a line.
func (c *change) useAnswers() {
	if c.Par == 0 && !c.search.hopeless {
		_, par := c.shortestAt(0)
		c.search.hopeless = par == Unreachable
		c.setPar(par)
	}
	if c.Challenge < c.Par {
		c.Challenge = 0 // no line is that short
	}
	if c.search.solveWanted {
		c.playSolution()
	}
}

func (c *change) playSolution() {
	step := c.Game.Step()
	line, distance := c.shortestAt(step)
	if distance <= 0 {
		return
	}
	solved, _ := c.Game.Play(line...) // the rules' own line
	c.Game = solved.Seek(step)
	c.authors = c.authors[:step] + Solver.times(len(line))
	c.Playing = true
	c.Offer = Saved{}
	c.search.solveWanted = false
}

func (c *change) setPar(par int) {
	if par > 0 {
		c.Par = par
		c.Level = game.LevelNames[game.LevelOf(c.Game.Rules, par)]
	}
}
