package game

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"magicboard/solver/board"
	"magicboard/solver/fragment"
)

// A Kind is one of the puzzles that the page offers, with all its variants.
// Each has a package beneath this one, and package kinds lists them.
// Kinds can be compared with ==.
type Kind interface {
	// Name is the kind's route in links.
	Name() string
	// Standard returns the rules that a link means unless it names a variant.
	Standard() Rules
	// Variants returns the names of those that the play page offers, if there is a choice.
	Variants() []string
	// Variant returns the rules that have a name in links.
	Variant(name string) (Rules, error)
	// Daily returns a date's puzzle, which is the same for everyone and in every release.
	Daily(Date) Puzzle
	// Word spells a line of moves as links do.
	Word(line []string) string
	// Line is the reverse of Word, in any letter case. It checks no move.
	Line(word string) []string
	// ExploreView is the view of the Explore page that explains a game.
	ExploreView() string
}

// Rules are one variant of a [Kind], such as the 2x5 board.
type Rules interface {
	Kind() Kind
	// Name is the variant's name in links.
	Name() string
	// Home returns the puzzle that is shown before any is dealt.
	Home() Puzzle

	// Apply is the one step that clicks, keys, links and playback all take.
	Apply(position, move string) (string, error)
	// Solve returns a shortest line.
	Solve(ctx context.Context, from, goal string) ([]string, error)
	// Slow reports whether Solve and Deal may take too long for the page's thread.
	Slow() bool
	// HasMethod reports whether a method is taught for these rules.
	HasMethod() bool
	// MethodStep returns that method's next step, if there is one.
	MethodStep(from, goal string) (board.Step, bool)

	// Deal draws a puzzle whose par is exactly par.
	Deal(ctx context.Context, par int, random *rand.Rand) (Puzzle, error)
	// Pars returns the pars that Deal accepts.
	Pars() Span
	// Level returns the pars of one difficulty.
	Level(Level) Span

	// Fragment returns what a link says of a puzzle.
	Fragment(start, goal string) fragment.Game
	// ReadPosition checks a link's start or goal, which is "" if the link leaves it
	// out, and returns it in its one spelling.
	ReadPosition(spelled string) (string, error)
	// CheckEnds reports why two positions, each right in itself, make no puzzle.
	CheckEnds(start, goal string) error

	// Notation returns how people type positions and moves.
	Notation(clockwise bool) Notation
	// HasOrders reports whether positions can be typed clockwise as well as row by row.
	HasOrders() bool
	// ExampleWord returns a few moves as people type them.
	ExampleWord() string
	// MoveOfKey returns the move that one key makes, given in lower case, or "".
	MoveOfKey(key string) string
	// Columns returns the width of a position's grid, or 0 if it is a string that may wrap anywhere.
	Columns(position string) int
}

// A Notation reads what people type. It returns positions and moves as links spell them.
type Notation interface {
	Position(typed string) (string, error)
	Moves(typed string) ([]string, error)
	// Spell is the reverse of Position.
	Spell(position string) string
}

// ErrNoPosition means that a link leaves out a position which has no default.
var ErrNoPosition = errors.New("the position is missing")

// A LengthError is a position with more places than can be played.
type LengthError struct{ Got, Most int }

func (e LengthError) Error() string {
	return strconv.Itoa(e.Got) + " places are more than " + strconv.Itoa(e.Most)
}
