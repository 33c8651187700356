// Package kinds lists the puzzles. Links, saved data, the daily puzzle and the
// rules of play know them only from this list.
//
// To add one, write a package beside this that implements [game.Kind] and
// [game.Rules], and add it to [All]. The tests here then hold it to what every
// kind must do. To be seen it also needs its words, in text/names.go, and a
// stage to draw it, in ui/stage.
package kinds

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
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
