package contest

import (
	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/judge"
)

// verdictLooks is indexed by judge.Verdict.
var verdictLooks = [judge.LeftOver + 1]struct{ name, icon string }{
	judge.Right:      {"right", "check"},
	judge.WhiteSpace: {"white-space", "exchange"},
	judge.Wrong:      {"wrong", "close"},
	judge.Missing:    {"missing", "close"},
	judge.LeftOver:   {"left-over", "plus"},
}

func verdictBadge(v judge.Verdict, words string) dom.Node {
	look := verdictLooks[v]
	return dom.If(v != 0, dom.El("span.contest-badge", parts.Icon(look.icon), dom.Text(words)).Attr("data-verdict", look.name))
}

// cutShort reports whether a fault in either text left cases unjudged.
func (p *Page) cutShort() bool { return p.check.Fault != nil || p.answer.Fault != nil }

func (p *Page) accepted() bool { return p.check.NotRight.Total == 0 && !p.cutShort() }

func (p *Page) summary() string {
	right, judged := p.check.Verdicts[judge.Right], p.check.Judged()
	switch {
	case p.accepted():
		return text.ContestAllRight.Of(right)
	case p.cutShort():
		return text.ContestRightSoFar.Of(right, judged)
	case right == judged:
		return text.ContestTooMuch.String()
	}
	return text.ContestSomeRight.Of(right, judged)
}

// overview draws the verdict on the whole output.
func (p *Page) overview() dom.Node {
	if p.check == nil {
		return nil
	}
	return dom.El("div.contest-overview",
		dom.El("div.row",
			dom.El("p.contest-summary").ID("contest-summary").Text(p.summary()).Bool("data-accepted", p.accepted()),
			p.tally(),
		),
		p.commonMistakes(),
	)
}

func (p *Page) tally() dom.Node {
	var badges dom.Group
	for v := judge.WhiteSpace; v <= judge.LeftOver; v++ {
		if count := p.check.Verdicts[v]; count > 0 {
			badges = append(badges, verdictBadge(v, text.Labelled.With(text.JudgeVerdict(v), text.Number(count))))
		}
	}
	return badges
}

// commonMistakes says how much each mistake explains, which one case cannot.
func (p *Page) commonMistakes() dom.Node {
	wrong := p.check.Verdicts[judge.Wrong]
	var shown dom.Group
	for _, blame := range p.check.Causes {
		if blame.Cases > 1 {
			shown = append(shown, commonMistake(blame, wrong, p.answer.Format))
		}
	}
	return shown
}

func commonMistake(blame desk.Blame, wrong int, format judge.Format) dom.Node {
	share := text.ContestExplains.Of(blame.Cases, wrong)
	rare := 4*blame.Cases < wrong
	if rare {
		share = text.ContestThen.With(share, text.ContestMaybeLuck.String())
	}
	return mistake(blame.Cause, format, nil, parts.Note(share)).Class("rare", rare)
}

func mistake(cause judge.Cause, format judge.Format, above, below dom.Node) *dom.Element {
	what, remedy := text.JudgeMistake(cause, format)
	return dom.El("div.contest-mistake", parts.Icon("hint"), dom.El("div",
		above,
		dom.El("p", dom.El("strong").Text(what.String()), dom.Text(text.ContestThen.With("", remedy.String()))),
		below,
	))
}
