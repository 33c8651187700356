package practice

import (
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/text"
)

// Judged reports whether the round has been solved or missed.
func (s State) Judged() bool { return s.Saved.Round.Outcome != "" }

// Solved reports whether the round was solved at par, with no help.
func (s State) Solved() bool { return s.Saved.Round.Outcome == progress.Solved }

// Missed reports whether the round was missed, after which the way is shown.
func (s State) Missed() bool { return s.Judged() && !s.Solved() }

// Strayed reports whether the moves on the board have left the shortest lines.
func (s State) Strayed() bool { return s.onTrack < s.Game.Step() }

// CanUndo reports whether there is a move to take back.
func (s State) CanUndo() bool { return s.Game.Step() > 0 && !s.Solved() }

// Remark returns what the coach says now, above the parts of [State.Way].
func (s State) Remark() string {
	round := s.Saved.Round
	switch {
	case s.Solved():
		return s.praise()
	case s.Strayed():
		before := coach.From(s.Game.Puzzle, s.Game.PositionAt(s.onTrack))
		why := s.Tutor.WhyWasted(before, round.Moves[s.onTrack], s.line[s.onTrack:])
		return text.PracticeStrayed.With(why, text.Number(s.wasted()))
	case s.Missed() && s.Game.AtGoal() && s.levelledDown():
		return text.PracticeLevelDown.Of(s.Saved.Level())
	case s.Missed() && s.Game.AtGoal():
		return text.PracticeComesBack.String()
	case s.Missed():
		return text.PracticeFollow.String()
	case s.Game.Step() > 0:
		return text.PracticeOnTrack.Of(s.Par - s.Game.Step())
	case round.FromGame:
		return text.PracticeFromGame.Of(s.Par)
	case round.Returned:
		return text.PracticeReturned.Of(s.Par)
	}
	return text.PracticeTask.Of(s.Par)
}

// wasted returns how many moves over par the player's line would take at best.
func (s State) wasted() int {
	wayOn := coach.Solve(s.Game.Puzzle, s.Game.Position())
	return s.Game.Step() + len(wayOn) - s.Par
}

func (s State) praise() string {
	level := s.Saved.Level()
	switch {
	case s.LevelledUp():
		return text.PracticeLevelUp.Of(level)
	case s.Saved.Round.Returned:
		return text.PracticeMended.String()
	case s.Saved.Round.FromGame || level == progress.MaxLevel:
		return text.PracticeSolved.String()
	}
	return text.PracticeNearer.Of(level*progress.PointsInLevel-s.Saved.Points, level+1)
}

// LevelledUp reports whether solving this round has brought a new level.
func (s State) LevelledUp() bool {
	return s.Solved() && !s.Saved.Round.FromGame && s.Saved.Points%progress.PointsInLevel == 0
}

// levelledDown reports whether missing this round has cost a level.
func (s State) levelledDown() bool {
	return s.Missed() && !s.Saved.Round.FromGame && s.Saved.Points%progress.PointsInLevel+pointsLost >= progress.PointsInLevel
}

// Way returns the parts of a shortest line that are on show, and how many moves of
// the first have been played. At the goal that is the whole line. Before it, a hint
// shows only the part in hand, and a wasted move all that is left.
func (s State) Way() (parts []coach.Part, played int) {
	if !s.Judged() {
		return nil, 0
	}
	parts = s.Tutor.Tell(s.Game.Puzzle, s.line)
	if s.onTrack == s.Par {
		return parts, 0
	}
	played = s.onTrack
	for played >= len(parts[0].Moves) {
		played -= len(parts[0].Moves)
		parts = parts[1:]
	}
	if s.Saved.Round.Outcome == progress.Hinted && !s.Strayed() {
		parts = parts[:1]
	}
	return parts, played
}

// Pointed returns the move to make next and the tiles that it is about, while the player is shown the way.
func (s State) Pointed() (move, picked string) {
	if !s.Missed() || s.Strayed() || s.Game.AtGoal() {
		return "", ""
	}
	parts, _ := s.Way()
	return s.line[s.onTrack], parts[0].Picked
}
