package results

import (
	"slices"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
)

// A List is one page of some attempts.
type List struct {
	Rows        []Row
	Page, Pages int // Page counts from 0
}

// list takes the last page for one that is past the end.
func (s State) list(all []*attempt.Saved, page, perPage int) List {
	l := List{Pages: (len(all) + perPage - 1) / perPage}
	l.Page = max(0, min(page, l.Pages-1))
	first := l.Page * perPage
	for _, a := range all[first:min(len(all), first+perPage)] {
		l.Rows = append(l.Rows, rowOf(a, game.DateOf(s.InZone(a.Time))))
	}
	return l
}

// A Row is a result or an unfinished attempt.
type Row struct {
	Saved attempt.Saved
	Date  game.Date // when it was finished or last played, in the player's zone
	Moves int
	Stars int             // 0 unless it is rated
	Mark  attempt.Outcome // Helped, Replay or ""

	Level    game.Level
	HasLevel bool

	// These are empty if the attempt cannot be played; its link leads to the page that says why.
	Rules   string
	Picture string // a result's start, or the position reached
	Goal    string // only of a puzzle that has columns of its own
	Cols    int
}

// pictureDigits is how much of a string fits in a picture.
const pictureDigits = 12

func rowOf(a *attempt.Saved, date game.Date) Row {
	row := Row{Saved: *a, Date: date, Moves: a.Made()}
	level := slices.Index(game.LevelNames[:], a.Level)
	row.Level, row.HasLevel = game.Level(level), level >= 0
	switch {
	case rated(a):
		row.Stars = game.Stars(row.Moves, a.Par)
	case a.Outcome == attempt.Replay:
		row.Mark = attempt.Replay
	case a.Outcome == attempt.Helped, a.Helped:
		row.Mark = attempt.Helped
	}
	if opened, err := a.Open(); err == nil {
		row.depict(opened.Game)
	}
	return row
}

func (r *Row) depict(g game.Game) {
	r.Rules, r.Picture = g.Rules.Name(), g.Position()
	if r.Saved.Finished() {
		r.Picture = g.Start
	}
	r.Cols = g.Rules.Columns(r.Picture)
	if r.Cols > 0 {
		r.Goal = g.Goal
		return
	}
	r.Picture = r.Picture[:min(len(r.Picture), pictureDigits)]
	r.Cols = (len(r.Picture) + 1) / 2
}
