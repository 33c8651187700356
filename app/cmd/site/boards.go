package main

import (
	"strings"

	"magicboard/app/internal/game/boardgame"
)

// A boardDefinition is what web/still.js needs to play a board.
type boardDefinition struct {
	Solved  string              `json:"solved"`
	Columns int                 `json:"columns"`
	Moves   map[string][]int    `json:"moves"` // for each place, the place that its tile comes from
	Swipes  map[string][]string `json:"swipes"`
	Taps    []string            `json:"taps"` // by place
}

// namedBoards returns every board that a link can give by its name alone.
func namedBoards() (map[string]boardDefinition, error) {
	boards := map[string]boardDefinition{}
	for _, name := range append(boardgame.Kind.Variants(), "sicily1515") {
		rules, err := boardgame.Named(name)
		if err != nil {
			return nil, err
		}
		boards[name] = define(rules)
	}
	return boards, nil
}

func define(rules boardgame.Rules) boardDefinition {
	d := boardDefinition{Solved: rules.Solved().String(), Columns: rules.Cols(), Moves: map[string][]int{}}
	for _, move := range rules.Moves() {
		for _, tile := range move.After.String() {
			d.Moves[move.Name] = append(d.Moves[move.Name], strings.IndexRune(d.Solved, tile))
		}
	}
	d.Swipes = map[string][]string{
		"up": rules.Swipe(boardgame.Up), "down": rules.Swipe(boardgame.Down),
		"left": rules.Swipe(boardgame.Left), "right": rules.Swipe(boardgame.Right),
	}
	for place := range len(d.Solved) {
		d.Taps = append(d.Taps, rules.Tap(place))
	}
	return d
}
