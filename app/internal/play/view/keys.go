package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
)

var shortcuts = []struct {
	letter  string
	name    text.Sentence
	act     func(*Page)
	repeats bool // while the key is held
}{
	{"z", text.Undo, (*Page).undo, true},
	{"y", text.Redo, (*Page).redo, true},
	{"r", text.Restart, (*Page).restart, false},
	{"h", text.Hint, (*Page).hint, false},
	{"m", text.MethodHint, (*Page).method, false},
	{"n", text.Scramble, (*Page).nextPuzzle, false},
}

// Key handles a key pressed anywhere on the page but in a field.
func (p *Page) Key(e browser.Event) {
	if p.stage.Key(e) {
		e.PreventDefault()
		return
	}
	if p.panel.open && e.Key() == "Escape" {
		p.togglePanel()
		browser.Focus("more")
		return
	}
	letter := e.Letter()
	for _, s := range shortcuts {
		if letter == s.letter && (s.repeats || !e.Repeat()) {
			e.PreventDefault()
			s.act(p)
		}
	}
}

// shortcutHelp leaves out any key that a custom board has taken for a move.
func shortcutHelp(rules game.Rules) (keys []app.UI) {
	for _, s := range shortcuts {
		useless := s.name == text.MethodHint && !rules.HasMethod()
		if !useless && rules.MoveOfKey(s.letter) == "" {
			keys = append(keys, app.Span().Body(app.Kbd().Text(strings.ToUpper(s.letter)), app.Text(" "+s.name.String())))
		}
	}
	return keys
}
