package lesson

import (
	"math/rand/v2"
	"slices"

	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/progress"
)

// A Phase is what a lesson waits for. Its value is the page's hook, data-phase.
type Phase string

const (
	Playing  Phase = "playing"  // a move
	Wrong    Phase = "wrong"    // the last move to be taken back
	Again    Phase = "again"    // another puzzle of this exercise: this one took too many slips
	Passed   Phase = "passed"   // the next exercise
	Finished Phase = "finished" // nothing: the last exercise is passed
)

// The inputs besides moves, as they are saved.
const (
	hintInput = "hint"
	backInput = "back"
)

// A State is a lesson in progress. No method changes it, and one that does not
// fit the phase returns it as it is.
type State struct {
	coach.Situation
	Lesson   *Lesson
	Exercise int
	Phase    Phase
	Turn     int // counts the changes of position

	seed   uint32   // of this puzzle
	inputs []string // since it was dealt
	slips  int
	asked  bool // this advice is shown, after a hint or a wrong move
}

// Begin starts a lesson at an exercise, or at the first if there is no such one.
func Begin(l *Lesson, exercise int, seed uint32) State {
	if exercise < 0 || exercise >= len(l.Exercises) {
		exercise = 0
	}
	s := State{Lesson: l, Exercise: exercise, seed: seed}
	s.Puzzle = s.exercise().Deal(rand.New(rand.NewPCG(uint64(seed), 0)))
	s.Position, s.Before = s.Puzzle.Start, s.Puzzle.Start
	return s.advised()
}

// Resume goes on from where a lesson was left.
func Resume(l *Lesson, place progress.Lesson) State {
	s := Begin(l, place.Exercise, place.Seed)
	for _, input := range place.Inputs {
		switch input {
		case hintInput:
			s = s.Hint()
		case backInput:
			s = s.takeBack()
		default:
			s = s.Move(input)
		}
	}
	return s
}

// Place returns what [Resume] needs, but for the time. A puzzle with too many inputs to keep begins again.
func (s State) Place() progress.Lesson {
	place := progress.Lesson{Name: s.Lesson.Name, Exercise: s.Exercise, Seed: s.seed}
	if len(s.inputs) <= progress.MaxMoves {
		place.Inputs = s.inputs
	}
	return place
}

func (s State) exercise() *Exercise { return &s.Lesson.Exercises[s.Exercise] }

func (s State) noting(input string) State {
	s.inputs = append(slices.Clip(s.inputs), input)
	return s
}

// advised takes new advice, and ends the puzzle if there is none.
func (s State) advised() State {
	e := s.exercise()
	s.Advice = e.Coach.Advise(s.Puzzle, s.Position)
	s.Made = 0
	switch {
	case len(s.Advice.Line) > 0:
		s.Phase = Playing
	case !e.Guided && s.slips > e.Slips:
		s.Phase = Again
	case s.Exercise+1 < len(s.Lesson.Exercises):
		s.Phase = Passed
	default:
		s.Phase = Finished
	}
	return s
}

// Move plays a move, spelled as in links.
func (s State) Move(move string) State {
	after, err := s.Puzzle.Rules.Apply(s.Position, move)
	if s.Phase != Playing || err != nil || after == s.Position {
		return s
	}
	s = s.noting(move)
	s.Before, s.Position, s.Last = s.Position, after, move
	s.Turn++

	switch {
	case move == s.Advice.Line[s.Made]:
		return s.followed()
	case s.exercise().Coach.Allows(s.Situation):
		s.Moves++
		return s.advised()
	}
	s.Phase = Wrong
	return s.helped()
}

// followed counts a move of the advice, and takes new advice after its last.
func (s State) followed() State {
	s.Moves++
	s.Made++
	if s.Made < len(s.Advice.Line) {
		return s
	}
	s.asked = false
	return s.advised()
}

// Hint asks for the advice.
func (s State) Hint() State {
	if s.Phase != Playing || s.Advising() {
		return s
	}
	return s.noting(hintInput).helped()
}

// helped shows the advice. One piece of advice costs one slip at most.
func (s State) helped() State {
	if !s.asked {
		s.slips++
	}
	s.asked = true
	return s
}

// Continue takes back a wrong move, or goes on from a finished puzzle.
func (s State) Continue() State {
	switch s.Phase {
	case Again:
		return s.dealt(s.Exercise)
	case Passed:
		return s.dealt(s.Exercise + 1)
	}
	return s.takeBack()
}

func (s State) takeBack() State {
	if s.Phase != Wrong {
		return s
	}
	s = s.noting(backInput)
	s.Position, s.Before = s.Before, s.Position
	s.Phase = Playing
	s.Turn++
	return s
}

// dealt begins a puzzle that differs from this one. Some exercises have just one, so the tries are bounded.
func (s State) dealt(exercise int) State {
	const tries = 8
	next := s
	for range tries {
		next = Begin(s.Lesson, exercise, next.seed+1)
		if next.Puzzle.Start != s.Puzzle.Start {
			break
		}
	}
	next.Turn = s.Turn + 1
	return next
}
