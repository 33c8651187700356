package boardgame

import (
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

func (r Rules) Notation(clockwise bool) game.Notation { return notation{r, clockwise} }

func (r Rules) HasOrders() bool { return r.Rows() == 2 }

func (r Rules) ExampleWord() string {
	moves := r.Moves()
	first, middle, last := moves[0], moves[len(moves)/2], moves[len(moves)-1]
	return first.Name + middle.Name + last.Name + first.Name
}

type notation struct {
	rules     Rules
	clockwise bool
}

// inOrder converts between row by row and the order chosen, either way.
func (n notation) inOrder(b board.Board) board.Board {
	if n.clockwise {
		return n.rules.Clockwise(b)
	}
	return b
}

func (n notation) Position(typed string) (string, error) {
	b, err := judge.ReadBoard(typed, n.rules.Solved().Len())
	if err != nil {
		return "", err
	}
	return n.inOrder(b).String(), nil
}

func (n notation) Moves(typed string) ([]string, error) {
	word, err := judge.ReadWord(typed, n.rules.Puzzle)
	return strings.Split(word, ""), err
}

// Spell puts spaces between the tiles where some have two digits.
func (n notation) Spell(position string) string {
	b, err := n.rules.Parse(position)
	if err != nil {
		return position
	}
	b = n.inOrder(b)
	if b.Len() <= board.MaxCustomTiles {
		return b.String()
	}
	var numbers []string
	for _, tile := range b.Tiles() {
		numbers = append(numbers, strconv.Itoa(tile))
	}
	return strings.Join(numbers, " ")
}
