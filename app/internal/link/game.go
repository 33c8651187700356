package link

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/solver/fragment"
	"magicboard/solver/relabel"
)

// PageOf returns the page on which the rules are played.
func PageOf(rules game.Rules) Page {
	if rules == (game.Relabel{}) {
		return Relabel
	}
	return Board
}

func describe(p game.Puzzle) fragment.Game {
	if rules, ok := p.Rules.(game.Board); ok {
		return fragment.Board(rules.Puzzle, p.Start, p.Goal)
	}
	if p.Same(p.Rules.Home()) {
		return fragment.Game{Relabel: true}
	}
	return fragment.Game{Relabel: true, Start: p.Start, Goal: p.Goal}
}

// ToPuzzle returns the address of a puzzle, with no moves.
func ToPuzzle(p game.Puzzle) Address { return split(PuzzleFragment(p)) }

// PuzzleFragment spells that address.
func PuzzleFragment(p game.Puzzle) string { return describe(p).String() }

// ToGame returns the address of a game. If its moves would make a link too long
// to read, it returns the puzzle's address and false.
func ToGame(g game.Game) (a Address, whole bool) {
	text, whole := GameFragment(g)
	return split(text), whole
}

// GameFragment spells that address.
func GameFragment(g game.Game) (text string, whole bool) {
	described := describe(g.Puzzle)
	described.Moves, described.Ahead = g.Line(), len(g.Line())-g.Step()
	described, whole = described.Fit()
	return described.String(), whole
}

// Word spells a line of moves as links do, however long it is.
func Word(rules game.Rules, line []string) string {
	return fragment.Game{Relabel: PageOf(rules) == Relabel, Moves: line}.Word()
}

// Line is the reverse of [Word], in any letter case.
func Line(rules game.Rules, word string) []string {
	if PageOf(rules) == Relabel {
		return strings.FieldsFunc(strings.ToLower(word), func(r rune) bool { return r == '-' })
	}
	return strings.Split(strings.ToUpper(word), "")
}

// ErrNoGame means that a link is to a page on which nothing is played.
var ErrNoGame = errors.New("the link is not to a game")

// ReadGame reads a link to a game of either kind.
func ReadGame(text string) (game.Game, error) {
	a, err := Read(text)
	switch {
	case err != nil:
		return game.Game{}, err
	case a.Page != Board && a.Page != Relabel:
		return game.Game{}, ErrNoGame
	}
	return a.Game()
}

// Game reads the keys as a game of the address's page.
func (a Address) Game() (game.Game, error) {
	if a.Page == Relabel {
		return a.RelabelGame()
	}
	return a.BoardGame()
}

// BoardGame reads the keys as a game on a board. With an [*Error] it still
// returns as much of a game as could be read.
func (a Address) BoardGame() (game.Game, error) {
	rules, err := game.BoardNamed(cmp.Or(a.Get("puzzle"), "classic"))
	if err != nil {
		return game.New(game.Classic().Home()), &Error{Kind: BadValue, Key: "puzzle", Cause: err}
	}
	var ends [2]string
	for i, key := range [...]string{"start", "goal"} {
		b, err := rules.Parse(cmp.Or(a.Get(key), rules.Solved().String()))
		if err != nil {
			return game.New(rules.Home()), &Error{Kind: BadValue, Key: key, Cause: err}
		}
		ends[i] = b.String()
	}
	return a.replay(game.Puzzle{Rules: rules, Start: ends[0], Goal: ends[1]})
}

// RelabelGame is [Address.BoardGame] for the other puzzle.
func (a Address) RelabelGame() (game.Game, error) {
	p := game.Relabel{}.Home()
	if a.Get("start") != "" || a.Get("goal") != "" {
		if err := a.checkStrings(); err != nil {
			return game.New(p), err
		}
		p.Start, p.Goal = a.Get("start"), a.Get("goal")
	}
	return a.replay(p)
}

func (a Address) checkStrings() error {
	for _, key := range [...]string{"start", "goal"} {
		digits := a.Get(key)
		if digits == "" {
			return &Error{Kind: MissingKey, Key: key}
		}
		if err := relabel.Check(digits); err != nil {
			return &Error{Kind: BadValue, Key: key, Cause: err}
		}
		if len(digits) > game.MaxDigits {
			return &Error{Kind: TooManyDigits, Key: key, Got: len(digits), Want: game.MaxDigits}
		}
	}
	if _, err := relabel.Count(a.Get("start"), a.Get("goal")); err != nil {
		return &Error{Kind: BadValue, Key: "goal", Cause: err}
	}
	return nil
}

func (a Address) replay(p game.Puzzle) (game.Game, error) {
	moves := Line(p.Rules, a.Get("moves"))
	g, err := game.New(p).Play(moves...)
	if err != nil {
		return g, &Error{Kind: BadValue, Key: "moves", Cause: err}
	}
	if a.Get("step") == "" {
		return g, nil
	}
	step, err := strconv.Atoi(a.Get("step"))
	if err != nil || step < 0 || step > len(moves) {
		return g.Seek(0), &Error{Kind: BadStep, Key: "step", Text: a.Get("step"), Want: len(moves)}
	}
	return g.Seek(step), nil
}
