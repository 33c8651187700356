package learn

import "magicboard/app/internal/text"

// Task returns the exercise's sentence or two.
func (s State) Task() string { return s.exercise().say.With(s.exercise().coach.subject(s.Puzzle)) }

// Advising reports whether the advice is on show.
func (s State) Advising() bool { return s.Phase <= Wrong && (s.asked || s.exercise().guided) }

// Remark returns what the coach says now.
func (s State) Remark() string {
	coach := s.exercise().coach
	switch {
	case s.Phase == Wrong:
		return coach.fault(s)
	case s.Phase == Again:
		return text.LearnAgain.String()
	case s.Phase == Passed:
		return text.LearnPassed.With(s.outcome())
	case s.Phase == Finished && s.Lesson == &whole:
		return text.LearnMethodDone.With(s.outcome())
	case s.Phase == Finished:
		return text.LearnFinished.With(s.outcome())
	case s.Advising():
		return coach.reason(s)
	}
	return coach.status(s)
}

// outcome says what a finished exercise achieved. Only the method's stages end short of the goal.
func (s State) outcome() string {
	if m, ok := s.exercise().coach.(method); ok && s.Position != s.Puzzle.Goal {
		return m.achieved(s).String()
	}
	return text.LearnSolved.Of(s.moves)
}

// Picked spells the tiles that the advice on show is about.
func (s State) Picked() string {
	if !s.Advising() {
		return ""
	}
	return s.advice.picked
}

// Hinted returns the move that the advice on show calls for, or "".
func (s State) Hinted() string {
	if !s.Advising() || s.Phase != Playing {
		return ""
	}
	return s.advice.line[s.made]
}

// Word returns the letters of the step in hand, in groups that are easy to
// remember, and how many of them have been played. Unless the advice is on
// show, it has only those.
func (s State) Word() (groups []string, played int) {
	left := s.made
	if s.Advising() {
		left = len(s.advice.line)
	}
	for _, group := range s.advice.groups {
		if group = group[:min(left, len(group))]; group != "" {
			groups = append(groups, group)
		}
		left -= len(group)
	}
	return groups, s.made
}
