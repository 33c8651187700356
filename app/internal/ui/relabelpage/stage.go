// Package relabelpage is the Relabel page: the digit string's stage on package play.
package relabelpage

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
	"magicboard/solver/relabel"
)

type stage struct {
	page    *play.Page
	picked  int  // a place, counted from 0
	justOne bool // an edit, not a relabel
	offered byte // the new digit under the pointer, or 0
}

// New returns the Relabel page.
func New(f *frame.Frame, saved *store.Store) *play.Page {
	s := &stage{}
	s.page = play.New(f, saved, game.Relabel{}, s)
	return s.page
}

func (s *stage) Read(a link.Address) (game.Game, error) { return a.RelabelGame() }

// Begin picks the first wrong digit.
func (s *stage) Begin() {
	g := s.page.Game()
	s.picked, s.offered = 0, 0
	for place := len(g.Goal) - 1; place >= 0; place-- {
		if g.Position()[place] != g.Goal[place] {
			s.picked = place
		}
	}
	s.revealPicked()
}

// Attend sets the picker up for the move, so that its button is there to press.
func (s *stage) Attend(move, from string) {
	step, err := relabel.ParseStep(move)
	if err != nil {
		return
	}
	if s.justOne = step.Place > 0; s.justOne {
		s.picked = step.Place - 1
	} else if digit := byte('0' + step.From); from[s.picked] != digit {
		s.picked = max(0, strings.IndexByte(from, digit))
	}
	s.revealPicked()
}

func (s *stage) revealPicked() {
	dom.AfterDraw(func() { browser.RevealWithin("digits", placeID(s.picked)) })
}

// step returns the move that would give the picked digit a new value.
func (s *stage) step(to byte) relabel.Step {
	if s.justOne {
		return relabel.Step{Place: s.picked + 1, To: int(to - '0')}
	}
	return relabel.Step{From: int(s.pickedDigit() - '0'), To: int(to - '0')}
}

func (s *stage) pickedDigit() byte { return s.page.Game().Position()[s.picked] }

func (s *stage) change(to byte) {
	if to != s.pickedDigit() {
		s.offered = 0
		s.page.Move(s.step(to).String())
	}
}

func (s *stage) Key(e browser.Event) bool {
	key := e.Key()
	switch {
	case len(key) == 1 && '1' <= key[0] && key[0] <= '0'+relabel.Digits:
		s.change(key[0])
		return true
	case key == "a" || key == "A":
		s.justOne = !s.justOne
		s.page.Announce(s.scopes()[s.scope()].Label)
		return true
	}
	return !e.Within("input") && s.arrow(key, e.Within("#digits"))
}

// arrow moves the pick. Up and down scroll the page, unless the keyboard is on the digits.
func (s *stage) arrow(key string, onDigits bool) bool {
	length := len(s.page.Game().Goal)
	to := s.picked
	switch {
	case key == "ArrowLeft":
		to--
	case key == "ArrowRight":
		to++
	case key == "ArrowUp" && onDigits:
		to -= columns(length)
	case key == "ArrowDown" && onDigits:
		to += columns(length)
	case key == "Home" && onDigits:
		to = 0
	case key == "End" && onDigits:
		to = length - 1
	default:
		return false
	}
	if 0 <= to && to < length {
		s.picked = to
	}
	browser.Focus(placeID(s.picked))
	return true
}

func placeID(place int) string { return "place-" + strconv.Itoa(place+1) }

func (s *stage) Intro() (_, _ text.Sentence) { return text.RelabelWelcome, text.RelabelTask }

func (s *stage) Controls() string { return text.RelabelControls.String() }
func (s *stage) Cards() dom.Node  { return nil }

func (s *stage) Spoken(position string) string { return parts.Spoken(position, len(position)) }

func (s *stage) Target() dom.Node {
	g, wrong := s.page.Game(), 0
	for place := range len(g.Goal) {
		if g.Position()[place] != g.Goal[place] {
			wrong++
		}
	}
	return play.Score(text.PlacesWrong.String(), dom.El("b").Text(text.Number(wrong)))
}

func (s *stage) Chip(move string) dom.Node {
	step, err := relabel.ParseStep(move)
	if err != nil {
		return dom.Text(move)
	}
	digit := func(d int) dom.Node { return parts.Tile("span", byte('0'+d)) }
	if step.Place > 0 {
		return dom.El("span.step", dom.El("small").Text("#"+strconv.Itoa(step.Place)), dom.Text("→"), digit(step.To))
	}
	return dom.El("span.step", dom.El("small").Text(text.ChipAll.String()), digit(step.From), dom.Text("→"), digit(step.To))
}
