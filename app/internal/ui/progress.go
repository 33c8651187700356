package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Progress shows how far long work has come, with a button that stops it.
type Progress struct {
	app.Compo
	ID, Words   string
	Done, Total int // a Total of 0 means that nobody knows
	Stop        string
	OnStop      func()
}

func (p *Progress) Render() app.UI {
	bar := app.Progress().Aria("labelledby", p.ID)
	if p.Total > 0 {
		bar.Max(1000).Value(1000 * p.Done / p.Total)
	}
	return app.Div().Class("progress").Body(
		app.Div().Body(app.P().ID(p.ID).Text(p.Words), bar),
		&Button{Label: p.Stop, OnClick: p.OnStop},
	)
}
