package learn

import (
	"math/rand/v2"

	"magicboard/app/internal/game"
)

// A Phase is what a lesson waits for.
type Phase int

const (
	Playing  Phase = iota // a move
	Wrong                 // the last move to be taken back
	Again                 // Continue, to another puzzle of this exercise: this one took too many slips
	Passed                // Continue, to the next exercise
	Finished              // nothing: the last exercise is passed
)

// A State is a lesson in progress. It is never changed in place.
type State struct {
	Lesson   *Lesson
	Exercise int
	Phase    Phase
	Puzzle   game.Puzzle
	Position string
	Before   string // the position before its last change
	Turn     int    // counts the changes of Position

	seed   uint64 // with Turn, decides each deal
	moves  int
	slips  int
	last   string // the last move
	advice advice
	made   int  // how much of advice.line has been played
	asked  bool // this advice is shown, after a hint or a wrong move
}

// An Event is a [Move], a [Hint] or [Continue].
type Event interface{ apply(State) State }

type (
	// Move plays a move, spelled as in links.
	Move string
	// Hint asks for the advice.
	Hint struct{}
	// Continue takes back a wrong move, or goes on from a finished puzzle.
	Continue struct{}
)

// Begin starts a lesson at an exercise, or at the first if there is no such one.
func Begin(l *Lesson, exercise int, seed uint64) State {
	if exercise < 0 || exercise >= len(l.Exercises) {
		exercise = 0
	}
	return State{Lesson: l, seed: seed}.dealt(exercise)
}

// Step returns the state after an event. One that does not fit the phase changes nothing.
func (s State) Step(e Event) State { return e.apply(s) }

func (s State) exercise() *Exercise { return &s.Lesson.Exercises[s.Exercise] }

func (s State) dealt(exercise int) State {
	last := s.Puzzle
	s = State{Lesson: s.Lesson, Exercise: exercise, Turn: s.Turn + 1, seed: s.seed}
	random := rand.New(rand.NewPCG(s.seed, uint64(s.Turn)))
	// Some exercises have few puzzles, and one has just one, so the tries are bounded.
	for range 8 {
		if s.Puzzle = s.exercise().deal(random); s.Puzzle.Start != last.Start {
			break
		}
	}
	s.Position, s.Before = s.Puzzle.Start, s.Puzzle.Start
	return s.advised()
}

// advised takes new advice, and ends the puzzle if there is none.
func (s State) advised() State {
	e := s.exercise()
	s.advice, s.made = e.coach.advise(s.Puzzle, s.Position), 0
	switch {
	case len(s.advice.line) > 0:
		s.Phase = Playing
	case !e.guided && s.slips > e.slips:
		s.Phase = Again
	case s.Exercise+1 < len(s.Lesson.Exercises):
		s.Phase = Passed
	default:
		s.Phase = Finished
	}
	return s
}

func (m Move) apply(s State) State {
	move := string(m)
	after, err := s.Puzzle.Rules.Apply(s.Position, move)
	if s.Phase != Playing || err != nil || after == s.Position {
		return s
	}
	s.Before, s.Position, s.last = s.Position, after, move
	s.Turn++
	detour := move != s.advice.line[s.made]
	if detour && !s.exercise().coach.allows(s) {
		s.Phase = Wrong
		return s.helped()
	}
	s.moves++
	if !detour {
		if s.made++; s.made < len(s.advice.line) {
			return s
		}
		s.asked = false
	}
	return s.advised()
}

func (Hint) apply(s State) State {
	if s.Phase != Playing {
		return s
	}
	return s.helped()
}

// helped shows the advice. One piece of advice costs one slip at most.
func (s State) helped() State {
	if !s.asked {
		s.slips++
	}
	s.asked = true
	return s
}

func (Continue) apply(s State) State {
	switch s.Phase {
	case Wrong:
		s.Phase, s.Position, s.Before = Playing, s.Before, s.Position
		s.Turn++
	case Again:
		return s.dealt(s.Exercise)
	case Passed:
		return s.dealt(s.Exercise + 1)
	}
	return s
}
