package explore

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

const answerKey, answerHidden = "answer", "hidden"

// A Cover says why an answer is hidden, if it is.
type Cover int

const (
	Shown  Cover = iota
	ByLink       // which says answer=hidden
	ByGame       // the reader is still playing this puzzle
)

// A Subject is the game that a view is about. Nothing changes one.
type Subject struct {
	Game    game.Game
	Example bool   // it stands in for a game that the link lacks, or that cannot be shown
	TooWide string // the name of the board that was asked for, if it has no table
	Cover   Cover

	keys link.Address // of the game that was asked for
}

// Hidden reports whether the answer must not be shown.
func (s *Subject) Hidden() bool { return s.Cover != Shown }

// address says that the answer is hidden for whichever reason, so that whoever
// is sent the link sees what its sender does.
func (s *Subject) address(kind Kind) link.Address {
	if s == nil {
		return named(link.Address{}, kind)
	}
	if s.Hidden() {
		return named(s.keys, kind).With(answerKey, answerHidden)
	}
	return named(s.keys, kind)
}

func (k *keys) cover(p game.Puzzle) Cover {
	value := k.Get(answerKey)
	hidden := strings.EqualFold(value, answerHidden)
	if value != "" && !hidden {
		k.report(&Error{Problem: NotHidden, Key: answerKey, Value: value})
	}
	switch {
	case k.secret(p):
		return ByGame
	case hidden:
		return ByLink
	}
	return Shown
}

// gameKeys drops the moves of a game so long that a view's keys might not fit after them.
func gameKeys(g game.Game) link.Address {
	const roomForViewKeys = 150
	a, _ := link.ToGame(g)
	if len(a.String()) > link.MaxLength-roomForViewKeys {
		return link.ToPuzzle(g.Puzzle)
	}
	return a
}
