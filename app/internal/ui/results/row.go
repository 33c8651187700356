package results

import (
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	store "magicboard/app/internal/store/legacy"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// pictureDigits is how much of a relabel string fits in a row's picture.
const pictureDigits = 12

// A gameRow is a won or an unfinished game, ready to draw in any language.
type gameRow struct {
	link, rules string
	picture     string // "" if the link cannot be played
	cols, moves int
	marks       game.Marks
	when        time.Time
	result      *store.Result // nil for an unfinished game
}

func resultRow(r store.Result) gameRow {
	row := rowAt(r.Puzzle)
	row.rules, row.when, row.result = r.Rules, r.Finished, &r
	row.marks = game.Marks{Helped: r.Helped, Replayed: r.Replayed}
	return row
}

func unfinishedRow(g store.Game) gameRow {
	row := rowAt(g.Link)
	row.when, row.marks = g.Played, g.Marks
	return row
}

func rowAt(fragment string) gameRow {
	// With a fault there is still a row; its link leads to the page that names the fault.
	g, err := link.ReadGame(fragment)
	row := gameRow{link: fragment}
	if g.Rules != nil {
		row.rules = g.Rules.Name()
	}
	if err != nil {
		return row
	}
	row.picture, row.moves = g.Position(), g.Step()
	if board, ok := g.Rules.(game.Board); ok {
		row.cols = board.Cols()
	} else {
		row.picture = row.picture[:min(len(row.picture), pictureDigits)]
		row.cols = (len(row.picture) + 1) / 2
	}
	return row
}

// render returns an "a" element that is yet to be given its link.
func (row gameRow) render() *dom.Element {
	return dom.El("a.results-game",
		dom.El("span.results-picture", dom.If(row.picture != "", parts.Mini(row.picture, row.cols))).Decorative(),
		dom.El("span.results-about",
			dom.El("strong").Text(text.PuzzleName(row.rules)),
			dom.El("span").Text(row.score()),
			dom.El("span.note").Text(row.occasion()),
		),
		dom.El("span.results-marks",
			row.outcome(),
			badge(row.result != nil && row.result.Daily != "", "calendar", text.ResultsDaily),
			badge(row.marks.Helped, "hint", text.ResultsHelped),
			badge(row.marks.Replayed, "play", text.ResultsReplayed),
		),
	)
}

func (row gameRow) occasion() string {
	date := row.when.Local().Format(time.DateOnly)
	if row.result == nil {
		return date
	}
	return date + " · " + text.Levels[row.result.Level].String()
}

func (row gameRow) score() string {
	switch {
	case row.result == nil:
		return text.ResultsSoFar.Of(row.moves)
	case row.result.Par == 0:
		return text.MovesCounted.Of(row.result.Moves)
	}
	return text.ResultsScore.Of(row.result.Moves, row.result.Par)
}

func (row gameRow) outcome() dom.Node {
	switch {
	case row.result == nil:
		return dom.El("span.results-continue", dom.Text(text.Continue.String()), parts.Icon("forward"))
	case !row.result.Rated():
		return nil
	}
	return parts.Stars("span.results-stars", game.Stars(row.result.Moves, row.result.Par))
}

func badge(shown bool, icon string, name text.Sentence) dom.Node {
	if !shown {
		return nil
	}
	return dom.El("span.results-badge", parts.Icon(icon)).Text(name.String())
}
