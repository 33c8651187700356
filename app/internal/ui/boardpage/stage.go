// Package boardpage is the Board page: the magic board's stage on package play.
package boardpage

import (
	"strconv"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/parts"
	"magicboard/app/internal/ui/play"
	"magicboard/solver/board"
)

type stage struct {
	page     *play.Page
	rules    game.Board
	gestures game.Gestures

	pressed   *browser.Point // where the pointer went down, until it has made a move
	clockwise bool
	swapper   swapper
	editor    editor
}

// New returns the Board page.
func New(f *frame.Frame, saved *store.Store) *play.Page {
	s := &stage{rules: game.Classic()}
	s.page = play.New(f, saved, s.rules, s)
	s.editor.stage = s
	return s.page
}

func (s *stage) Read(a link.Address) (game.Game, error) { return a.BoardGame() }

func (s *stage) Begin() {
	s.rules = s.page.Game().Rules.(game.Board)
	s.gestures = s.rules.Gestures()
	s.clockwise = s.clockwise && s.rules.Rows() == 2
}

// Attend has nothing to do: the whole board is always in view.
func (s *stage) Attend(_, _ string) {}

func (s *stage) Key(e browser.Event) bool {
	key := strings.ToUpper(e.Key())
	for i, move := range s.rules.Moves() {
		if key == move.Name || key == strconv.Itoa(i+1) {
			s.page.Move(move.Name)
			return true
		}
	}
	return false
}

func (s *stage) Intro() (_, _ text.Sentence) { return text.BoardWelcome, text.BoardTask }

func (s *stage) Spoken(position string) string { return parts.Spoken(position, s.rules.Cols()) }

func (s *stage) Chip(move string) dom.Node { return dom.Text(move) }

func (s *stage) Target() dom.Node {
	return dom.El("p.target", dom.El("span").Text(text.Goal.String()), parts.Mini(s.page.Game().Goal, s.rules.Cols())).
		Var("cols", s.rules.Cols()).Var("rows", s.rules.Rows())
}

func (s *stage) Moves() dom.Node {
	hinted, moves := s.page.HintedMove(), s.rules.Moves()
	return dom.El("div.moves", dom.Each(moves, func(_ int, move board.Move) dom.Node {
		solved, after := s.rules.Solved().String(), move.After.String()
		button := dom.El("button.button.move", dom.El("b").Text(move.Name), picture(solved, after, s.rules.Cols()))
		return parts.Clickable(button, func() { s.page.Move(move.Name) }).
			Class("hinted", move.Name == hinted).
			Label(text.MoveNamed.With(move.Name)).
			Attr("title", text.MoveMakes.With(s.Spoken(solved), s.Spoken(after)))
	})).Var("across", min(len(moves), 4)).Class("stacked", s.rules.Cols() > 4 || len(moves) > 3)
}

func (s *stage) Cards() dom.Node {
	return dom.Group{s.ladder(), s.editor.render()}
}

// ladder offers the built-in boards, from the smallest.
func (s *stage) ladder() dom.Node {
	names := []string{"2x3", "classic", "2x5", "2x6", "2x7", "sicily1515"}
	return parts.Card(text.ChooseBoard.String(), dom.El("div.ladder", dom.Each(names, func(_ int, name string) dom.Node {
		return parts.Button("", text.PuzzleName(name), func() { s.change(name) }).Bool("aria-pressed", name == s.rules.Name())
	})))
}

func (s *stage) change(name string) {
	if rules, err := game.BoardNamed(name); err == nil && name != s.rules.Name() {
		s.page.Start(game.New(rules.Home()))
	}
}
