package attempt

import (
	"strings"

	"magicboard/app/internal/game"
)

// CanReview reports whether there are moves that can be graded.
func (s State) CanReview() bool { return len(s.authors) > 0 && !s.search.hopeless }

// Graded reports whether the review is open.
func (a Attempt) Graded() bool { return a.Finished() || a.Reviewed || a.Result() == Replay }

// Grade judges a move of the line, if both of its ends are known yet.
func (s State) Grade(move int) (grade game.Grade, known bool) {
	before, from := s.shortestAt(move)
	after, to := s.shortestAt(move + 1)
	return game.GradeMove(before, after), from >= 0 && to >= 0
}

// Mistake returns the grade of the next move, if the review is open and that move is wasted.
func (s State) Mistake() (game.Grade, bool) {
	if !s.Graded() || !s.CanRedo() || s.Playing || s.Hint != "" {
		return game.Grade{}, false
	}
	grade, known := s.Grade(s.Game.Step())
	return grade, known && grade.Better != ""
}

// NextMistake returns the step before the player's next wasted move. From the end
// of the line it looks from the start.
func (s State) NextMistake() (step int, found bool) {
	first := s.Game.Step() + 1
	if !s.CanRedo() {
		first = 0
	}
	for step := first; step < len(s.authors); step++ {
		if s.AuthorOf(step) != Player {
			continue
		}
		if grade, known := s.Grade(step); known && grade.Wasted > 0 {
			return step, true
		}
	}
	return 0, false
}

// MovesBy returns how many moves of the line have an author.
func (a Attempt) MovesBy(author Author) int { return strings.Count(a.authors, string(author)) }

// WastedByPlayer adds up what the player's own moves wasted, if they are all graded yet.
func (s State) WastedByPlayer() (wasted int, known bool) {
	for move := range len(s.authors) {
		if s.AuthorOf(move) != Player {
			continue
		}
		grade, known := s.Grade(move)
		if !known {
			return 0, false
		}
		wasted += grade.Wasted
	}
	return wasted, true
}
