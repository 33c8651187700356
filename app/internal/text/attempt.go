package text

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
)

// Verdict words a finish. Only the player's own is praised.
func Verdict(a attempt.Attempt) (headline, detail string) {
	said := Won
	switch result := a.Result(); {
	case result == attempt.Replay:
		said = replayEnded
	case a.EndsBy(attempt.Solver):
		said = solverFinished
	case a.Origin == attempt.FromRetry:
		said = wonOnRetry
	case result == attempt.Helped:
		said = wonWithHelp
	case a.Perfect():
		said = Perfect
	case a.Made() == a.Par:
		said = wonAtPar
	}
	return said.String(), tally(a)
}

// tally gives the moves against par, and how many were tried.
func tally(a attempt.Attempt) string {
	said := []string{MovesCounted.Of(a.Made())}
	if a.Par > 0 {
		said[0] = Tally.Of(a.Made(), a.Par)
	}
	if a.TriedCovers(a.Made()) {
		said = append(said, triedInAll.Of(a.Tried))
	}
	switch {
	case a.Late:
		said = append(said, playedLate.String())
	case a.AnswerSeen && a.Daily != 0:
		said = append(said, noDayEarned.String())
	}
	return strings.Join(said, " · ")
}

// Comparison sets a finish beside the challenge that it came with, or is "".
func Comparison(a attempt.Attempt) string {
	switch {
	case a.ShownChallenge() == 0:
		return ""
	case a.Result() != attempt.Own:
		return challengeUnmet.Of(a.Challenge)
	case a.Made() < a.Challenge:
		return challengeBeaten.Of(a.Challenge, a.Made())
	case a.Made() == a.Challenge:
		return challengeMatched.Of(a.Challenge)
	}
	return challengeLost.Of(a.Challenge, a.Made())
}

// Advice words the hint on show, or is "".
func Advice(s attempt.State) string {
	if lesson, ok := s.MethodStep(); ok {
		return MethodReason(lesson.Step)
	}
	distance, move := s.Advice()
	switch {
	case distance == 0:
		return ""
	case move == "":
		return HintDistance.Of(distance)
	}
	words := WordsOf(s.Game.Rules.Kind())
	said := HintMove.With(Number(distance), words.Move(move))
	next, err := s.Game.Play(move)
	if err != nil || words.effect == nil {
		return said
	}
	return sentences.With(said, words.effect(s.Game.Position(), next.Position(), s.Game.Goal))
}

// ReviewSummary words a graded line as a whole. It never credits the player with another's moves.
func ReviewSummary(s attempt.State) string {
	moves := len(s.Game.Line())
	_, left := s.Shortest(s.Game.PositionAt(moves), s.Game.Goal)
	own := s.MovesBy(attempt.Player)
	switch {
	case !s.LineKept():
		return LineNotKept.String()
	case left < 0 || s.ShownPar() < 0:
		return NotGraded.String()
	case s.EndsBy(attempt.Solver):
		return SolversLine.String()
	case left > 0:
		return EndsShort.Of(left)
	case own > 0 && own < moves:
		return ownShare(s, own, moves)
	case moves > s.Par:
		return SomeWasted.Of(moves - s.Par)
	case own == 0:
		return shortestLine.String()
	}
	return NoneWasted.String()
}

// ownShare words the player's part of a line that a link or the solver began.
func ownShare(s attempt.State, own, moves int) string {
	wasted, known := s.WastedByPlayer()
	switch {
	case !known:
		return NotGraded.String()
	case wasted > 0:
		return ownShareWasted.Of(own, moves, wasted)
	}
	return ownShareBest.Of(own, moves)
}

// DailyName returns the title of a date's puzzle.
func DailyName(date game.Date) string {
	if date < game.FirstDaily {
		return dailyDated.With(date.String())
	}
	return dailyNumbered.Of(date.DailyNumber())
}

// mostSymbols keeps a shared result to a few lines.
const (
	mostSymbols    = 40
	symbolsPerLine = 10
)

// Shared words a result without giving a move away, or is "" if there is none.
func Shared(s attempt.State) string {
	if !s.Finished() || s.Result() == "" {
		return ""
	}
	said := AppName.String() + " · " + PuzzleName(s.Game.Rules.Name())
	if s.Daily != 0 {
		said += " · " + DailyName(s.Daily)
	}
	headline, detail := Verdict(s.Attempt)
	if s.Outcome == attempt.Own {
		said += "\n" + detail
	} else {
		said += "\n" + headline + " · " + detail
	}
	return said + symbols(s)
}

// symbols grades the player's moves, and marks the others as not theirs. It is ""
// until every grade is known.
func symbols(s attempt.State) string {
	var marks strings.Builder
	for move := range min(s.Game.Step(), mostSymbols) {
		grade, known := s.Grade(move)
		if !known {
			return ""
		}
		if move%symbolsPerLine == 0 {
			marks.WriteByte('\n')
		}
		if s.AuthorOf(move) == attempt.Player {
			marks.WriteString(grade.Symbol())
		} else {
			marks.WriteString("⬜")
		}
	}
	if s.Game.Step() > mostSymbols {
		marks.WriteString("…")
	}
	return marks.String()
}
