package practice

import (
	"math/rand/v2"
	"slices"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
)

// waits are the days until a miss comes back: after it is missed, and after it is
// solved once. Solved again, it is learned.
var waits = [...]game.Date{2, 7}

// rescheduled returns the misses after a round has been judged.
func rescheduled(misses []progress.Miss, round progress.Round, solved bool, today game.Date) []progress.Miss {
	miss := progress.Miss{Position: round.Position, FromGame: round.FromGame}
	at := progress.IndexOf(misses, round.Position)
	if solved && at < 0 {
		return misses
	}
	if solved {
		miss.Solved = max(0, misses[at].Solved) + 1
	}
	if at >= 0 {
		misses = slices.Concat(misses[:at], misses[at+1:])
	}
	if miss.Solved >= len(waits) {
		return misses
	}
	miss.Due = today + waits[miss.Solved]
	return withMiss(misses, miss)
}

func withMiss(misses []progress.Miss, miss progress.Miss) []progress.Miss {
	return progress.Newest(append(slices.Clip(misses), miss))
}

// Due returns the misses that are to be dealt today. Those above the player's level
// wait for it to catch up, or they would be missed again and again and crowd out the
// rest. One of them may still open a day that has no other.
func Due(subject Subject, saved progress.Practice, today game.Date) []progress.Miss {
	var within, beyond []progress.Miss
	for _, miss := range saved.Misses {
		if miss.Due > today {
			continue
		}
		switch p, playable := subject.puzzleAt(miss.Position); {
		case !playable:
		case subject.Tutor.Grade(p) <= saved.Level():
			within = append(within, miss)
		default:
			beyond = append(beyond, miss)
		}
	}
	begun := slices.ContainsFunc(saved.Days, func(day progress.Day) bool { return day.Date == today })
	if len(within) > 0 || begun {
		return within
	}
	return beyond[:min(1, len(beyond))]
}

// nextRound takes turns between the misses that are due and new positions.
func (s State) nextRound(today game.Date, random *rand.Rand) progress.Round {
	due := Due(s.Subject, s.Saved, today)
	if len(due) == 0 || s.Saved.Round.Returned {
		return progress.Round{Position: s.fresh(random)}
	}
	miss := due[random.IntN(len(due))]
	return progress.Round{Position: miss.Position, Returned: true, FromGame: miss.FromGame}
}

const (
	// RecentGames is how many of the latest results are worth giving to [Gather].
	RecentGames = 20
	// A game gives its last wasted moves, and only those near enough to the goal to be seen through.
	wastesInGame  = 2
	farthestWaste = 12
)

// Gather adds to the misses the positions at which the player wasted moves in
// finished games, given the latest first. It reads each game once.
func Gather(subject Subject, saved progress.Practice, results []attempt.Saved, now time.Time) progress.Practice {
	since := saved.Gathered
	for _, result := range slices.Backward(results) {
		unread := result.Time.After(since) && !result.Time.After(now)
		if !unread || result.Page() != link.PageOfKind(subject.Kind) {
			continue
		}
		saved.Gathered = result.Time
		due := game.DateOf(result.Time.In(now.Location())) + waits[0]
		for _, position := range subject.wastesIn(result) {
			if progress.IndexOf(saved.Misses, position) < 0 {
				saved.Misses = withMiss(saved.Misses, progress.Miss{Position: position, Due: due, FromGame: true})
			}
		}
	}
	return saved
}

// wastesIn returns the positions from which the player made a game's last wasted moves.
func (subject Subject) wastesIn(result attempt.Saved) (positions []progress.Position) {
	played, err := result.Open()
	if err != nil {
		return nil
	}
	g := played.Game
	if _, ok := subject.Tutor.Standard(g.Puzzle); !ok {
		return nil
	}
	for move := g.Step() - 1; move >= 0 && len(positions) < wastesInGame; move-- {
		before := g.PositionAt(move)
		if played.AuthorOf(move) != attempt.Player || !coach.Wastes(g.Puzzle, before, g.PositionAt(move+1)) {
			continue
		}
		if par := len(coach.Solve(g.Puzzle, before)); 0 < par && par <= farthestWaste {
			p, _ := subject.Tutor.Standard(coach.From(g.Puzzle, before))
			positions = append(positions, positionOf(p))
		}
	}
	return positions
}
