// Package setup is a puzzle being typed in: its start, its goal, moves to make,
// and a number of moves to ask about.
package setup

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"magicboard/app/internal/game"
)

// A Form is what the fields hold. It follows the game until it is edited.
type Form struct {
	Rules       string // their name
	Start, Goal End
	Word, Limit string
	Clockwise   bool
	Edited      bool
}

// An End is the start or the goal.
type End struct {
	Typed    string
	Position string // that Typed was spelled from, or "" if the user typed it
}

// Following returns the form for a puzzle that has come on stage.
func (f Form) Following(p game.Puzzle) Form {
	if f.Edited && f.Rules == p.Rules.Name() {
		return f
	}
	next := Form{Rules: p.Rules.Name(), Limit: f.Limit, Clockwise: f.Clockwise && p.Rules.HasOrders()}
	next.Start = next.Spelled(p.Rules, p.Start)
	next.Goal = next.Spelled(p.Rules, p.Goal)
	return next
}

// Spelled returns a position as its field shows it.
func (f Form) Spelled(rules game.Rules, position string) End {
	return End{Typed: rules.Notation(f.Clockwise).Spell(position), Position: position}
}

// InOrder changes the order of the tiles. It keeps the meaning of what the page
// wrote, and the text of what the user did.
func (f Form) InOrder(rules game.Rules, clockwise bool) Form {
	f.Clockwise = clockwise
	for _, e := range [...]*End{&f.Start, &f.Goal} {
		if e.Position != "" {
			*e = f.Spelled(rules, e.Position)
		}
	}
	return f
}

// A Parsed is a form as far as it makes sense.
type Parsed struct {
	Game                             game.Game
	StartFault, GoalFault, WordFault error
}

// HasPuzzle reports whether both ends could be read.
func (p Parsed) HasPuzzle() bool { return p.StartFault == nil && p.GoalFault == nil }

// Parse reads the ends and the word.
func (f Form) Parse(rules game.Rules) (p Parsed) {
	notation := rules.Notation(f.Clockwise)
	puzzle := game.Puzzle{Rules: rules}
	puzzle.Start, p.StartFault = notation.Position(f.Start.Typed)
	puzzle.Goal, p.GoalFault = notation.Position(f.Goal.Typed)
	if p.HasPuzzle() {
		p.GoalFault = rules.CheckEnds(puzzle.Start, puzzle.Goal)
	}
	p.Game = game.New(puzzle)
	moves, err := notation.Moves(f.Word)
	p.WordFault = err
	if p.HasPuzzle() && err == nil {
		p.Game, p.WordFault = p.Game.Play(moves...)
	}
	return p
}

// ErrCount means that a text is not a number of moves.
var ErrCount = errors.New("not a number of moves")

// Count reads a number of moves, in full-width digits too.
func Count(typed string) (int, error) {
	narrow := func(r rune) rune {
		if '０' <= r && r <= '９' {
			return r - '０' + '0'
		}
		return r
	}
	n, err := strconv.Atoi(strings.Map(narrow, strings.TrimSpace(typed)))
	if err != nil || n < 0 {
		return 0, ErrCount
	}
	return n, nil
}

// Draft spells what is worth keeping across a reload, or "".
func (f Form) Draft() string {
	if !f.Edited && f.Limit == "" {
		return ""
	}
	draft, _ := json.Marshal(f) // no field can fail
	return string(draft)
}

// FromDraft is the reverse of [Form.Draft]. Anything else gives an empty form.
func FromDraft(draft string) (f Form) {
	if draft == "" || json.Unmarshal([]byte(draft), &f) != nil {
		return Form{}
	}
	return f
}
