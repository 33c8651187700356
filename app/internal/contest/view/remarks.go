package view

import (
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/judge"
)

// remarks are what the judge has to say of one text.
type remarks struct {
	fault *contest.Fault
	notes []judge.Note
}

func (r remarks) render() dom.Node {
	return dom.Group{r.faultWithPlace(), dom.Each(r.notes, func(_ int, n judge.Note) dom.Node {
		return parts.Note(text.JudgeNote(n))
	})}
}

func (r remarks) faultWithPlace() dom.Node {
	f := r.fault
	if f == nil {
		return nil
	}
	place := dom.El("p.contest-place.code",
		dom.El("span").Text(text.Number(f.Line)),
		dom.El("code", dom.Text(f.Before), dom.El("mark").Text(f.At), dom.Text(f.After)),
	).Decorative()
	return dom.El("div.contest-fault", parts.Fault(text.Fault(f.Err)), dom.If(f.Line > 0, place))
}
