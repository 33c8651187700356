package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	editorview "magicboard/app/internal/editor/view"
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
)

func (p *Page) boardsCard() app.UI {
	rules := p.state.Game.Rules
	return &boardList{Page: p, Names: rules.Kind().Variants(), InPlay: rules.Name()}
}

type boardList struct {
	app.Compo
	Page   *Page
	Names  []string
	InPlay string
}

func (b *boardList) Render() app.UI {
	return ui.Card(text.MoreBoards.String(),
		app.Div().Class("ladder").Body(app.Range(b.Names).Slice(b.board)),
		&ui.Button{Icon: "plus", Label: text.DesignBoard.String(), OnClick: func() { b.Page.showCard(designCard) }},
	)
}

func (b *boardList) board(i int) app.UI {
	name := b.Names[i]
	play := func(app.Context, app.Event) {
		if name != b.InPlay {
			b.Page.playVariant(name)
		}
	}
	return app.Button().Type("button").Class("button").Aria("pressed", name == b.InPlay).Text(text.PuzzleName(name)).OnClick(play, name)
}

func (p *Page) playVariant(name string) {
	rules, err := p.state.Game.Rules.Kind().Variant(name)
	if err != nil {
		p.Frame.Fault(err)
		return
	}
	p.send(attempt.SetUp{Game: game.New(rules.Home())})
}

func (p *Page) designCard() app.UI {
	play := func(designed *board.Puzzle) {
		p.playVariant(designed.Name())
		browser.Focus("stage")
	}
	form := &editorview.Form{Frame: p.Frame, Draft: &p.panel.design, InPlay: p.state.Game.Rules.Name(), OnPlay: play}
	return ui.Card(text.DesignBoard.String(), form).ID("editor")
}
