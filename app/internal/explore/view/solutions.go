package view

import (
	"strconv"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/picture"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

type solutionsView struct {
	setting
	view explore.Solutions
}

func (c solutionsView) Render() *dom.Element {
	s, lead := c.view, text.ExploreSolutionsLead.String()
	puzzle := dom.Component(boardCard{c.setting, s.Board, nil})
	if s.Braid == nil {
		return c.article(explore.SolutionsKind, lead, dom.Group{nil, c.curtain(&s.Subject), puzzle})
	}
	return c.article(explore.SolutionsKind, lead, dom.Component(graphCard(c)), dom.Component(wordsCard(c)), puzzle)
}

type graphCard solutionsView

func (c graphCard) Render() *dom.Element {
	s := c.view
	count := text.ExploreSolutionCount.With(bigNumber(s.All.Count()), text.Number(s.Par))
	partings, meetings := s.Braid.Junctions()
	return panel(count,
		parts.Row(
			legend("part", text.ExplorePart.String()),
			legend("meet", text.ExploreMeet.String()),
			legend("solution", text.ExploreSolution.Of(s.Chosen+1))),
		dom.If(s.Partial(), parts.Note(text.ExploreBraidOfPage.String())),
		dom.Component(graph{s.Board, s.Braid, s.Word()}),
		dom.If(partings > 0, parts.Note(text.ExploreBraid.Of(partings, meetings))),
		parts.Row(c.saveButton(text.ExploreSaveGraph, func() { saveDrawing("solutions-"+ends(s.Board), picture.Solutions(s, count)) })),
	).ID(c.to.idOf("solutions"))
}

// A wordsCard is a page of the list of solutions.
type wordsCard solutionsView

func (c wordsCard) Render() *dom.Element {
	s, words := c.view, dom.El("div.explore-words")
	for i, end := explore.OnPage(s.Page(), s.Listed); i < end; i++ {
		entry := dom.El("button", dom.El("small").Text(strconv.Itoa(i+1)+" "), wordCode(s.All.Word(i)))
		words.Add(parts.Clickable(entry, func() { c.choose(i) }).Bool("aria-pressed", i == s.Chosen))
	}
	watch, _ := link.ToGame(s.Played())
	save := func() { saveDrawing("solution-"+strconv.Itoa(s.Chosen+1)+"-"+ends(s.Board), picture.Strip(s)) }
	return dom.El("div.card",
		words,
		parts.Pager(s.Page(), explore.PageCount(s.Listed), func(page int) { c.choose(page * explore.PageSize) }),
		dom.If(s.All.Count() > explore.MostSolutionsListed, parts.Note(text.ExploreListCut.Of(explore.MostSolutionsListed))),
		parts.Row(c.linkTo(watch.String(), "play", text.ExploreWatch.String()), c.saveButton(text.ExploreSaveStrip, save)),
	)
}

func (c wordsCard) choose(solution int) {
	s := c.view.Choose(solution)
	c.to.say(s, text.Labelled.With(text.ExploreSolution.Of(solution+1), s.Word()))
}
