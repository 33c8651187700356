package link

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
)

// All of this file is going.

const Relabel Page = "relabel"

func Word(rules game.Rules, line []string) string { return rules.Kind().Word(line) }
func Line(rules game.Rules, word string) []string { return rules.Kind().Line(word) }
func (a Address) BoardGame() (game.Game, error)   { return a.GameOf(kinds.All[0]) }
func (a Address) RelabelGame() (game.Game, error) { return a.GameOf(kinds.All[1]) }
