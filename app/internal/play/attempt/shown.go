package attempt

// What the page shows. All of it follows from the saved attempt and the solver.

import (
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// ShownPar returns the par, or [Unknown] or [Unreachable].
func (s State) ShownPar() int {
	switch {
	case s.search.hopeless:
		return Unreachable
	case s.Par == 0 && !s.Game.FreePlay():
		return Unknown
	}
	return s.Par
}

// Result returns whose work the position is if it is the goal, and otherwise "".
func (a Attempt) Result() Outcome {
	switch {
	case a.unkept > 0:
		return a.Outcome
	case !a.Game.Won():
		return ""
	case a.Origin == Watched:
		return Replay
	}
	return a.Outcome
}

// Made returns how many moves led to the position.
func (a Attempt) Made() int { return max(a.Game.Step(), a.unkept) }

// LineKept is false for an old result that has only the number of its moves.
func (a Attempt) LineKept() bool { return a.unkept == 0 }

// Still reports whether the position takes no move.
func (a Attempt) Still() bool { return a.Result() != "" }

// Stars returns the rating of the player's own win, and otherwise 0.
func (a Attempt) Stars() int {
	if a.Result() != Own || a.Par == 0 {
		return 0
	}
	return game.Stars(a.Made(), a.Par)
}

// Perfect reports whether the player won at par, unaided, at the first try: with
// no move taken back, and no earlier attempt.
func (a Attempt) Perfect() bool {
	return a.Result() == Own && a.Made() == a.Par && a.Tried <= a.Par && !a.Again
}

// ShownChallenge returns the moves to match, or 0 while the par that must vouch for them is unknown.
func (a Attempt) ShownChallenge() int {
	if a.Par == 0 {
		return 0
	}
	return a.Challenge
}

// SolveCostsDay reports whether a day of the streak is still to be earned here, which Solve would forfeit.
func (a Attempt) SolveCostsDay() bool {
	return a.Daily != 0 && !a.Late && !a.AnswerSeen && !a.Finished()
}

// EndsBy reports whether the line's last move has that author.
func (a Attempt) EndsBy(author Author) bool { return strings.HasSuffix(a.authors, string(author)) }

// AuthorOf returns who made a move of the line, counted from 0.
func (a Attempt) AuthorOf(move int) Author { return Author(a.authors[move]) }

// Playback reports whether the line is one to watch, and not moves that were undone.
func (a Attempt) Playback() bool {
	return a.EndsBy(Solver) || a.Origin == Watched && len(a.authors) > 0 || a.Finished() && a.CanRedo()
}

func (a Attempt) CanUndo() bool { return a.Game.Step() > 0 }
func (a Attempt) CanRedo() bool { return a.Game.Step() < len(a.Game.Line()) }

// CanAdvise reports whether there is a way to the goal to give help with.
func (s State) CanAdvise() bool { return !s.Game.AtGoal() && !s.Still() && !s.search.hopeless }

// Advice returns the distance that Hint has told, or 0, and the move to point at, or "".
func (s State) Advice() (distance int, move string) {
	if lesson, ok := s.MethodStep(); ok && lesson.Done < len(lesson.Word) {
		return 0, lesson.Word[lesson.Done : lesson.Done+1]
	}
	if grade, ok := s.Mistake(); ok {
		return 0, grade.Better
	}
	if s.Hint != HintDistance && s.Hint != HintMove {
		return 0, ""
	}
	line, distance := s.shortestAt(s.Game.Step())
	if distance > 0 && s.Hint == HintMove {
		move = line[0]
	}
	return max(distance, 0), move
}

// PuzzleLink returns the link to pass on. In free play, the position is the puzzle.
func (a Attempt) PuzzleLink() link.Address {
	p := a.Game.Puzzle
	if a.Daily != 0 {
		return link.ToSharedDaily(p, a.Daily)
	}
	if p.FreePlay() {
		p.Start = a.Game.Position()
	}
	return link.ToPuzzle(p)
}

// ResultLink is [Attempt.PuzzleLink], with the challenge to match the player's own win.
func (a Attempt) ResultLink() link.Address {
	if a.Result() != Own {
		return a.PuzzleLink()
	}
	return a.PuzzleLink().With("challenge", strconv.Itoa(a.Made()))
}

// TodayLink returns the way to today's puzzle from that of an earlier date.
func (s State) TodayLink() (link.Address, bool) {
	return link.ToToday(s.Game.Rules), s.Daily != 0 && s.Daily < s.Today
}

// ExploreLink returns the whole line as Explore draws it, if it can.
func (a Attempt) ExploreLink() (link.Address, bool) {
	rules := a.Game.Rules
	address, _ := link.ToGame(a.Game.Seek(len(a.Game.Line())))
	address.Page = link.Explore
	return address.With("view", rules.Kind().ExploreView()), !rules.Slow()
}
