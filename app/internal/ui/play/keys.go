package play

import (
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
)

type shortcut struct {
	key     string
	name    text.Sentence
	do      func()
	repeats bool // while the key is held
}

func (p *Page) shortcuts() []shortcut {
	return []shortcut{
		{"Z", text.Undo, p.undo, true},
		{"Y", text.Redo, p.redo, true},
		{"R", text.Restart, p.restart, false},
		{"H", text.Hint, p.nextHint, false},
		{"N", text.Scramble, p.Scramble, false},
	}
}

// Key handles a key pressed anywhere on the page. Fields and menus keep theirs.
func (p *Page) Key(e browser.Event) {
	if e.Command() || e.Within("textarea, select, input:not([type=range]), [contenteditable]") {
		return
	}
	if p.stage.Key(e) {
		e.PreventDefault()
		return
	}
	for _, s := range p.shortcuts() {
		if strings.EqualFold(e.Key(), s.key) && (s.repeats || !e.Repeat()) {
			e.PreventDefault()
			s.do()
		}
	}
}

// shortcutHelp leaves out any key that a custom board has taken for a move.
func (p *Page) shortcutHelp() string {
	var free []string
	for _, s := range p.shortcuts() {
		if _, err := p.game.Rules.Apply(p.game.Start, s.key); err != nil {
			free = append(free, text.Labelled.With(s.key, s.name.String()))
		}
	}
	return strings.Join(free, " · ")
}
