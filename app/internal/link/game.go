package link

import (
	"cmp"
	"errors"
	"strconv"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
)

// PageOfKind returns the page on which a kind of puzzle is played.
func PageOfKind(kind game.Kind) Page { return Page(kind.Name()) }

// PageOf returns the page on which the rules are played.
func PageOf(rules game.Rules) Page { return PageOfKind(rules.Kind()) }

// GamePages returns the page of each kind of puzzle.
func GamePages() []Page {
	var pages []Page
	for _, kind := range kinds.All {
		pages = append(pages, PageOfKind(kind))
	}
	return pages
}

// Kind returns the kind of puzzle that is played on a page, if it is one of [GamePages].
func (p Page) Kind() (game.Kind, bool) { return kinds.Named(string(p)) }

// ToPuzzle returns the address of a puzzle, with no moves.
func ToPuzzle(p game.Puzzle) Address { return split(PuzzleFragment(p)) }

// PuzzleFragment spells that address.
func PuzzleFragment(p game.Puzzle) string { return p.Rules.Fragment(p.Start, p.Goal).String() }

// ToGame returns the address of a game. If its moves would make a link too long
// to read, it returns the puzzle's address and false.
func ToGame(g game.Game) (a Address, whole bool) {
	text, whole := GameFragment(g)
	return split(text), whole
}

// GameFragment spells that address.
func GameFragment(g game.Game) (text string, whole bool) {
	described := g.Rules.Fragment(g.Start, g.Goal)
	described.Moves = g.Line()
	described.Ahead = len(g.Line()) - g.Step()

	fitted, whole := described.Fit()
	return fitted.String(), whole
}

// ErrNoGame means that a link is to a page on which nothing is played.
var ErrNoGame = errors.New("the link is not to a game")

// ReadGame reads a link to a game of any kind.
func ReadGame(text string) (game.Game, error) {
	a, err := Read(text)
	if err != nil {
		return game.Game{}, err
	}
	kind, ok := a.Page.Kind()
	if !ok {
		return game.Game{}, ErrNoGame
	}
	return a.GameOf(kind)
}

// Game is [Address.GameOf] the page's own kind, or else the first.
func (a Address) Game() (game.Game, error) {
	kind, _ := a.Page.Kind()
	return a.GameOf(cmp.Or(kind, kinds.All[0]))
}

// GameOf reads the keys as a game of one kind. With an [*Error] it still
// returns as much of a game as could be read.
func (a Address) GameOf(kind game.Kind) (game.Game, error) {
	rules, err := kind.Variant(cmp.Or(a.Get("puzzle"), kind.Standard().Name()))
	if err != nil {
		return game.New(kind.Standard().Home()), valueError("puzzle", err)
	}
	p, err := a.puzzle(rules)
	if err != nil {
		return game.New(rules.Home()), err
	}
	return a.replay(p)
}

// puzzle reads the keys start and goal.
func (a Address) puzzle(rules game.Rules) (game.Puzzle, error) {
	if !a.hasEnds() {
		return rules.Home(), nil
	}
	start, err := rules.ReadPosition(a.Get("start"))
	if err != nil {
		return game.Puzzle{}, valueError("start", err)
	}
	goal, err := rules.ReadPosition(a.Get("goal"))
	if err != nil {
		return game.Puzzle{}, valueError("goal", err)
	}
	if err := rules.CheckEnds(start, goal); err != nil {
		return game.Puzzle{}, valueError("goal", err)
	}
	return game.Puzzle{Rules: rules, Start: start, Goal: goal}, nil
}

func (a Address) hasEnds() bool { return a.Get("start") != "" || a.Get("goal") != "" }

// replay reads the keys moves and step.
func (a Address) replay(p game.Puzzle) (game.Game, error) {
	moves := p.Rules.Kind().Line(a.Get("moves"))
	g, err := game.New(p).Play(moves...)
	if err != nil {
		return g, valueError("moves", err)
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
