package play

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
)

// A record is what is remembered about a game besides its moves. It is kept both
// in the store and in the history entry, so that it outlasts a reload even where
// storage is blocked. The first win is the result, and freezes the record.
type record struct {
	marks   game.Marks
	winning string // the link of the first win
	daily   string // the date, if it is a daily puzzle
	resume  string // the link of a saved game to offer
	moved   bool   // since it was opened
	watched bool   // the line is one that Solve gave
}

// recall works out the record of a game that has just been opened.
// The note is that of its history entry, if it has been here before.
func (p *Page) recall(g game.Game, note string) record {
	r := record{marks: readNote(note), daily: game.DailyDate(g.Puzzle, time.Now())}
	saved, _ := p.saved(g.Puzzle)
	if saved.Marks.Finished {
		r.marks, r.winning = saved.Marks, saved.Link
		return r
	}
	var mine []string
	if played, err := link.ReadGame(saved.Link); err == nil {
		mine = played.Line()
	}
	r.marks = r.marks.Or(saved.Marks)
	if note == "" && !beginsWith(mine, g.Line()) {
		r.marks.Replayed = true
	}
	if saved.InProgress && !beginsWith(g.Line(), mine) {
		r.resume = saved.Link
	}
	if g.FreePlay() && len(g.Line()) == 0 {
		r.resume = p.lastUnfinished(g.Rules)
	}
	return r
}

func beginsWith(line, first []string) bool {
	return len(first) <= len(line) && slices.Equal(line[:len(first)], first)
}

func (p *Page) saved(puzzle game.Puzzle) (store.Game, bool) {
	return p.store.Game(link.ToPuzzle(puzzle).String())
}

// lastUnfinished returns the link of the game to offer at the home of some rules:
// one of their own, or any at the page's bare address.
func (p *Page) lastUnfinished(rules game.Rules) string {
	last, _ := p.store.LastGame(link.PageOf(rules))
	if !last.InProgress {
		return ""
	}
	if g, err := link.ReadGame(last.Puzzle); err != nil || g.Rules.Name() != rules.Name() && !link.ToPuzzle(rules.Home()).Bare() {
		return ""
	}
	return last.Link
}

// Secret reports whether showing the puzzle's solution would spoil an unfinished game.
func (p *Page) Secret(puzzle game.Puzzle) bool {
	if puzzle.Same(p.game.Puzzle) {
		return !puzzle.FreePlay() && p.marks == game.Marks{} && !p.game.Won()
	}
	saved, _ := p.saved(puzzle)
	return saved.InProgress && saved.Marks == game.Marks{}
}

// Reveal marks a puzzle's game as helped, unless its result stands already.
func (p *Page) Reveal(puzzle game.Puzzle) {
	if puzzle.Same(p.game.Puzzle) {
		p.marks.Helped = p.marks.Helped || !p.marks.Finished
		p.keep()
	} else if saved, ok := p.saved(puzzle); ok {
		saved.Marks.Helped = true
		p.store.SaveGame(saved)
	}
}

func (p *Page) entry() browser.Entry {
	note := "played"
	for _, mark := range markNames(&p.marks) {
		if *mark.set {
			note += " " + mark.name
		}
	}
	return browser.Entry{Fragment: p.Fragment(), Note: note}
}

func readNote(note string) (marks game.Marks) {
	for _, mark := range markNames(&marks) {
		*mark.set = strings.Contains(note, mark.name)
	}
	return marks
}

type namedMark struct {
	name string
	set  *bool
}

func markNames(m *game.Marks) []namedMark {
	return []namedMark{{"helped", &m.Helped}, {"replayed", &m.Replayed}, {"finished", &m.Finished}}
}

// keep writes the game to the address, if this page has it, and to the store.
func (p *Page) keep() {
	if _, shown := p.frame.Shown(); shown == p {
		p.frame.Follow(p.entry())
	}
	p.save()
}

// save leaves the moves that are on offer alone, until others are made.
func (p *Page) save() { p.saveAs(cmp.Or(p.resume, p.Fragment())) }

func (p *Page) saveAs(fragment string) {
	if p.game.FreePlay() {
		return
	}
	p.store.SaveGame(store.Game{
		Puzzle:     link.ToPuzzle(p.game.Puzzle).String(),
		Link:       fragment,
		Marks:      p.marks,
		InProgress: !p.marks.Finished && (p.resume != "" || !p.game.Won()) && p.par != unreachable,
		Played:     time.Now(),
	})
}

// recordWin saves the result once the par is known. Opening somebody's finished
// game is no win; going through it is one, marked as replayed.
func (p *Page) recordWin() {
	if !p.game.Won() || p.par < 0 || p.marks.Finished || p.marks.Replayed && !p.moved {
		return
	}
	// Another tab may have had a hint, or won, since this one opened the puzzle.
	if saved, ok := p.saved(p.game.Puzzle); ok {
		if p.marks = p.marks.Or(saved.Marks); p.marks.Finished {
			p.winning = saved.Link
			return
		}
	}
	p.marks.Finished, p.winning = true, fragment(p.game.Made())
	p.saveAs(p.winning)
	p.keep()
	p.store.AddResult(store.Result{
		Puzzle:   link.ToPuzzle(p.game.Puzzle).String(),
		Rules:    p.game.Rules.Name(),
		Level:    game.LevelOf(p.game.Rules, p.par),
		Par:      p.par,
		Moves:    p.game.Step(),
		Helped:   p.marks.Helped,
		Replayed: p.marks.Replayed,
		Daily:    p.daily,
		Finished: time.Now(),
	})
}

// secondTry reports whether the moves made are not those of the result.
func (p *Page) secondTry() bool { return p.winning != "" && p.winning != fragment(p.game.Made()) }
