package setup

import (
	"strconv"
	"strings"
	"unicode"

	"magicboard/app/internal/game"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A notation is how people type one kind of puzzle. It returns positions and
// moves as links spell them.
type notation interface {
	position(typed string) (string, error)
	moves(typed string) ([]string, error)
	spell(position string) string
}

func notationOf(rules game.Rules, clockwise bool) notation {
	if b, ok := rules.(game.Board); ok {
		return tiles{b, clockwise}
	}
	return digits{}
}

// HasOrders reports whether positions can be typed clockwise as well as row by row.
func HasOrders(rules game.Rules) bool {
	b, ok := rules.(game.Board)
	return ok && b.Rows() == 2
}

type tiles struct {
	rules     game.Board
	clockwise bool
}

// inOrder converts between row by row and the order chosen, either way.
func (t tiles) inOrder(b board.Board) board.Board {
	if t.clockwise {
		return t.rules.Clockwise(b)
	}
	return b
}

func (t tiles) position(typed string) (string, error) {
	b, err := judge.ReadBoard(typed, t.rules.Solved().Len())
	if err != nil {
		return "", err
	}
	return t.inOrder(b).String(), nil
}

func (t tiles) moves(typed string) ([]string, error) {
	word, err := judge.ReadWord(typed, t.rules.Puzzle)
	return strings.Split(word, ""), err
}

func (t tiles) spell(position string) string {
	b, err := t.rules.Parse(position)
	if err != nil {
		return position
	}
	if b = t.inOrder(b); b.Len() <= board.MaxCustomTiles {
		return b.String()
	}
	var numbers []string
	for _, tile := range b.Tiles() {
		numbers = append(numbers, strconv.Itoa(tile))
	}
	return strings.Join(numbers, " ")
}

type digits struct{}

// A LengthError is a string with more digits than can be played.
type LengthError int

func (e LengthError) Error() string { return strconv.Itoa(int(e)) + " digits are too many" }

func (digits) position(typed string) (string, error) {
	position, err := judge.ReadDigits(typed)
	if err == nil && len(position) > game.MaxDigits {
		return "", LengthError(len(position))
	}
	return position, err
}

// moves only splits; the rules refuse what is not a step.
func (digits) moves(typed string) ([]string, error) {
	return strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }), nil
}

func (digits) spell(position string) string { return position }
