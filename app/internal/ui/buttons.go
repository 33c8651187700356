package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/text"
)

// A Button has a label, an icon or both. Only Label is needed.
type Button struct {
	app.Compo
	ID, Class   string
	Icon, Label string
	IconOnly    bool // the label shows only as a tooltip
	Disabled    bool // it keeps the keyboard's focus, which a disabled element would lose
	OnClick     func()
}

func (b *Button) Render() app.UI {
	button := app.Button().Type("button").Class("button", b.Class).OnClick(b.click)
	if b.ID != "" {
		button.ID(b.ID)
	}
	if b.Disabled {
		button.Aria("disabled", true)
	}
	if b.IconOnly {
		return button.Class("icon-only").Aria("label", b.Label).Title(b.Label).Body(Icon(b.Icon))
	}
	return button.Body(Icon(b.Icon), app.Span().Text(b.Label))
}

func (b *Button) click(app.Context, app.Event) {
	if !b.Disabled {
		b.OnClick()
	}
}

// PlayButton returns a button that starts or pauses something.
func PlayButton(label string, playing bool, toggle func()) *Button {
	if playing {
		return &Button{Icon: "pause", Label: text.Pause.String(), IconOnly: true, OnClick: toggle}
	}
	return &Button{Icon: "play", Label: label, IconOnly: true, OnClick: toggle}
}

// An Option is one choice of a [Select] or a [Switch].
type Option struct{ Value, Label string }

// A Switch is a few choices side by side.
type Switch struct {
	app.Compo
	ID, Label string
	Options   []Option
	Value     string
	OnChoose  func(value string)
}

func (s *Switch) Render() app.UI {
	group := app.Div().Class("switch").Role("group").Aria("label", s.Label)
	if s.ID != "" {
		group.ID(s.ID)
	}
	return group.Body(app.Range(s.Options).Slice(s.option))
}

func (s *Switch) option(i int) app.UI {
	option := s.Options[i]
	choose := func(app.Context, app.Event) { s.OnChoose(option.Value) }
	return app.Button().Type("button").Aria("pressed", option.Value == s.Value).Text(option.Label).OnClick(choose, option.Value)
}

// A Pager turns pages, counted from 0. It draws nothing for a single page.
type Pager struct {
	app.Compo
	Page, Pages int
	OnTurn      func(page int)
}

func (p *Pager) Render() app.UI {
	if p.Pages <= 1 {
		return app.Text("")
	}
	return app.Div().Class("pager").Body(
		&Button{Icon: "back", Label: text.PreviousPage.String(), IconOnly: true, Disabled: p.Page == 0, OnClick: func() { p.OnTurn(p.Page - 1) }},
		app.Span().Text(text.PageOf.Of(p.Page+1, p.Pages)),
		&Button{Icon: "forward", Label: text.NextPage.String(), IconOnly: true, Disabled: p.Page == p.Pages-1, OnClick: func() { p.OnTurn(p.Page + 1) }},
	)
}
