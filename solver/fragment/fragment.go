// Package fragment writes the links that open a game in the Magic Board page.
// A link is the page's address followed by a fragment such as
// "#/board?start=58764123&moves=AB".
package fragment

import (
	"strconv"
	"strings"

	"magicboard/solver/board"
)

// What the page will open.
const (
	MaxLength = 32 << 10 // bytes in a fragment
	MaxDigits = 200      // in a string of relabel
)

// A Game is what a link says. A field that is empty is left out, and the page
// then takes its default.
type Game struct {
	Relabel     bool   // it is of relabel, and not of a board
	Puzzle      string // a board's name, as [board.Lookup] takes it
	Start, Goal string
	Moves       []string // a board's letters, or relabel's steps
	Ahead       int      // how many of the last moves are not yet made
}

// Board returns the game from start to goal, spelled row by row, with every default left out.
func Board(p *board.Puzzle, start, goal string) Game {
	unless := func(value, fallback string) string {
		if value == fallback {
			return ""
		}
		return value
	}
	solved := p.Solved().String()
	return Game{Puzzle: unless(p.Name(), "classic"), Start: unless(start, solved), Goal: unless(goal, solved)}
}

// Word returns the moves as the link spells them.
func (g Game) Word() string {
	if g.Relabel {
		return strings.Join(g.Moves, "-")
	}
	return strings.Join(g.Moves, "")
}

// String returns the fragment, with its #, however long it is.
func (g Game) String() string {
	fragment := "#/board"
	if g.Relabel {
		fragment = "#/relabel"
	}
	step := ""
	if g.Ahead > 0 {
		step = strconv.Itoa(len(g.Moves) - g.Ahead)
	}
	keys := [...]struct{ name, value string }{
		{"puzzle", g.Puzzle}, {"start", g.Start}, {"goal", g.Goal}, {"moves", g.Word()}, {"step", step},
	}
	separator := "?"
	for _, key := range keys {
		if key.value != "" {
			fragment += separator + key.name + "=" + key.value
			separator = "&"
		}
	}
	return fragment
}

// Fit returns the game without its moves, and false, if they make the fragment
// longer than [MaxLength].
func (g Game) Fit() (fitted Game, whole bool) {
	if len(g.Moves) <= MaxLength && len(g.String()) <= MaxLength {
		return g, true
	}
	g.Moves = nil
	g.Ahead = 0
	return g, false
}
