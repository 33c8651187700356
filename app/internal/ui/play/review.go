package play

import (
	"strconv"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const movesPerPage = 48

// followLine turns to the page that has the last move made.
func (p *Page) followLine() { p.linePage = max(p.game.Step()-1, 0) / movesPerPage }

// lineCard lists the moves: plainly during play, and graded in a review.
func (p *Page) lineCard() dom.Node {
	line := p.game.Line()
	title, draw, footer := text.YourMoves, p.plainMove, p.playFooter
	if p.reviewing {
		title, draw, footer = text.Review, p.gradedMove, p.reviewFooter
	}
	list := dom.El("ol.line").Class("graded", p.reviewing)
	for i := p.linePage * movesPerPage; i < min((p.linePage+1)*movesPerPage, len(line)); i++ {
		list.Add(dom.El("li", draw(i)).Class("undone", i >= p.game.Step()))
	}
	return parts.Card(title.String(),
		dom.If(p.reviewing, dom.El("p").Text(p.reviewSummary())),
		dom.If(len(line) > 0, list),
		parts.Pager(p.linePage, (len(line)+movesPerPage-1)/movesPerPage, func(page int) { p.linePage = page }),
		footer(),
	).ID("line").Int("tabindex", -1)
}

func (p *Page) moveLabel(i int) string {
	return text.Labelled.With(strconv.Itoa(i+1), text.MoveName(p.game.Line()[i]))
}

func (p *Page) plainMove(i int) dom.Node {
	return parts.Clickable(parts.Pictured("button.chip", p.moveLabel(i), p.stage.Chip(p.game.Line()[i])), func() { p.seek(i + 1) }).
		Flag("aria-current", i == p.game.Step()-1)
}

func (p *Page) playFooter() dom.Node {
	reviewable := len(p.game.Line()) > 0 && p.par != unreachable
	label := text.ReviewNow
	if p.Secret(p.game.Puzzle) {
		label = text.ReviewAsHint
	}
	return dom.Group{
		parts.Note(p.stage.Controls()),
		parts.Note(p.shortcutHelp()).Class("with-keyboard", true),
		dom.If(reviewable, parts.Row(parts.Button("", label.String(), p.review))),
	}
}

// review opens the review and goes to it. Before the goal is reached, that is help.
func (p *Page) review() {
	if !p.reviewing {
		p.reviewing = true
		p.askForHelp()
	}
	dom.AfterDraw(func() {
		browser.Reveal("line")
		browser.Focus("line")
	})
}

func (p *Page) gradedMove(i int) dom.Node {
	grade, known := p.grade(i)
	mark, words := "…", text.NotGraded.String()
	var better dom.Node
	switch {
	case !known:
	case grade.Wasted == 0:
		mark, words = "✓", text.BestMove.String()
	case grade.Better == "":
		mark, words = "+"+strconv.Itoa(grade.Wasted), text.WastedAtGoal.Of(grade.Wasted)
	default:
		mark, words = "+"+strconv.Itoa(grade.Wasted), text.Wasted.With(text.Number(grade.Wasted), text.MoveName(grade.Better))
		better = dom.El("span.better", dom.Text(text.Better.String()+" "), p.stage.Chip(grade.Better))
	}
	label := text.RetryFrom.With(p.moveLabel(i), words)
	chip := parts.Pictured("button.chip", label, dom.El("span.made", p.stage.Chip(p.game.Line()[i])), dom.El("span.mark").Text(mark), better)
	if known {
		chip.Int("data-wasted", grade.Wasted)
	}
	return parts.Clickable(chip, func() {
		p.seek(i)
		browser.Reveal("stage")
	}).Attr("title", label)
}

func (p *Page) reviewSummary() string {
	if !p.reviewing {
		return ""
	}
	moves := len(p.game.Line())
	left := p.adviceAt(moves).distance
	switch {
	case left < 0 || p.par < 0:
		return text.NotGraded.String()
	case left > 0:
		return text.EndsShort.Of(left)
	case moves == p.par:
		return text.NoneWasted.String()
	}
	return text.SomeWasted.Of(moves - p.par)
}

func (p *Page) reviewFooter() dom.Node {
	return parts.Row(
		dom.If(p.coach.stopped, parts.Button("", text.GradeAll.String(), p.resumeSearch)),
		dom.If(p.par > 0 && len(p.game.Line()) != p.par, parts.Button("play", text.WatchShortest.String(), p.watchShortest)),
		dom.If(!p.game.Rules.Slow(), p.exploreLink()),
	)
}

// watchShortest solves from the start, in a new history entry so that Back
// returns to the player's own moves.
func (p *Page) watchShortest() {
	p.start(game.New(p.game.Puzzle), p.par)
	p.solve()
}

func (p *Page) exploreLink() dom.Node {
	address, _ := link.ToGame(p.game.Seek(len(p.game.Line())))
	label, view := text.SeeOnMap, "map"
	if address.Page == link.Relabel {
		label, view = text.SeeWhy, "pairs"
	}
	address.Page = link.Explore
	return p.frame.Link(dom.El("a.button", parts.Icon("map"), dom.Text(label.String())), address.With("view", view).String())
}
