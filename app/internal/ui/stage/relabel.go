package stage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/relabel"
)

type relabelStage struct {
	player  Player
	picker  relabelgame.Picker
	offered byte // the new digit under the pointer, or 0
}

func newRelabelStage(_ game.Rules, player Player) Stage { return &relabelStage{player: player} }

func (s *relabelStage) Begin() {
	scene := s.player.Scene()
	s.picker = relabelgame.FirstWrong(scene.Position, scene.Goal)
	s.offered = 0
}

func (s *relabelStage) Attend(move, from string) { s.picker = s.picker.For(move, from) }

// pick ignores a place that is past either end of the string.
func (s *relabelStage) pick(place int) {
	if 0 <= place && place < len(s.player.Scene().Goal) {
		s.picker.Place = place
	}
}

// change gives what is picked a new value.
func (s *relabelStage) change(to byte) {
	scene := s.player.Scene()
	step, changes := s.picker.Step(scene.Position, to)
	if changes && !scene.Still {
		s.offered = 0
		s.player.Move(step.String())
	}
}

func (s *relabelStage) Key(e browser.Event) bool {
	letter := e.Letter()
	switch {
	case s.player.Scene().Still:
		return false
	case len(letter) == 1 && '1' <= letter[0] && letter[0] <= '0'+relabel.Digits:
		s.change(letter[0])
		return true
	case letter == "a":
		s.picker.JustOne = !s.picker.JustOne
		return true
	}
	return !e.Within("input") && s.arrow(e.Key(), e.Within("#digits"))
}

// arrow moves the pick. Up and down scroll the page, unless the keyboard is on the digits.
func (s *relabelStage) arrow(key string, onDigits bool) bool {
	at, length := s.picker.Place, len(s.player.Scene().Goal)
	switch {
	case key == "ArrowLeft":
		s.pick(at - 1)
	case key == "ArrowRight":
		s.pick(at + 1)
	case key == "ArrowUp" && onDigits:
		s.pick(at - columns(length))
	case key == "ArrowDown" && onDigits:
		s.pick(at + columns(length))
	case key == "Home" && onDigits:
		s.pick(0)
	case key == "End" && onDigits:
		s.pick(length - 1)
	default:
		return false
	}
	browser.Focus(placeID(s.picker.Place))
	return true
}

func placeID(place int) string { return "place-" + strconv.Itoa(place+1) }

func (s *relabelStage) Target(scene Scene) app.UI {
	wrong := relabelgame.Mismatches(scene.Position, scene.Goal)
	return ui.Score(text.PlacesWrong.String(), app.B().Text(text.Number(wrong)))
}

func (s *relabelStage) Arena(scene Scene) app.UI {
	scene.Hinted = ""
	return arena(scene, &digits{Stage: s, Scene: scene, Picker: s.picker, Offered: s.offered})
}

func (s *relabelStage) Moves(scene Scene) app.UI {
	return &valueButtons{Stage: s, Position: scene.Position, Hinted: scene.Hinted, Still: scene.Still, Picker: s.picker}
}

func (s *relabelStage) Chip(move string) app.UI {
	step, _ := relabel.ParseStep(move) // it is a move of a game
	digit := func(d int) app.UI { return ui.Tile(byte('0' + d)) }
	if step.Place > 0 {
		return app.Span().Class("step").Body(app.Small().Text("#"+strconv.Itoa(step.Place)), app.Text("→"), digit(step.To))
	}
	return app.Span().Class("step").Body(app.Small().Text(text.ChipAll.String()), digit(step.From), app.Text("→"), digit(step.To))
}

func (s *relabelStage) Intro() (_, _ text.Sentence) { return text.RelabelWelcome, text.RelabelTask }

func (s *relabelStage) Legend() string { return text.RelabelLegend.String() }

func (s *relabelStage) Controls() (byPointer, byKeyboard string) {
	return text.RelabelControls.String(), text.RelabelKeys.String()
}

func (s *relabelStage) Spoken(position string) string { return ui.Spoken(position, len(position)) }
