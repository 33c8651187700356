package view

import (
	"strings"

	"magicboard/app/internal/learn"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/frame"
	"magicboard/app/internal/ui/old/parts"
)

// summary draws the whole method on one screen.
type summary struct {
	from  *learn.Lesson // the lesson to go back to, if any
	frame *frame.Frame
}

func (v summary) Render() *dom.Element {
	head := dom.El("div.lesson-head", backToList(v.frame), dom.El("h1").Text(text.SummaryShort.String()))
	if v.from != nil {
		head.Add(v.frame.Link(dom.El("a.button.primary").Text(text.SummaryBack.String()), address(v.from.Name)))
	}
	return dom.El("div.method",
		head,
		dom.El("p").Text(text.SummaryLead.String()),
		dom.El("p.method-word", dom.Text(text.SummaryFlip.String()+" "), dom.El("b").Text(learn.FlipWord)),
		dom.Each(learn.Summary, func(_ int, stage learn.Stage) dom.Node {
			return dom.El("section", dom.El("h2").Text(stage.Title.String()), dom.Each(stage.Rules, rule))
		}),
	)
}

func rule(_ int, r learn.Rule) dom.Node {
	picked := r.Picked()
	example := dom.El("span.mini", dom.Each([]byte(r.Example), func(_ int, tile byte) dom.Node {
		return parts.Tile("span", tile).Class("unpicked", strings.IndexByte(picked, tile) < 0)
	})).Var("cols", 4).Role("img").Label(parts.Spoken(r.Example, 4))
	return dom.El("p", dom.El("span").Text(r.Words.String()), example)
}
