// Package kinds lists the puzzles. Links, saved data, the daily puzzle and the
// rules of play know them only from this list.
package kinds

import (
	"magicboard/app/internal/game/boardgame"
	game "magicboard/app/internal/game/core"
	"magicboard/app/internal/game/relabelgame"
)

// All lists every kind. The first is meant where none is named.
var All = []game.Kind{
	boardgame.Kind,
	relabelgame.Kind,
}

// Named returns the kind that has a name.
func Named(name string) (game.Kind, bool) {
	for _, kind := range All {
		if kind.Name() == name {
			return kind, true
		}
	}
	return nil, false
}
