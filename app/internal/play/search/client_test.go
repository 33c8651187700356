package search

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/kinds"
)

// A rig is a client whose worker answers only when it is told to.
type rig struct {
	Client
	sent             []string
	receive          func(message string)
	die              func()
	refuse           error // for the next start
	started, stopped int
	failures         int
	lines            []string // that were delivered
}

func newRig() *rig {
	r := &rig{}
	r.Failed = func() { r.failures++ }
	r.start = func(receive func(string), died func()) (worker, error) {
		if r.refuse != nil {
			return nil, r.refuse
		}
		r.started++
		r.receive = receive
		r.die = died
		return r, nil
	}
	return r
}

func (r *rig) Send(message string) { r.sent = append(r.sent, message) }
func (r *rig) Stop()               { r.stopped++ }

func (r *rig) solve(from string) {
	r.Solve(boardgame.Classic(), from, "12348765", func(line []string) {
		r.lines = append(r.lines, strings.Join(line, ""))
	})
}

// reply answers one of the messages sent, as the real worker does.
func (r *rig) reply(message int) {
	id, question, _ := strings.Cut(r.sent[message], " ")
	r.receive(id + " " + answer(context.Background(), question))
}

func (r *rig) expect(t *testing.T, busy bool, failures int, lines ...string) {
	t.Helper()
	if r.Busy() != busy || r.failures != failures || !slices.Equal(r.lines, lines) {
		t.Fatalf("busy %t with %d failures and lines %q; want %t, %d and %q", r.Busy(), r.failures, r.lines, busy, failures, lines)
	}
}

func TestEveryKindIsDealtAndSolved(t *testing.T) {
	const par = 3
	for _, kind := range kinds.All {
		r := newRig()
		var solved game.Game
		// The second question is asked from within the first one's answer.
		r.Deal(kind.Standard(), par, func(p game.Puzzle) {
			r.Solve(p.Rules, p.Start, p.Goal, func(line []string) { solved, _ = game.New(p).Play(line...) })
		})
		r.reply(0)
		r.expect(t, true, 0)
		r.reply(1)
		r.expect(t, false, 0)
		if solved.Step() != par || !solved.Won() || r.started != 1 {
			t.Errorf("%s: %d workers gave the line %v", kind.Name(), r.started, solved.Line())
		}
	}
}

func TestOnlyTheLastQuestionIsAnswered(t *testing.T) {
	r := newRig()
	r.solve("58764123")
	r.receive("1 progress 500")
	if r.Boards() != 500 {
		t.Errorf("the progress is %d", r.Boards())
	}
	r.solve("87651234")
	r.receive("1 progress 900")
	r.receive("1 failed")
	r.reply(0)
	r.expect(t, true, 0)
	if r.Boards() != 0 {
		t.Errorf("the new question starts at %d boards", r.Boards())
	}
	r.reply(1)
	r.reply(1)
	r.expect(t, false, 0, "A")
}

func TestCancelDropsTheAnswerAndKeepsTheWorker(t *testing.T) {
	r := newRig()
	r.Cancel()
	r.solve("58764123")
	r.Cancel()
	r.Cancel()
	r.reply(0)
	r.expect(t, false, 0)
	if !slices.Equal(r.sent[1:], []string{"cancel"}) || r.stopped != 0 {
		t.Errorf("sent %q, and stopped %d workers", r.sent, r.stopped)
	}
}

func TestCloseEndsTheWorker(t *testing.T) {
	r := newRig()
	r.Close()
	r.solve("58764123")
	r.Close()
	r.expect(t, false, 0)
	r.solve("87651234")
	r.reply(1)
	r.expect(t, false, 0, "A")
	if r.started != 2 || r.stopped != 1 {
		t.Errorf("started %d workers and stopped %d", r.started, r.stopped)
	}
}

func TestEachFailureIsToldOnceAndTheNextQuestionWorks(t *testing.T) {
	r := newRig()
	r.refuse = errors.New("no workers here")
	r.solve("58764123")
	r.expect(t, false, 1)
	r.refuse = nil

	r.solve("58764123")
	r.die()
	r.expect(t, false, 2)

	r.solve("no-board")
	r.reply(1)
	r.expect(t, false, 3)

	r.solve("58764123")
	r.reply(2)
	r.expect(t, false, 3, "ABBB")
}
