package stage

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/relabel"
)

type relabelStage struct {
	move    func(string)
	picker  game.Picker
	offered byte // the new digit under the pointer, or 0
}

func (s *relabelStage) Begin(scene Scene) {
	s.picker, s.offered = game.FirstWrong(scene.Position, scene.Goal), 0
}

func (s *relabelStage) Attend(move, from string) { s.picker = s.picker.For(move, from) }

func (s *relabelStage) change(position string, to byte) {
	if step, changes := s.picker.Step(position, to); changes {
		s.offered = 0
		s.move(step.String())
	}
}

func (s *relabelStage) Key(e browser.Event, scene Scene) bool {
	switch letter := e.Letter(); {
	case scene.Still:
		return false
	case len(letter) == 1 && '1' <= letter[0] && letter[0] <= '0'+relabel.Digits:
		s.change(scene.Position, letter[0])
		return true
	case letter == "a":
		s.picker.JustOne = !s.picker.JustOne
		return true
	}
	return !e.Within("input") && s.arrow(e.Key(), e.Within("#digits"), len(scene.Goal))
}

// arrow moves the pick. Up and down scroll the page, unless the keyboard is on the digits.
func (s *relabelStage) arrow(key string, onDigits bool, length int) bool {
	to := s.picker.Place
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
		s.picker.Place = to
	}
	browser.Focus(placeID(s.picker.Place))
	return true
}

func placeID(place int) string { return "place-" + strconv.Itoa(place+1) }

func (s *relabelStage) Position(scene Scene) dom.View {
	scene.Hinted = ""
	return digits{scene, s.picker, s.offered, s}
}

func (s *relabelStage) Moves(scene Scene) dom.Node {
	return dom.Component(valueButtons{scene.Position, scene.Hinted, scene.Still, s.picker, s})
}

func (s *relabelStage) Target(scene Scene) dom.Node {
	return dom.Component(wrongCount(game.Mismatches(scene.Position, scene.Goal)))
}

func (s *relabelStage) Intro() (_, _ text.Sentence) { return text.RelabelWelcome, text.RelabelTask }

func (s *relabelStage) Controls(game.Rules) (byPointer, byKeyboard string) {
	return text.RelabelControls.String(), text.RelabelKeys.String()
}

func (s *relabelStage) Spoken(_ game.Rules, position string) string {
	return parts.Spoken(position, len(position))
}
