package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/picture"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

type solutionsView struct {
	app.Compo
	Setting
	View explore.Solutions
}

func (c *solutionsView) Render() app.UI {
	s, lead := c.View, text.ExploreSolutionsLead.String()
	puzzle := &boardCard{Setting: c.Setting, Board: s.Board}
	if s.Braid == nil {
		return c.article(explore.SolutionsKind, lead, []app.UI{c.curtain(&s.Subject), puzzle}, nil)
	}
	return c.article(explore.SolutionsKind, lead, []app.UI{c.graphCard()}, []app.UI{c.wordsCard(), puzzle})
}

func (c *solutionsView) graphCard() app.UI {
	s := c.View
	count := text.ExploreSolutionCount.With(bigNumber(s.All.Count()), text.Number(s.Par))
	partings, meetings := s.Braid.Junctions()
	save := func() { saveDrawing("solutions-"+ends(s.Board), picture.Solutions(s, count)) }
	return panel(count,
		// A frame may have no room for the puzzle's own card.
		app.If(c.place == alone, startAndGoal(s.Board)),
		ui.Row(
			legend("part", text.ExplorePart.String()),
			legend("meet", text.ExploreMeet.String()),
			legend("solution", text.ExploreSolution.Of(s.Chosen+1)),
		),
		ui.If(s.Partial(), ui.Note(text.ExploreBraidOfPage.String())),
		&graph{Board: s.Board, Braid: s.Braid, Word: s.Word()},
		ui.If(partings > 0, ui.Note(text.ExploreBraid.Of(partings, meetings))),
		ui.Row(c.saveButton(text.ExploreSaveGraph, save)),
	).ID(c.idOf("solutions"))
}

// wordsCard is a page of the list of solutions.
func (c *solutionsView) wordsCard() app.UI {
	s := c.View
	var words []app.UI
	first, end := explore.OnPage(s.Page(), s.Listed)
	for i := first; i < end; i++ {
		words = append(words, c.word(i))
	}
	watch, _ := link.ToGame(s.Played())
	save := func() { saveDrawing("solution-"+strconv.Itoa(s.Chosen+1)+"-"+ends(s.Board), picture.Strip(s)) }
	return app.Div().Class("card").Body(
		app.Div().Class("explore-words").Body(words...),
		&ui.Pager{Page: s.Page(), Pages: explore.PageCount(s.Listed), OnTurn: func(page int) { c.choose(page * explore.PageSize) }},
		ui.If(s.All.Count() > explore.MostSolutionsListed, ui.Note(text.ExploreListCut.Of(explore.MostSolutionsListed))),
		ui.Row(c.linkTo(watch.String(), "play", text.ExploreWatch.String()), c.saveButton(text.ExploreSaveStrip, save)),
	)
}

func (c *solutionsView) word(i int) app.UI {
	choose := func(app.Context, app.Event) { c.choose(i) }
	return app.Button().Type("button").Aria("pressed", i == c.View.Chosen).OnClick(choose, i).Body(
		app.Small().Text(strconv.Itoa(i+1)+" "),
		wordCode(c.View.All.Word(i)),
	)
}

func (c *solutionsView) choose(solution int) {
	s := c.View.Choose(solution)
	c.viewer.say(s, text.Labelled.With(text.ExploreSolution.Of(solution+1), s.Word()))
}
