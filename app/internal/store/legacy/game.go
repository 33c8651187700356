package legacy

import (
	"slices"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// A Game is where the play of one puzzle stands.
type Game struct {
	Puzzle     string // as link.ToPuzzle spells it
	Link       string // with the moves
	Marks      game.Marks
	InProgress bool // it has a puzzle that is not yet won
	Played     time.Time
}

func (g Game) unfinished() bool { return g.InProgress && !g.Marks.Finished }

func (g Game) id() string { return g.Puzzle }

// over keeps the marks of both, and the moves that won, or else the later ones: g's in a tie.
func (g Game) over(other record) record {
	stored := other.(Game)
	marks := g.Marks.Or(stored.Marks)
	won, storedWon := g.Marks.Finished, stored.Marks.Finished
	if storedWon && !won || storedWon == won && stored.Played.After(g.Played) {
		g = stored
	}
	g.Marks = marks
	return g
}

// latest is the puzzle last saved on each page, the more recent first. It spares
// start-up a search of every game.
type latest []string

func (latest) id() string           { return "" }
func (l latest) over(record) record { return l }

// SaveGame replaces the moves saved for g's puzzle, and adds to its marks.
// A game that has been won stays as it is, whatever another tab goes on to do.
func (s *Store) SaveGame(g Game) {
	g.Played = asStored(g.Played)
	if _, fault := g.fields().game(); fault != nil {
		return // it would read back as damage
	}
	now := g.Played
	if stored, ok := s.Game(g.Puzzle); ok {
		if stored.Marks.Finished {
			return
		}
		g.Marks = g.Marks.Or(stored.Marks)
		// These moves are the latest even if the clock was put back.
		if stored.Played.After(g.Played) {
			g.Played = stored.Played
		}
	}
	s.games.put(g)
	s.putLatest(g.Puzzle)
	s.flush()
	s.tidy(now)
}

func (s *Store) lastPuzzles() latest {
	puzzles, _ := s.latest.get("").(latest)
	return puzzles
}

func (s *Store) putLatest(puzzle string) {
	before := s.lastPuzzles()
	after := latest{puzzle}
	for _, other := range before {
		if pageOf(other) != pageOf(puzzle) {
			after = append(after, other)
		}
	}
	if !slices.Equal(before, after) {
		s.latest.put(after)
	}
}

// ForgetGame drops a puzzle's moves and marks. Its results stay.
func (s *Store) ForgetGame(puzzle string) { s.games.remove(puzzle) }

// Game returns what is saved for a puzzle, by this tab or another.
func (s *Store) Game(puzzle string) (Game, bool) {
	g, ok := s.games.get(puzzle).(Game)
	return g, ok
}

// LastGame returns the game last saved on a page, or on either for "".
func (s *Store) LastGame(page link.Page) (Game, bool) {
	for _, puzzle := range s.lastPuzzles() {
		if page == "" || page == pageOf(puzzle) {
			return s.Game(puzzle)
		}
	}
	return Game{}, false
}
