package play

import (
	"context"
	"math/rand/v2"

	"magicboard/app/internal/game"
	"magicboard/app/internal/search"
)

// What a par or a distance can be besides a number of moves.
const (
	unknown     = -1
	unreachable = -2
)

// A coach finds shortest lines: at once where there is a table, and in the worker
// where there is not. Whoever needs a line asks again after each answer, so the
// worker is only ever busy with something that is still wanted.
type coach struct {
	answered func()
	worker   search.Client
	known    map[question]advice
	dealing  bool
	stopped  bool // by Cancel or a failure; nothing is searched until resume
}

type question struct{ from, goal string }

type advice struct {
	line     []string
	distance int
}

func newCoach(answered, failed func()) *coach {
	c := &coach{answered: answered, known: map[question]advice{}}
	c.worker.Failed = func() {
		c.stop()
		failed()
	}
	return c
}

// begin forgets the last puzzle, so that no late answer lands on the next.
func (c *coach) begin(otherRules bool) {
	if otherRules {
		c.worker.Close()
	}
	c.worker.Cancel()
	clear(c.known)
	c.dealing, c.stopped = false, false
}

func (c *coach) ask(rules game.Rules, from, goal string) advice {
	q := question{from, goal}
	if from == goal {
		return advice{}
	}
	if a, ok := c.known[q]; ok {
		return a
	}
	if !rules.Slow() {
		line, err := rules.Solve(context.Background(), from, goal)
		c.known[q] = advice{line, len(line)}
		if err != nil {
			c.known[q] = advice{distance: unreachable}
		}
		return c.known[q]
	}
	if !c.stopped && !c.worker.Busy() {
		c.worker.Solve(rules, from, goal, func(line []string) {
			c.learn(game.Puzzle{Rules: rules, Start: from, Goal: goal}, line)
			c.answered()
		})
	}
	return advice{distance: unknown}
}

// learn keeps a line and each of its tails, which are shortest too.
func (c *coach) learn(p game.Puzzle, line []string) {
	g, err := game.New(p).Play(line...)
	if err != nil {
		c.worker.Failed()
		return
	}
	for step := range line {
		c.known[question{g.PositionAt(step), p.Goal}] = advice{line[step:], len(line) - step}
	}
}

func (c *coach) deal(rules game.Rules, par int, random *rand.Rand, dealt func(game.Puzzle, error)) {
	if !rules.Slow() {
		dealt(rules.Deal(context.Background(), par, random))
		return
	}
	c.dealing, c.stopped = true, false
	c.worker.Deal(rules, par, func(p game.Puzzle) {
		c.dealing = false
		dealt(p, nil)
	})
}

func (c *coach) cancelDeal() {
	if c.dealing {
		c.dealing = false
		c.worker.Cancel()
	}
}

func (c *coach) stop() {
	c.worker.Cancel()
	c.dealing, c.stopped = false, true
}
