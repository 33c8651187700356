package view

import (
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/results"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// listView is the card of results, or that of unfinished attempts.
type listView struct {
	results.List
	finished bool
	to       *Page
}

func (v listView) Render() *dom.Element {
	id, title := "results-unfinished", text.ResultsUnfinished
	if v.finished {
		id, title = "results-recent", text.ResultsRecent
	}
	if v.Pages == 0 {
		return parts.Card(title.String(), parts.Note(text.ResultsNone.String())).ID(id)
	}
	return parts.Card(title.String(),
		dom.El("ul.results-games", dom.Each(v.Rows, func(_ int, row results.Row) dom.Node {
			return dom.Component(rowView{row, v.to.frame})
		})),
		parts.Pager(v.Page, v.Pages, v.turn),
	).ID(id)
}

func (v listView) turn(page int) {
	v.to.change(func(s *results.State) {
		if v.finished {
			s.ResultsPage = page
		} else {
			s.UnfinishedPage = page
		}
	})
}

type rowView struct {
	results.Row
	frame *frame.Frame
}

func (v rowView) Render() *dom.Element {
	return dom.El("li", v.frame.Resume(dom.El("a.results-game",
		dom.El("span.results-picture", dom.If(v.Picture != "", parts.Mini(v.Picture, v.Cols))).Decorative(),
		dom.El("span.results-about",
			dom.El("strong").Text(text.PuzzleName(v.Rules)),
			dom.El("span").Text(score(v.Row)),
			dom.El("span.note").Text(occasion(v.Row)),
		),
		dom.El("span.results-marks",
			dom.If(!v.Saved.Finished(), dom.El("span.results-continue", dom.Text(text.Continue.String()), parts.Icon("forward"))),
			dom.If(v.Stars > 0, parts.Stars("span.results-stars", v.Stars)),
			badge(v.Saved.Daily != 0 && !v.Saved.Late, "calendar", text.ResultsDaily),
			badge(v.Saved.Late, "calendar", text.ResultsLate),
			badge(v.Mark == attempt.Helped, "hint", text.ResultsHelped),
			badge(v.Mark == attempt.Replay, "play", text.ResultsReplayed),
		),
	), v.Saved))
}

func score(row results.Row) string {
	if !row.Saved.Finished() {
		return text.ResultsSoFar.Of(row.Moves)
	}
	words := text.MovesCounted.Of(row.Moves)
	if row.Saved.Par > 0 {
		words = text.ResultsScore.Of(row.Moves, row.Saved.Par)
	}
	// Version 1 did not count them.
	if row.Saved.Tried > 0 && row.Saved.Origin != attempt.FromVersion1 {
		words += " · " + text.ResultsTried.Of(row.Saved.Tried)
	}
	return words
}

func occasion(row results.Row) string {
	if !row.HasLevel {
		return row.Date.String()
	}
	return row.Date.String() + " · " + text.Levels[row.Level].String()
}

func badge(shown bool, icon string, name text.Sentence) dom.Node {
	return dom.If(shown, dom.El("span.results-badge", parts.Icon(icon)).Text(name.String()))
}
