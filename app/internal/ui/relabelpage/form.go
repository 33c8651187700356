package relabelpage

import (
	"strings"
	"unicode"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

func (s *stage) ReadPosition(typed string) (position, fault string) {
	digits, err := judge.ReadDigits(typed)
	switch {
	case err != nil:
		return "", text.FieldFault(err)
	case len(digits) > game.MaxDigits:
		return "", text.TooManyDigits.Of(len(digits), game.MaxDigits)
	}
	return digits, ""
}

// ReadMoves only splits; the rules refuse what is not a step.
func (s *stage) ReadMoves(typed string) (moves []string, fault string) {
	return strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }), ""
}

func (s *stage) Spell(position string) string { return position }

func (s *stage) Preview(_, position string, _ func(string)) dom.Node {
	return parts.Mini(position, min(len(position), 10))
}

func (s *stage) MovesExample() string { return text.RelabelExample.String() }

func (s *stage) SetupHelp(func()) dom.Node {
	return parts.Note(text.RelabelSetupHelp.Of(game.MaxDigits))
}
