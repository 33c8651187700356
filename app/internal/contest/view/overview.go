package view

import (
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/app/internal/ui/old/stage"
	"magicboard/solver/judge"
)

// verdictIcons is indexed by judge.Verdict.
var verdictIcons = [judge.LeftOver + 1]string{
	judge.Right:      "check",
	judge.WhiteSpace: "exchange",
	judge.Wrong:      "close",
	judge.Missing:    "close",
	judge.LeftOver:   "plus",
}

func verdictBadge(v judge.Verdict, words string) dom.Node {
	return dom.If(v != 0, dom.El("span.contest-badge", parts.Icon(verdictIcons[v]), dom.Text(words)).Attr("data-verdict", v.String()))
}

// An overview is the verdict on a whole output, and its causes.
type overview struct {
	to                 *Page
	verdicts           [judge.LeftOver + 1]int
	judged             int
	findings           []judge.Finding
	accepted, cutShort bool
}

func (p *Page) overview() overview {
	s := &p.state
	return overview{p, s.Check.Verdicts, s.Check.Judged(), s.Check.Findings, s.Accepted(), s.CutShort()}
}

func (v overview) summary() string {
	switch right := v.verdicts[judge.Right]; {
	case v.accepted:
		return text.ContestAllRight.Of(right)
	case v.cutShort:
		return text.ContestRightSoFar.Of(right, v.judged)
	case right == v.judged:
		return text.ContestTooMuch.String()
	default:
		return text.ContestSomeRight.Of(right, v.judged)
	}
}

func (v overview) Render() *dom.Element {
	top := dom.El("div.row", dom.El("p.contest-summary").ID("contest-summary").Text(v.summary()).Bool("data-accepted", v.accepted))
	for verdict := judge.WhiteSpace; verdict <= judge.LeftOver; verdict++ {
		if count := v.verdicts[verdict]; count > 0 {
			top.Add(verdictBadge(verdict, text.Labelled.With(text.JudgeVerdict(verdict), text.Number(count))))
		}
	}
	var spacing dom.Node
	if v.verdicts[judge.WhiteSpace] > 0 {
		spacing = v.to.editorialLink("white-space")
	}
	return dom.El("div.contest-overview", top, spacing, dom.Each(v.findings, v.finding))
}

func (v overview) finding(_ int, f judge.Finding) dom.Node {
	label := text.JudgeCause
	if f.Guess {
		label = text.JudgeGuess
	}
	return dom.El("div.contest-mistake", parts.Icon("hint"), dom.El("div",
		parts.Note(text.Labelled.With(label.String(), text.ContestExplains.Of(f.Cases))),
		dom.El("p", dom.El("strong").Text(text.Judge(f.Mistake())), dom.Text(text.ContestThen.With("", text.Judge(f.Remedy())))),
		dom.Each(f.Moves, otherMove),
		v.to.editorialLink(f.Cause.String()),
	)).Class("guess", f.Guess).Attr("data-cause", f.Cause.String())
}

// otherMove draws a move as the program has it, beside the judge's.
func otherMove(_ int, m judge.OtherMove) dom.Node {
	drawn := func(after string) dom.Node {
		return dom.El("div.contest-move", stage.Picture(m.Solved, after, m.Cols), parts.Mini(after, m.Cols))
	}
	return dom.El("div.contest-evidence", dom.El("dl.contest-boards",
		entry(text.ContestSolved.String(), parts.Mini(m.Solved, m.Cols)),
		entry(text.JudgeYourMove.With(m.Name), drawn(m.Yours)),
		entry(text.JudgeJudgesMove.With(m.Name), drawn(m.Judges)),
	))
}

func (p *Page) editorialLink(section string) dom.Node {
	address := link.Address{Page: link.Learn}.With("lesson", "programmers").With("section", section)
	return p.frame.Link(dom.El("a.contest-more").Text(text.ContestReadMore.String()), address.String())
}
