package boardpage

import (
	"math"
	"slices"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
)

// swipeLength is how many pixels make a swipe; anything shorter is a tap.
const swipeLength = 24

// listen follows the pointer only while it is down, since every event redraws the page.
func (s *stage) listen(board *dom.Element) *dom.Element {
	board.On("pointerdown", s.press)
	if s.pressed != nil {
		board.On("pointermove", s.drag).On("pointerup", s.release).On("pointercancel", s.abandon)
	}
	return board
}

func (s *stage) press(e browser.Event) {
	if e.MainButton() {
		at, _ := e.PointIn("board")
		s.pressed = &at
		e.Capture("board")
	}
}

// drag moves as soon as the swipe is long enough, without waiting for the finger to lift.
func (s *stage) drag(e browser.Event) {
	if s.pressed == nil || !e.MainButton() {
		return
	}
	at, _ := e.PointIn("board")
	dx, dy := at.X-s.pressed.X, at.Y-s.pressed.Y
	if math.Hypot(dx, dy) < swipeLength {
		return
	}
	s.pressed = nil
	if move := s.gestures.Swipes[direction(dx, dy)]; move != "" {
		s.page.Move(move)
	}
}

func direction(dx, dy float64) game.Swipe {
	switch sideways := math.Abs(dx) > math.Abs(dy); {
	case sideways && dx > 0:
		return game.Right
	case sideways:
		return game.Left
	case dy > 0:
		return game.Down
	}
	return game.Up
}

func (s *stage) release(e browser.Event) {
	if s.drag(e); s.pressed == nil || !e.MainButton() {
		return
	}
	at := *s.pressed
	s.pressed = nil
	_, size := e.PointIn("board")
	cell := func(at, size float64, n int) int { return max(0, min(int(at/size*float64(n)), n-1)) }
	place := cell(at.Y, size.Y, s.rules.Rows())*s.rules.Cols() + cell(at.X, size.X, s.rules.Cols())
	switch move := s.gestures.Taps[place]; {
	case s.page.Solved():
		s.page.Scramble()
	case move != "" && !s.page.Game().AtGoal():
		s.page.Move(move)
	}
}

func (s *stage) abandon(browser.Event) { s.pressed = nil }

// Controls lists the gestures that this board has.
func (s *stage) Controls() string {
	var gestures []string
	axis := func(one, other game.Swipe, both, oneWay, otherWay text.Sentence) {
		first, second := s.gestures.Swipes[one], s.gestures.Swipes[other]
		if first != "" && first == second {
			gestures = append(gestures, both.With(first))
			return
		}
		if first != "" {
			gestures = append(gestures, oneWay.With(first))
		}
		if second != "" {
			gestures = append(gestures, otherWay.With(second))
		}
	}
	axis(game.Up, game.Down, text.SwipeVertical, text.SwipeUp, text.SwipeDown)
	axis(game.Left, game.Right, text.SwipeSideways, text.SwipeLeft, text.SwipeRight)
	var tapped []string
	for _, move := range s.rules.Moves() {
		if slices.Contains(s.gestures.Taps, move.Name) {
			tapped = append(tapped, move.Name)
		}
	}
	if len(tapped) > 0 {
		gestures = append(gestures, text.TapTiles.With(strings.Join(tapped, "/")))
	}
	if len(gestures) == 0 {
		return text.BoardKeys.String()
	}
	return text.BoardGestures.With(text.BoardKeys.String(), strings.Join(gestures, text.GestureJoin.String()))
}
