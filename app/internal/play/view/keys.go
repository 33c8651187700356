package view

import (
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
)

type shortcut struct {
	letter  string
	name    text.Sentence
	event   attempt.Event
	repeats bool // while the key is held
}

func shortcuts(step int, difficulty game.Difficulty, method bool) []shortcut {
	all := []shortcut{
		{"z", text.Undo, attempt.Sought{Step: step - 1}, true},
		{"y", text.Redo, attempt.Sought{Step: step + 1}, true},
		{"r", text.Restart, attempt.Restarted{}, false},
		{"h", text.Hint, attempt.AskedHint{}, false},
		{"n", text.Scramble, attempt.Scrambled{Difficulty: difficulty}, false},
	}
	if method {
		all = append(all, shortcut{"m", text.MethodHint, attempt.AskedMethod{}, false})
	}
	return all
}

// Key handles a key pressed anywhere on the page but in a field.
func (p *Page) Key(e browser.Event) {
	if p.stage.Key(e, p.scene()) {
		e.PreventDefault()
		return
	}
	letter := e.Letter()
	for _, s := range shortcuts(p.state.Game.Step(), p.standing.difficulty, p.state.HasMethod()) {
		if letter == s.letter && (s.repeats || !e.Repeat()) {
			e.PreventDefault()
			p.Send(s.event)
		}
	}
}

// shortcutHelp leaves out any key that a custom board has taken for a move.
func shortcutHelp(rules game.Rules, method bool) string {
	var free []string
	for _, key := range shortcuts(0, "", method) {
		if b, ok := rules.(game.Board); !ok || b.MoveOfKey(key.letter) == "" {
			free = append(free, text.Labelled.With(strings.ToUpper(key.letter), key.name.String()))
		}
	}
	return strings.Join(free, " · ")
}
