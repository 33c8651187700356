package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
	"magicboard/solver/board"
)

// The cards about the game that a view studies.

// curtain stands where a hidden answer would be.
func (s Setting) curtain(about *explore.Subject) app.UI {
	why, show := text.ExploreHiddenByLink, text.ExploreShowAnswer
	if about.Cover == explore.ByGame {
		why, show = text.ExploreSecret, text.ExploreReveal
	}
	return ui.If(about.Hidden(), app.Div().Class("explore-curtain").Body(
		app.P().Text(why.String()),
		&ui.Button{ID: s.idOf("uncover"), Icon: "hint", Label: show.String(), OnClick: s.viewer.uncover},
	))
}

// puzzlePanel says which puzzle is studied, and leads to playing it.
func (s Setting) puzzlePanel(about *explore.Subject, content ...app.UI) app.UI {
	title := text.ExplorePuzzle
	if about.Example {
		title = text.ExploreExample
	}
	if s.onPage() {
		hide := &ui.Button{Label: text.ExploreHideAnswer.String(), OnClick: s.viewer.cover}
		content = append(content, ui.Row(s.wayToPlay(about), app.If(!about.Hidden(), hide)))
	}
	return panel(title.String(), content...).ID(s.idOf("puzzle"))
}

func (s Setting) wayToPlay(about *explore.Subject) app.UI {
	if s.back.Fragment != "" {
		return s.viewer.frame.EntryLink(s.back).Class("button").Body(ui.Icon("back"), app.Span().Text(text.ExploreBack.String()))
	}
	return &ui.Button{Icon: "play", Label: text.ExplorePlay.String(), OnClick: func() {
		s.viewer.open(about.Game.Puzzle, !about.Hidden())
	}}
}

// A boardCard is the panel of a puzzle on a board.
type boardCard struct {
	app.Compo
	Setting
	Board  *explore.Board
	Routes *explore.Routes // to spell out, if they are drawn
}

func (c *boardCard) Render() app.UI {
	return c.puzzlePanel(&c.Board.Subject,
		startAndGoal(c.Board),
		ui.If(c.Board.Par < 0, app.P().Text(text.Unreachable.String())),
		c.routeWords(),
	)
}

// routeWords is the key to the map's routes, and their text equivalent.
func (c *boardCard) routeWords() app.UI {
	routes, g := c.Routes, c.Board.Game
	if routes == nil {
		return nil
	}
	var words []app.UI
	if len(routes.Shortest) > 0 {
		par := c.Board.Par
		words = append(words,
			legend("shortest", text.Labelled.With(text.ExploreShortest.String(), text.MovesCounted.Of(par))),
			wordCode(c.Board.Tree.Word(routes.Shortest[par])).ID(c.idOf("shortest")))
	}
	if len(routes.Played) > 0 {
		words = append(words,
			legend("played", text.Labelled.With(text.ExploreYourPath.String(), text.MovesCounted.Of(g.Step()))),
			wordCode(strings.Join(g.Line()[:len(routes.Played)-1], "")).ID(c.idOf("played")),
			app.If(g.Step() > explore.MostMovesDrawn, ui.Note(text.ExplorePathCut.Of(explore.MostMovesDrawn))),
			app.If(routes.Leaps, ui.Note(text.ExploreLeaps.String())))
	}
	return app.Div().Class("explore-routes").Body(words...)
}

func startAndGoal(b *explore.Board) app.UI {
	return app.Div().Class("explore-ends").Body(
		captioned(text.Start.String(), mini(b, b.Start)),
		ui.Icon("forward"),
		captioned(text.Goal.String(), mini(b, b.Goal)),
	)
}

// mini colours the tiles as a scrambled game does, whatever the goal, so that each keeps its look in every view.
func mini(b *explore.Board, at board.Board) app.UI {
	puzzle := b.Tree.Puzzle
	return stage.MiniBoard(at.String(), puzzle.Solved().String(), puzzle.Cols())
}
