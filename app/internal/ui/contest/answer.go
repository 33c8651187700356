package contest

import (
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const (
	answerID  = "contest-answer"
	plainText = "text/plain"
)

type answerView struct {
	preview   string
	cut       bool
	copier    parts.Copier
	largeCopy *text.Sentence // how it went
}

func (p *Page) previewAnswer() {
	p.preview, p.cut = "", false
	switch {
	case p.answer == nil:
	case len(p.answer.Text) <= maxEditable:
		p.preview = string(p.answer.Text)
	default:
		p.preview, _ = desk.Preview(p.answer.Text, previewLines, previewSize)
		p.cut = true
	}
}

func (p *Page) answerCard() dom.Node {
	ready := p.answer != nil && !p.answerStale && p.answer.Cases.Total > 0
	copyButton := parts.Button("copy", text.ContestCopy.String(), parts.When(ready, p.copyAnswer))
	return dom.El("section.card.contest-box",
		dom.El("div.contest-head",
			dom.El("h2").ID(answerID+"-title").Text(text.ContestAnswer.String()),
			copyButton.Class("primary", ready),
			parts.Button("download", text.ContestDownload.String(), parts.When(ready, p.downloadAnswer)),
		),
		dom.El("textarea.code").ID(answerID).Value(p.preview).Flag("readonly", true).
			Attr("placeholder", text.ContestAnswerHint.String()).
			Attr("aria-labelledby", answerID+"-title").Attr("aria-describedby", answerID+"-remarks"),
		dom.El("div.contest-remarks", p.answerNote()).ID(answerID+"-remarks"),
		p.copier.Render(),
	)
}

func (p *Page) answerNote() dom.Node {
	if p.answer == nil || p.answer.Cases.Total == 0 {
		return nil
	}
	note := dom.Group{parts.Note(p.answerCount()).Class("contest-partial", p.answer.Fault != nil)}
	if p.cut {
		note = append(note, parts.Note(text.ContestAnswerCut.String()))
	}
	if p.largeCopy != nil {
		note = append(note, dom.El("p.contest-copied").Text(p.largeCopy.String()))
	}
	return note
}

func (p *Page) answerCount() string {
	if p.answer.Fault != nil {
		return text.ContestAnsweredSome.Of(p.answer.Cases.Total)
	}
	return text.ContestAnswered.Of(p.answer.Cases.Total)
}

func (p *Page) copyAnswer() {
	if !p.cut {
		p.copier.Copy(p.preview)
		return
	}
	// A Copier that is refused would put megabytes in the page, to be copied by hand.
	browser.Copy(string(p.answer.Text), func(ok bool) {
		if p.largeCopy = &text.Copied; !ok {
			p.largeCopy = &text.ContestCopyRefused
		}
		p.announce(p.largeCopy.String())
	})
}

func (p *Page) forgetCopy() {
	p.copier.Reset()
	p.largeCopy = nil
}

// downloadAnswer names the file as judges do: NAME.out for NAME.in.
func (p *Page) downloadAnswer() {
	name, isInput := strings.CutSuffix(p.input.name, ".in")
	if !isInput || name == "" {
		name = string(p.answer.Format)
	}
	browser.Download(name+".out", plainText, p.answer.Text)
}
