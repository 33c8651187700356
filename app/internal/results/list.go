package results

import (
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

// A List is one page of some attempts.
type List struct {
	Rows        []Row
	Page, Pages int // Page counts from 0
}

// listOf takes the last page for one that is past the end.
func listOf(all []*attempt.Saved, page, perPage int, zone *time.Location) List {
	l := List{Pages: (len(all) + perPage - 1) / perPage}
	l.Page = max(0, min(page, l.Pages-1))
	for _, a := range all[l.Page*perPage : min(len(all), (l.Page+1)*perPage)] {
		l.Rows = append(l.Rows, rowOf(a, zone))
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
	Cols    int
}

// pictureDigits is how much of a relabel string fits in a picture.
const pictureDigits = 12

func rowOf(a *attempt.Saved, zone *time.Location) Row {
	row := Row{Saved: *a, Date: game.DateOf(a.Time.In(zone)), Moves: store.MoveCount(*a)}
	row.Level, row.HasLevel = levelOf(a)
	switch {
	case rated(a):
		row.Stars = game.Stars(row.Moves, a.Par)
	case a.Outcome == attempt.Replay:
		row.Mark = attempt.Replay
	case a.Outcome == attempt.Helped, a.Helped:
		row.Mark = attempt.Helped
	}
	opened, err := a.Open()
	if err != nil {
		return row
	}
	g := opened.Game
	row.Rules, row.Picture = g.Rules.Name(), g.Position()
	if a.Finished() {
		row.Picture = g.Start
	}
	if board, ok := g.Rules.(game.Board); ok {
		row.Cols = board.Cols()
	} else {
		row.Picture = row.Picture[:min(len(row.Picture), pictureDigits)]
		row.Cols = (len(row.Picture) + 1) / 2
	}
	return row
}
