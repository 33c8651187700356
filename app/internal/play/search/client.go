package search

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// A Client asks the worker one question at a time. A new question cancels the
// last, whose answer is then never delivered. The worker starts on first use and
// keeps its search between questions.
type Client struct {
	// Context is that of the component which asks.
	Context app.Context
	// Failed is called in place of an answer if the worker cannot start or runs out of memory.
	Failed func()

	start  func(receive func(message string), died func()) (worker, error) // nil for a Web Worker
	worker worker
	asked  int                 // the number of the last question
	done   func(answer string) // nil when idle
	boards int
}

// A worker is the other end of the messages.
type worker interface {
	Send(message string)
	Stop()
}

// Solve finds a shortest line.
func (c *Client) Solve(rules game.Rules, from, goal string, done func(line []string)) {
	puzzle := link.PuzzleFragment(game.Puzzle{Rules: rules, Start: from, Goal: goal})
	c.ask("solve "+puzzle, func(word string) { done(rules.Kind().Line(word)) })
}

// Deal draws a puzzle of that par.
func (c *Client) Deal(rules game.Rules, par int, done func(game.Puzzle)) {
	home := link.PuzzleFragment(rules.Home())
	c.ask("deal "+home+" "+strconv.Itoa(par), func(ends string) {
		start, goal, _ := strings.Cut(ends, " ")
		done(game.Puzzle{Rules: rules, Start: start, Goal: goal})
	})
}

func (c *Client) ask(question string, done func(answer string)) {
	if c.worker == nil {
		started, err := c.startWorker()
		if err != nil {
			c.died()
			return
		}
		c.worker = started
	}
	c.asked++
	c.done = done
	c.boards = 0
	c.worker.Send(strconv.Itoa(c.asked) + " " + question)
}

func (c *Client) startWorker() (worker, error) {
	if c.start != nil {
		return c.start(c.receive, c.died)
	}
	return browser.StartWorker(c.Context, c.receive, c.died)
}

func (c *Client) receive(message string) {
	id, reply, _ := strings.Cut(message, " ")
	if !c.Busy() || id != strconv.Itoa(c.asked) {
		return
	}
	kind, value, _ := strings.Cut(reply, " ")
	if kind == "progress" {
		c.boards, _ = strconv.Atoi(value)
		return
	}
	// Either callback may ask the next question.
	done := c.done
	c.done = nil
	if kind == "done" {
		done(value)
	} else {
		c.Failed()
	}
}

func (c *Client) died() {
	c.worker = nil
	c.done = nil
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
	c.worker = nil
	c.done = nil
}
