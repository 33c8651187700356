package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// movesCard lists the moves: with how to play during the game, and graded in a review.
func (p *Page) movesCard() app.UI {
	s := p.state
	if !s.Graded() {
		costs := !s.Helped && s.Origin != attempt.Watched && !s.Game.FreePlay()
		guide := &playGuide{Page: p, Rules: s.Game.Rules.Name(), Reviewable: s.CanReview(), ReviewCosts: costs}
		return ui.Card(text.MoveList.String(), p.moveList(), guide).ID("line")
	}
	return ui.Card(text.Review.String(), p.moveList(), reviewWords(s), p.reviewActions()).ID("line")
}

// playGuide says how to play, and offers a review before the goal.
type playGuide struct {
	app.Compo
	Page                    *Page
	Rules                   string // by name: they decide the controls
	Reviewable, ReviewCosts bool
}

func (g *playGuide) Render() app.UI {
	p := g.Page
	byPointer, byKeyboard := p.stage.Controls()
	label := text.ReviewNow
	if g.ReviewCosts {
		label = text.ReviewAsHint
	}
	legend := p.stage.Legend()
	keys := append([]app.UI{app.Span().Text(byKeyboard)}, shortcutHelp(p.state.Game.Rules)...)
	return app.Div().Class("stack", "guide").Body(
		ui.Row(&ui.Button{Label: label.String(), Disabled: !g.Reviewable, OnClick: func() { p.send(attempt.AskedReview{}) }}),
		app.H3().Text(text.HowToPlay.String()),
		app.If(legend != "", ui.Note(legend)),
		app.If(byPointer != "", ui.Note(byPointer)),
		app.P().Class("note", "keys").Body(keys...),
		ui.Note(text.StarsMeaning.String()),
	)
}

// reviewWords sums the line up, or tells the whole of a shorter one from a wasted move.
func reviewWords(s attempt.State) app.UI {
	m, mistaken := mistakeOf(s)
	if !mistaken {
		return app.Div().Class("told").Body(app.P().Text(text.ReviewSummary(s)))
	}
	if len(m.shorter) == 0 {
		words, _ := m.brief()
		return app.Div().Class("told").Body(app.P().Text(words))
	}
	return app.Div().Class("told").Body(
		app.P().Text(m.what+" "+m.why+" "+text.ShorterLine.String()),
		app.Ol().Body(app.Range(m.shorter).Slice(func(i int) app.UI {
			return app.Li().Body(app.Code().Text(m.shorter[i].Spelled), app.Text(" "+m.shorter[i].Words))
		})),
	)
}

var exploreLabels = map[string]text.Sentence{"map": text.SeeOnMap, "pairs": text.SeeWhy}

func (p *Page) reviewActions() app.UI {
	s := p.state
	moves := len(s.Game.Line())
	atPar := moves == s.Par && s.Game.Seek(moves).Won()
	var buttons []app.UI
	if s.Stopped() {
		buttons = append(buttons, &ui.Button{Label: text.GradeAll.String(), OnClick: func() { p.send(attempt.Resumed{}) }})
	}
	if s.Par > 0 && !atPar {
		buttons = append(buttons, &ui.Button{Label: text.WatchShortest.String(), OnClick: func() { p.send(attempt.AskedShortest{}) }})
	}
	if address, ok := s.ExploreLink(); ok {
		label := exploreLabels[s.Game.Rules.Kind().ExploreView()]
		buttons = append(buttons, p.Frame.Link(address.String()).Class("button").Text(label.String()))
	}
	return app.Div().Class("stack", "guide").Body(
		app.If(s.Finished(), ui.Note(text.StarsMeaning.String())),
		ui.Row(buttons...),
	)
}
