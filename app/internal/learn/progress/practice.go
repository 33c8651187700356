// Package progress is what Learn keeps between visits, as it is stored and
// exported: each puzzle's practice, and the lessons that were left half way.
package progress

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"magicboard/app/internal/game"
)

const (
	// PointsInLevel is how many points take a player up one level.
	PointsInLevel = 4
	// MaxLevel is the highest level of any puzzle.
	MaxLevel = 20
	// MaxMisses is how many misses wait to come back. The oldest make room for new ones.
	MaxMisses = 40
	// MaxMoves is the most moves that a round or a lesson's puzzle keeps.
	MaxMoves = 500
)

// ErrDamaged says that a record holds a value that the page never writes.
var ErrDamaged = errors.New("the record of progress is damaged")

// Practice is one puzzle's practice. The zero value is a player's first visit.
type Practice struct {
	Puzzle   string    `json:"puzzle"` // the name of its kind
	Time     time.Time `json:"time"`   // of the last change
	Points   int       `json:"points,omitempty"`
	Placed   bool      `json:"placed,omitempty"`  // the first miss has ended the quick climb
	Gathered time.Time `json:"gathered,omitzero"` // games up to this time have given their wasted moves
	Days     []Day     `json:"days,omitempty"`    // the oldest first
	Misses   []Miss    `json:"misses,omitempty"`  // the oldest first
	Round    Round     `json:"round,omitzero"`
}

// A Day is a date on which the player practised.
type Day struct {
	Date   game.Date `json:"date"`
	Level  int       `json:"level"` // after the day's last position
	Solved int       `json:"solved,omitempty"`
	Missed int       `json:"missed,omitempty"`
}

// A Position is a start and a goal, spelled as in links.
type Position struct {
	Start string `json:"start"`
	Goal  string `json:"goal"`
}

// A Miss is a position that is to come back.
type Miss struct {
	Position
	Due      game.Date `json:"due"`
	Solved   int       `json:"solved,omitempty"`   // how often since it was last missed
	FromGame bool      `json:"fromGame,omitempty"` // it was met in a game, not in practice
}

// A Round is the position in hand.
type Round struct {
	Position
	Moves    []string `json:"moves,omitempty"`
	Outcome  Outcome  `json:"outcome,omitempty"`
	Returned bool     `json:"returned,omitempty"` // it is a miss that has come back
	FromGame bool     `json:"fromGame,omitempty"`
}

// An Outcome is how a round was judged, which happens once. It is "" until then.
type Outcome string

const (
	Solved Outcome = "solved" // at par, with no help
	Wasted Outcome = "wasted" // missed, by a move that wasted some
	Hinted Outcome = "hinted" // missed, by asking for help
)

// Level returns the player's level, from 1.
func (p Practice) Level() int { return 1 + p.Points/PointsInLevel }

// Check returns [ErrDamaged] if a number is out of range or the days are out of
// order. The positions are checked by their puzzle's rules, when they are played.
func (p Practice) Check() error {
	tooLong := len(p.Misses) > MaxMisses || len(p.Round.Moves) > MaxMoves
	if p.Puzzle == "" || p.Points < 0 || p.Level() > MaxLevel || tooLong {
		return ErrDamaged
	}
	for i, day := range p.Days {
		outOfOrder := i > 0 && day.Date <= p.Days[i-1].Date
		if outOfOrder || day.Level < 1 || day.Level > MaxLevel || day.Solved < 0 || day.Missed < 0 {
			return ErrDamaged
		}
	}
	return nil
}

// Merge joins two copies of one puzzle's practice. The later gives the level and
// the round, and the earlier adds the days and misses that only it has. A copy
// that has judged no position yet, as on a new device, counts as the earlier.
func (p Practice) Merge(other Practice) Practice {
	later, earlier := p, other
	if other.supersedes(p) {
		later, earlier = other, p
	}
	later.Days = mergeDays(later.Days, earlier.Days)
	later.Misses = mergeMisses(later.Misses, earlier.Misses)
	return later
}

func (p Practice) supersedes(other Practice) bool {
	if begun := len(p.Days) > 0; begun != (len(other.Days) > 0) {
		return begun
	}
	return other.Puzzle == "" || p.Time.After(other.Time)
}

// mergeDays keeps the later copy of a date that both have.
func mergeDays(later, earlier []Day) []Day {
	days := slices.Concat(later, earlier)
	slices.SortStableFunc(days, func(a, b Day) int { return cmp.Compare(a.Date, b.Date) })
	return slices.CompactFunc(days, func(a, b Day) bool { return a.Date == b.Date })
}

func mergeMisses(later, earlier []Miss) []Miss {
	var misses []Miss
	for _, miss := range earlier {
		if IndexOf(later, miss.Position) < 0 {
			misses = append(misses, miss)
		}
	}
	return Newest(append(misses, later...))
}

// IndexOf returns the index of a position's miss, or -1.
func IndexOf(misses []Miss, position Position) int {
	return slices.IndexFunc(misses, func(m Miss) bool { return m.Position == position })
}

// Newest returns the last [MaxMisses] of some misses.
func Newest(misses []Miss) []Miss { return misses[max(0, len(misses)-MaxMisses):] }
