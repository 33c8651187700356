package stage

import (
	"math"
	"slices"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

type boardStage struct {
	move    func(string)
	refuse  func(text.Sentence)
	pressed *browser.Point // where the pointer went down, until it has made a move
}

func (s *boardStage) Begin(Scene) { s.pressed = nil }

// Attend has nothing to do: the whole board is always in view.
func (s *boardStage) Attend(_, _ string) {}

func (s *boardStage) Key(e browser.Event, scene Scene) bool {
	move := scene.Rules.(game.Board).MoveOfKey(e.Letter())
	if move != "" && !scene.Still {
		s.move(move)
	}
	return move != ""
}

func (s *boardStage) Position(scene Scene) dom.View {
	scene.Hinted = ""
	return tiles{scene, s.pressed != nil, s}
}

func (s *boardStage) Moves(scene Scene) dom.Node {
	return dom.Component(moveButtons{scene.Rules.(game.Board), scene.Hinted, scene.Still, s})
}

func (s *boardStage) Target(scene Scene) dom.Node {
	return dom.Component(goalPicture{scene.Rules.(game.Board), scene.Goal})
}

func (s *boardStage) Intro() (_, _ text.Sentence) { return text.FirstVisit, text.MatchTheGoal }

func (s *boardStage) Spoken(rules game.Rules, position string) string {
	return parts.Spoken(position, rules.(game.Board).Cols())
}

// Controls lists the gestures that this board has.
func (s *boardStage) Controls(of game.Rules) (byPointer, byKeyboard string) {
	rules := of.(game.Board)
	gestures := rules.Gestures()
	var ways, tapped []string
	axis := func(one, other game.Swipe, both, oneWay, otherWay text.Sentence) {
		first, second := gestures.Swipes[one], gestures.Swipes[other]
		if first != "" && first == second {
			ways = append(ways, both.With(first))
			return
		}
		if first != "" {
			ways = append(ways, oneWay.With(first))
		}
		if second != "" {
			ways = append(ways, otherWay.With(second))
		}
	}
	axis(game.Up, game.Down, text.VerticalSwipe, text.UpSwipe, text.DownSwipe)
	axis(game.Left, game.Right, text.SidewaysSwipe, text.LeftSwipe, text.RightSwipe)
	for _, move := range rules.Moves() {
		if slices.Contains(gestures.Taps, move.Name) {
			tapped = append(tapped, move.Name)
		}
	}
	if len(tapped) > 0 {
		ways = append(ways, text.TileTap.With(strings.Join(tapped, "/")))
	}
	if len(ways) > 0 {
		byPointer = text.OnTheBoard.With(strings.Join(ways, text.ListComma.String()))
	}
	return byPointer, text.MoveKeys.String()
}

// swipeLength is how many pixels make a swipe; anything shorter is a tap.
const swipeLength = 24

func (s *boardStage) press(e browser.Event) {
	if e.MainButton() {
		at, _ := e.PointIn("board")
		s.pressed = &at
		e.Capture("board")
	}
}

// drag moves as soon as the swipe is long enough, without waiting for the finger to lift.
func (s *boardStage) drag(e browser.Event, rules game.Board) {
	if s.pressed == nil || !e.MainButton() {
		return
	}
	at, _ := e.PointIn("board")
	dx, dy := at.X-s.pressed.X, at.Y-s.pressed.Y
	if math.Hypot(dx, dy) < swipeLength {
		return
	}
	s.pressed = nil
	// In a frame, a finger that goes up or down is scrolling the host page.
	if e.Touch() && math.Abs(dy) > math.Abs(dx) && e.Within(".embedded") {
		return
	}
	swipes, swipe := rules.Gestures().Swipes, game.SwipeOf(dx, dy)
	switch {
	case swipes[swipe] != "":
		s.move(swipes[swipe])
	case swipe == game.Left && swipes[game.Right] != "":
		s.refuse(text.NoLeftSwipe)
	default:
		s.refuse(text.NoSuchSwipe)
	}
}

func (s *boardStage) release(e browser.Event, rules game.Board) {
	if s.drag(e, rules); s.pressed == nil || !e.MainButton() {
		return
	}
	at := *s.pressed
	s.pressed = nil
	_, size := e.PointIn("board")
	cell := func(at, size float64, n int) int { return max(0, min(int(at/size*float64(n)), n-1)) }
	place := cell(at.Y, size.Y, rules.Rows())*rules.Cols() + cell(at.X, size.X, rules.Cols())
	if move := rules.Gestures().Taps[place]; move != "" {
		s.move(move)
	}
}
