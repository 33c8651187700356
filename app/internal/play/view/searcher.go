package view

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/play/search"
)

// A searcher keeps the worker busy with the state's question, and with no other.
type searcher struct {
	send   func(attempt.Event)
	worker search.Client
	rules  string
	asked  attempt.Question
}

func (s *searcher) follow(state attempt.State) {
	rules := state.Game.Rules
	if s.rules != rules.Name() {
		s.rules = rules.Name()
		s.worker.Close()
	}
	q, open := state.Question()
	if open && q == s.asked && s.worker.Busy() {
		return
	}
	s.asked = q
	s.worker.Failed = func() { s.send(attempt.Cancelled{Failed: true}) }
	switch {
	case !open:
		s.worker.Cancel()
	case q.Deal > 0:
		s.worker.Deal(rules, q.Deal, func(p game.Puzzle) { s.send(attempt.Dealt{Puzzle: p, Par: q.Deal}) })
	default:
		s.worker.Solve(rules, q.From, q.Goal, func(line []string) { s.send(attempt.Answered{Question: q, Line: line}) })
	}
}

type progress struct {
	busy, dealing bool
	boards        int
}

func (s *searcher) progress() progress {
	busy := s.worker.Busy()
	return progress{busy: busy, dealing: busy && s.asked.Deal > 0, boards: s.worker.Boards()}
}
