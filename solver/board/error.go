package board

import (
	"fmt"
	"strings"

	"magicboard/solver/internal/enum"
)

// A Kind says what is wrong. Each names the fields of [Error] that it fills.
type Kind int

const (
	BadCharacter  Kind = iota + 1 // Text, at Position, is not a tile
	TileCount                     // there are Got tiles, not Want; from New, Want is the most
	TileRange                     // tile Got, at Position, is not from 1 to Want
	RepeatedTile                  // tile Got appears again at Position, and Want is missing
	UnknownMove                   // Text, at Position in a word, names no move
	UnknownPuzzle                 // Text names no puzzle
	BadShape                      // a custom grid does not have 2 to Want tiles
	MoveCount                     // a custom puzzle has Got moves, not 1 to Want
	MoveName                      // Text, the name of move number Position, is repeated or is not a letter
	Unreachable                   // no word leads from the start to the goal
	ParRange                      // a par of Got cannot be drawn; Want is the most
	NoPuzzle                      // the Puzzle is nil, or was not made by this package
)

// An Error is a fault in a board, a word or a puzzle. Its fields let a program
// word the fault in its own language.
type Error struct {
	Kind      Kind
	Position  int // counted from 1; 0 if the fault has no one place
	Got, Want int
	Text      string
}

func (e *Error) Error() string {
	switch e.Kind {
	case BadCharacter:
		if strings.ContainsAny(e.Text, " \t\r\n,") {
			return fmt.Sprintf("%q at place %d is not a tile; judge.ReadBoard reads tiles that are written apart", e.Text, e.Position)
		}
		return fmt.Sprintf("%q at place %d is not a tile", e.Text, e.Position)
	case TileCount:
		// New takes any number up to the most, and this is as true of the widest puzzle.
		if e.Want == maxTiles && e.Got > maxTiles {
			return fmt.Sprintf("a board has at most %d tiles, not %d", e.Want, e.Got)
		}
		return fmt.Sprintf("the board needs %d tiles, not %d", e.Want, e.Got)
	case TileRange:
		return fmt.Sprintf("place %d holds %d, but tiles are 1 to %d", e.Position, e.Got, e.Want)
	case RepeatedTile:
		return fmt.Sprintf("tile %d appears twice and %d is missing", e.Got, e.Want)
	case UnknownMove:
		return fmt.Sprintf("move %d is %q, which this board does not have", e.Position, e.Text)
	case UnknownPuzzle:
		return fmt.Sprintf("no board is called %q; there are %s", e.Text, strings.Join(Names(), ", "))
	case BadShape:
		return fmt.Sprintf("a custom board has 2 to %d tiles", e.Want)
	case MoveCount:
		return fmt.Sprintf("a custom board has 1 to %d moves, not %d", e.Want, e.Got)
	case MoveName:
		return fmt.Sprintf("move %d is named %q, but each move needs its own letter, A to Z", e.Position, e.Text)
	case Unreachable:
		return "the goal cannot be reached from the start"
	case NoPuzzle:
		return "there is no puzzle; get one from Classic, Lookup or Custom"
	case ParRange:
		return fmt.Sprintf("a par of %d cannot be drawn; the most is %d", e.Got, e.Want)
	}
	return "invalid board"
}

// String returns an id, such as "bad-character".
func (k Kind) String() string {
	return enum.Name(int(k), 1, "bad-character tile-count tile-range repeated-tile unknown-move unknown-puzzle bad-shape "+
		"move-count move-name unreachable par-range no-puzzle")
}

// Error makes the kind a target for [errors.Is], as in errors.Is(err, board.Unreachable).
func (k Kind) Error() string { return k.String() }

// Is reports whether target is e's kind, or an Error of that kind.
func (e *Error) Is(target error) bool {
	other, _ := target.(*Error)
	return target == e.Kind || other != nil && other.Kind == e.Kind
}
