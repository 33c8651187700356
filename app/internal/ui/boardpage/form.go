package boardpage

import (
	"strings"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// inOrder converts between row by row and the order chosen, either way.
func (s *stage) inOrder(b board.Board) board.Board {
	if s.clockwise {
		return s.rules.Clockwise(b)
	}
	return b
}

func (s *stage) ReadPosition(typed string) (position, fault string) {
	b, err := judge.ReadBoard(typed, s.rules.Solved().Len())
	if err != nil {
		return "", text.FieldFault(err)
	}
	return s.inOrder(b).String(), ""
}

func (s *stage) ReadMoves(typed string) (moves []string, fault string) {
	word, err := judge.ReadWord(typed, s.rules.Puzzle)
	if err != nil {
		return nil, text.FieldFault(err)
	}
	return strings.Split(word, ""), ""
}

func (s *stage) Spell(position string) string {
	b, err := s.rules.Parse(position)
	if err != nil {
		return position
	}
	if b.Len() > board.MaxCustomTiles {
		return parts.Spoken(s.inOrder(b).String(), b.Len())
	}
	return s.inOrder(b).String()
}

func (s *stage) Preview(id, position string, set func(string)) dom.Node {
	if set == nil {
		return parts.Mini(position, s.rules.Cols())
	}
	return s.swapper.render(id, position, s.rules.Cols(), set)
}

func (s *stage) MovesExample() string {
	moves := s.rules.Moves()
	return moves[0].Name + moves[len(moves)/2].Name + moves[len(moves)-1].Name + moves[0].Name
}

func (s *stage) SetupHelp(respell func()) dom.Node {
	order := "rows"
	if s.clockwise {
		order = "clockwise"
	}
	orders := []parts.Option{{Value: "rows", Label: text.RowByRow.String()}, {Value: "clockwise", Label: text.Clockwise.String()}}
	return dom.Group{
		parts.Note(text.BoardSetupHelp.String()),
		dom.If(s.rules.Rows() == 2, parts.Switch(text.TileOrder.String(), order, orders, func(order string) {
			s.clockwise = order == "clockwise"
			respell()
		})),
	}
}
