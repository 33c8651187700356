package search

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
)

// A Client asks the worker one question at a time. A new question cancels the
// last, whose answer is then never delivered. The worker starts on first use and
// keeps its search between questions.
type Client struct {
	// Context is that of the component which asks.
	Context app.Context
	// Failed is called in place of an answer if the worker cannot start or runs out of memory.
	Failed func()

	worker *browser.Worker
	asked  int
	done   func(answer string) // nil when idle
	boards int
}

// Solve finds a shortest line.
func (c *Client) Solve(rules game.Rules, from, goal string, done func(line []string)) {
	c.ask("solve "+rules.Name()+" "+from+" "+goal, func(word string) { done(strings.Split(word, "")) })
}

// Deal draws a puzzle of that par.
func (c *Client) Deal(rules game.Rules, par int, done func(game.Puzzle)) {
	c.ask("deal "+rules.Name()+" "+strconv.Itoa(par)+" "+strconv.FormatUint(rand.Uint64(), 10), func(start string) {
		p := rules.Home()
		p.Start = start
		done(p)
	})
}

func (c *Client) ask(question string, done func(answer string)) {
	if c.worker == nil {
		worker, err := browser.StartWorker(c.Context, c.receive, c.died)
		if err != nil {
			c.died()
			return
		}
		c.worker = worker
	}
	c.asked++
	c.done, c.boards = done, 0
	c.worker.Send(strconv.Itoa(c.asked) + " " + question)
}

func (c *Client) receive(message string) {
	id, message, _ := strings.Cut(message, " ")
	if c.done == nil || id != strconv.Itoa(c.asked) {
		return
	}
	switch kind, value, _ := strings.Cut(message, " "); kind {
	case "progress":
		c.boards, _ = strconv.Atoi(value)
	case "done":
		done := c.done
		c.done = nil
		done(value)
	default:
		c.done = nil
		c.Failed()
	}
}

func (c *Client) died() {
	c.worker, c.done = nil, nil
	c.Failed()
}

// Busy reports whether a question is open.
func (c *Client) Busy() bool { return c.done != nil }

// Boards returns how many boards the open question has looked at.
func (c *Client) Boards() int { return c.boards }

// Cancel drops the open question. The worker keeps what it has searched.
func (c *Client) Cancel() {
	if c.Busy() {
		c.done = nil
		c.worker.Send("cancel")
	}
}

// Close ends the worker, which frees its memory.
func (c *Client) Close() {
	if c.worker != nil {
		c.worker.Stop()
	}
	c.worker, c.done = nil, nil
}
