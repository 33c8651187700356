package play

import (
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// mostSymbols keeps a shared result to a few lines.
const mostSymbols, symbolsPerLine = 40, 10

func (p *Page) puzzleURL() string { return browser.URL(link.ToPuzzle(p.game.Puzzle).String()) }

func (p *Page) shareCard() dom.Node {
	result := p.result()
	return parts.Card(text.ShareTitle.String(),
		dom.If(result != "", dom.El("p.result").ID("result").Text(result)),
		parts.Row(
			dom.If(result != "", parts.Button("copy", text.CopyResult.String(), func() { p.copier.Copy(result + "\n" + p.puzzleURL()) })),
			parts.Button("link", text.CopyLink.String(), func() { p.copier.Copy(p.puzzleURL()) }),
			parts.Button("", text.CopyWithMoves.String(), parts.When(p.canUndo(), p.copyWithMoves)),
			dom.If(browser.CanShare(), parts.Button("share", text.Share.String(), func() { p.share(result) })),
		),
		p.copier.Render(),
	)
}

func (p *Page) copyWithMoves() {
	address, whole := link.ToGame(p.game.Made())
	if !whole {
		p.frame.Alert(func() string { return text.TooManyMoves.Of(link.MaxLength) })
		return
	}
	p.copier.Copy(browser.URL(address.String()))
}

func (p *Page) share(result string) {
	words := result
	if words == "" {
		words = text.Challenge.String()
	}
	url := p.puzzleURL()
	browser.Share(words, url, func() { p.copier.Copy(words + "\n" + url) })
}

// result words a win without giving a move away. It is "" until every mark is known.
func (p *Page) result() string {
	if !p.game.Won() || p.par < 0 || p.watched && p.secondTry() {
		return ""
	}
	title := text.AppName.String() + " · " + text.PuzzleName(p.game.Rules.Name())
	if p.daily != "" {
		title += " · " + text.DailyOf.With(p.daily)
	}
	var symbols strings.Builder
	for i := range min(p.game.Step(), mostSymbols) {
		grade, known := p.grade(i)
		if !known {
			return ""
		}
		if i%symbolsPerLine == 0 {
			symbols.WriteByte('\n')
		}
		symbols.WriteString(grade.Symbol())
	}
	if p.game.Step() > mostSymbols {
		symbols.WriteString("…")
	}
	return title + "\n" + p.tally() + symbols.String()
}
