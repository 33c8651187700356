package lesson

import (
	"cmp"

	"magicboard/app/internal/text"
)

// Task returns the exercise's sentence or two.
func (s State) Task() string {
	e := s.exercise()
	return e.Task.With(e.Coach.Subject(s.Puzzle))
}

// Done reports whether the puzzle in hand is over.
func (s State) Done() bool { return s.Phase != Playing && s.Phase != Wrong }

// Advising reports whether the advice is on show.
func (s State) Advising() bool { return !s.Done() && (s.asked || s.exercise().Guided) }

// Remark returns what the coach says now.
func (s State) Remark() string {
	coach := s.exercise().Coach
	switch s.Phase {
	case Wrong:
		return coach.Fault(s.Situation)
	case Again:
		return text.LearnAgain.String()
	case Passed:
		return text.LearnPassed.With(coach.Outcome(s.Situation))
	case Finished:
		return cmp.Or(s.Lesson.Praise, text.LearnFinished).With(coach.Outcome(s.Situation))
	}
	if s.Advising() {
		return coach.Reason(s.Situation)
	}
	return coach.Status(s.Situation)
}

// Picked spells the tiles that the advice on show is about.
func (s State) Picked() string {
	if !s.Advising() {
		return ""
	}
	return s.Advice.Picked
}

// Hinted returns the move that the advice on show calls for, or "".
func (s State) Hinted() string {
	if !s.Advising() || s.Phase != Playing {
		return ""
	}
	return s.Advice.Line[s.Made]
}

// Word returns the letters of the step in hand, in groups that are easy to
// remember, and how many of them have been played. Unless the advice is on
// show, it has only those.
func (s State) Word() (groups []string, played int) {
	left := s.Made
	if s.Advising() {
		left = len(s.Advice.Line)
	}
	for _, group := range s.Advice.Groups {
		shown := min(left, len(group))
		if shown > 0 {
			groups = append(groups, group[:shown])
		}
		left -= shown
	}
	return groups, s.Made
}
