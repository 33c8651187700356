package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

const (
	answerID  = "contest-answer"
	plainText = "text/plain"
)

type answerCard struct {
	to                  *Page
	shown               string
	cases               int
	cut, partial, stale bool
	copied              dom.Node
	largeCopy           text.Sentence
}

func (p *Page) answerCard() dom.Node {
	v := answerCard{to: p, stale: p.state.AnswerStale, copied: p.answerCopier.Render(), largeCopy: p.largeCopy}
	if a := p.state.Answer; a != nil {
		v.shown, v.cases, v.cut, v.partial = a.Shown, a.Cases.Total, a.Cut(), a.Fault != nil
	}
	return dom.Component(v)
}

func (v answerCard) Render() *dom.Element {
	ready := v.cases > 0 && !v.stale
	return dom.El("section.card.contest-box",
		dom.El("div.contest-head",
			dom.El("h2").ID(answerID+"-title").Text(text.ContestAnswer.String()),
			parts.Button("copy", text.ContestCopy.String(), parts.When(ready, v.to.copyAnswer)).Class("primary", ready),
			parts.Button("download", text.ContestDownload.String(), parts.When(ready, v.to.downloadAnswer)),
		),
		dom.El("textarea.code").ID(answerID).Value(v.shown).Flag("readonly", true).
			Attr("placeholder", text.ContestAnswerHint.String()).
			Attr("aria-labelledby", answerID+"-title").Attr("aria-describedby", answerID+"-remarks"),
		dom.El("div.contest-remarks", v.notes()).ID(answerID+"-remarks"),
		v.copied,
	)
}

func (v answerCard) notes() dom.Node {
	if v.cases == 0 {
		return nil
	}
	count := text.ContestAnswered
	if v.partial {
		count = text.ContestAnsweredSome
	}
	notes := dom.Group{parts.Note(count.Of(v.cases)).Class("contest-partial", v.partial), dom.If(v.cut, parts.Note(text.ContestAnswerCut.String()))}
	if v.largeCopy != 0 {
		notes = append(notes, dom.El("p.contest-copied").Text(v.largeCopy.String()))
	}
	return notes
}

func (p *Page) copyAnswer() {
	answer := p.state.Answer
	if !answer.Cut() {
		p.answerCopier.Copy(answer.Shown)
		return
	}
	// A Copier that is refused would put megabytes in the page, to be copied by hand.
	browser.Copy(dom.Context, string(answer.Text), func(ok bool) {
		if p.largeCopy = text.Copied; !ok {
			p.largeCopy = text.ContestCopyRefused
		}
		p.announce(p.largeCopy.String())
	})
}

func (p *Page) downloadAnswer() {
	browser.Download(p.state.AnswerName(), plainText, p.state.Answer.Text)
}
