// Package practice is the rules of practice: which position comes next, when it
// counts as solved, how the level follows, and when a miss comes back. They are
// pure steps on a [State], and all that must last is in its Saved.
package practice

import (
	"math/rand/v2"
	"slices"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/progress"
)

// A Tutor is what practice needs to know of one kind of puzzle.
type Tutor interface {
	coach.Teller
	// Standard returns a puzzle in the form in which it is practised, if it has one.
	// The other methods take only such puzzles.
	Standard(game.Puzzle) (game.Puzzle, bool)
	// Grade returns the level that a puzzle belongs to, by what makes it hard for a person.
	Grade(game.Puzzle) int
	// Pars returns the pars among which to look for a puzzle of a level.
	Pars(level int) game.Span
	// Line returns the shortest line to show.
	Line(game.Puzzle) []string
}

// A Subject is a kind of puzzle with its tutor.
type Subject struct {
	Kind  game.Kind
	Tutor Tutor
}

// The World is what a step knows of everything outside the state.
type World struct {
	Now  time.Time // in the player's zone
	Seed uint64
}

func (w World) today() game.Date { return game.DateOf(w.Now) }

// A State is one puzzle's practice. No method changes it.
type State struct {
	Subject
	Saved progress.Practice

	// The rest follows from Saved.Round.
	Game    game.Game
	Par     int
	onTrack int      // how many of the moves, from the first, wasted none
	line    []string // those moves, and then a shortest way on
}

// Open begins a visit. It is [Resume], except that a round from an earlier day
// makes way for another, unless it is half played.
func Open(subject Subject, saved progress.Practice, w World) State {
	s := Resume(subject, saved, w)
	stale := game.DateOf(s.Saved.Time.In(w.Now.Location())) < w.today()
	if !stale || s.HalfPlayed() {
		return s
	}
	s.Saved.Round = progress.Round{}
	return s.Next(w)
}

// Resume goes on with the round that was saved, or deals one if there is none that can be played.
func Resume(subject Subject, saved progress.Practice, w World) State {
	saved.Puzzle = subject.Kind.Name()
	s, playable := State{Subject: subject, Saved: saved}.replayed()
	if playable {
		return s
	}
	s.Saved.Round = progress.Round{}
	return s.Next(w)
}

// puzzleAt checks a saved position, which an imported file may have spoiled.
func (subject Subject) puzzleAt(at progress.Position) (game.Puzzle, bool) {
	rules := subject.Kind.Standard()
	for _, position := range []string{at.Start, at.Goal} {
		if read, err := rules.ReadPosition(position); err != nil || read != position {
			return game.Puzzle{}, false
		}
	}
	p := game.Puzzle{Rules: rules, Start: at.Start, Goal: at.Goal}
	if rules.CheckEnds(p.Start, p.Goal) != nil || p.FreePlay() {
		return game.Puzzle{}, false
	}
	standard, ok := subject.Tutor.Standard(p)
	return p, ok && standard.Same(p)
}

// replayed works out all that follows from the saved round, and reports whether it can be played.
func (s State) replayed() (State, bool) {
	round := s.Saved.Round
	p, ok := s.puzzleAt(round.Position)
	if !ok {
		return s, false
	}
	g, err := game.New(p).Play(round.Moves...)
	if err != nil {
		return s, false
	}
	s.Game, s.onTrack = g, 0
	for s.onTrack < g.Step() && !coach.Wastes(p, g.PositionAt(s.onTrack), g.PositionAt(s.onTrack+1)) {
		s.onTrack++
	}
	wayOn := s.Tutor.Line(coach.From(p, g.PositionAt(s.onTrack)))
	s.line = slices.Concat(round.Moves[:s.onTrack], wayOn)
	s.Par = len(s.line)
	return s, true
}

// HalfPlayed reports whether the round has right moves and no outcome yet.
func (s State) HalfPlayed() bool { return !s.Judged() && len(s.Saved.Round.Moves) > 0 }

// withMoves gives the round other moves, and reports whether they are legal.
func (s State) withMoves(moves []string, w World) (State, bool) {
	s.Saved.Round.Moves = moves
	s.Saved.Time = w.Now
	return s.replayed()
}

// Move plays a move, spelled as in links. The first that wastes any is a miss.
func (s State) Move(move string, w World) State {
	moves := append(slices.Clip(s.Saved.Round.Moves), move)
	if s.Game.AtGoal() || len(moves) > progress.MaxMoves {
		return s
	}
	next, legal := s.withMoves(moves, w)
	switch {
	case !legal || next.Game.Position() == s.Game.Position():
		return s
	case next.Strayed():
		return next.judged(progress.Wasted, w)
	case next.Game.AtGoal():
		return next.judged(progress.Solved, w)
	}
	return next
}

// Undo takes back the last move, or all those since the player left the shortest lines.
func (s State) Undo(w World) State {
	if !s.CanUndo() {
		return s
	}
	kept := min(s.onTrack, s.Game.Step()-1)
	s, _ = s.withMoves(s.Saved.Round.Moves[:kept], w)
	return s
}

// Hint shows the way, which makes the round a miss.
func (s State) Hint(w World) State { return s.judged(progress.Hinted, w) }

// Next deals another position, unless this one is half played. One that is untouched
// is only passed over, so neither a second tap on Next nor a stray one costs anything.
func (s State) Next(w World) State {
	if s.HalfPlayed() {
		return s
	}
	s.Saved.Round = s.nextRound(w.today(), rand.New(rand.NewPCG(w.Seed, 0)))
	s, _ = s.withMoves(nil, w)
	return s
}

// judged gives the round its outcome, unless it has one.
func (s State) judged(outcome progress.Outcome, w World) State {
	if s.Judged() {
		return s
	}
	saved, solved := s.Saved, outcome == progress.Solved
	saved.Round.Outcome = outcome
	saved.Time = w.Now
	if !saved.Round.FromGame { // a game may be far above the level
		saved = levelled(saved, solved)
	}
	saved.Misses = rescheduled(saved.Misses, saved.Round, solved, w.today())
	saved.Days = counted(saved.Days, w.today(), saved.Level(), solved)
	s.Saved = saved
	return s
}
