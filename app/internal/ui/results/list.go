package results

import (
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/parts"
)

// A gameList shows a page of games at a time, and reads only those games' links.
type gameList struct {
	perPage int
	row     func(i int) gameRow

	count, page int
	rows        []gameRow
}

func (l *gameList) pages() int { return (l.count + l.perPage - 1) / l.perPage }

// reset stays on the same page if it can.
func (l *gameList) reset(count int) {
	l.count = count
	l.turn(max(0, min(l.page, l.pages()-1)))
}

func (l *gameList) turn(page int) {
	l.page, l.rows = page, nil
	for i := page * l.perPage; i < min(l.count, (page+1)*l.perPage); i++ {
		l.rows = append(l.rows, l.row(i))
	}
}

func (l *gameList) render(f *frame.Frame) dom.Node {
	if l.count == 0 {
		return parts.Note(text.ResultsNone.String())
	}
	return dom.Group{
		dom.El("ul.results-games", dom.Each(l.rows, func(_ int, row gameRow) dom.Node {
			return dom.El("li", f.Link(row.render(), row.link))
		})),
		parts.Pager(l.page, l.pages(), l.turn),
	}
}
