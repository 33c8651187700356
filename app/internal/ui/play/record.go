package play

import (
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
	moved   bool
}

// recall works out the record of a game that has just been opened.
// The note is that of its history entry, if it has been here before.
func (p *Page) recall(g game.Game, note string) record {
	r := record{marks: readNote(note), daily: game.DailyDate(g.Puzzle, time.Now())}
	if g.FreePlay() {
		r.marks.Replayed = note == "" && len(g.Line()) > 0 || r.marks.Replayed
		if last, ok := p.store.LastGame(link.PageOf(g.Rules)); ok && last.InProgress && len(g.Line()) == 0 {
			r.resume = last.Link
		}
		return r
	}
	saved, found := p.store.Game(link.ToPuzzle(g.Puzzle).String())
	own := found && saved.Link == fragment(g)
	if saved.Marks.Finished {
		r.marks, r.winning = saved.Marks, saved.Link
		return r
	}
	r.marks = r.marks.Or(saved.Marks)
	if len(g.Line()) > 0 && note == "" && !own {
		r.marks.Replayed = true
	}
	if len(g.Line()) == 0 && found && !own && saved.InProgress {
		r.resume = saved.Link
	}
	return r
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

func (p *Page) save() {
	if !p.marks.Finished {
		p.saveAs(p.Fragment())
	}
}

func (p *Page) saveAs(fragment string) {
	if p.game.FreePlay() {
		return
	}
	p.store.SaveGame(store.Game{
		Puzzle:     link.ToPuzzle(p.game.Puzzle).String(),
		Link:       fragment,
		Marks:      p.marks,
		InProgress: !p.marks.Finished && !p.game.Won() && p.par != unreachable,
		Played:     time.Now(),
	})
}

// recordWin saves the result once the par is known. Merely opening somebody's
// finished game is no win.
func (p *Page) recordWin() {
	if !p.game.Won() || p.par < 0 || p.marks.Finished || p.marks.Replayed && !p.moved {
		return
	}
	// Another tab may have had a hint, or won, since this one opened the puzzle.
	if saved, ok := p.store.Game(link.ToPuzzle(p.game.Puzzle).String()); ok {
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
