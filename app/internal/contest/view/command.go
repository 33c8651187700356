package view

import (
	"path"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

const commandID = "contest-program"

// A commandCard tells of the command line, which does the page's job for any language.
type commandCard struct {
	app.Compo
	Help    text.Sentence
	Command string

	downloads []browser.Program
	copier    ui.Copier
	ctx       app.Context
}

func (c *commandCard) OnMount(ctx app.Context) {
	c.ctx = ctx
	c.downloads = browser.Downloads()
}

func (c *commandCard) Render() app.UI {
	copy := func() { c.copier.Copy(c.ctx, c.Command) }
	return ui.Card(text.ContestProgram.String(),
		app.P().Text(c.Help.String()),
		app.Div().Class("contest-command").Body(
			app.Code().Class("code").Text(c.Command),
			&ui.Button{Icon: "copy", Label: text.ContestCopyCommand.String(), IconOnly: true, OnClick: copy},
		),
		c.copier.Outcome("contest-command-by-hand"),
		c.howToGetIt(),
	).ID(commandID).TabIndex(-1)
}

func (c *commandCard) howToGetIt() app.UI {
	if len(c.downloads) == 0 {
		return ui.Note(text.ContestBuildIt.With("go install ./solver/cmd/magicboard"))
	}
	program := func(i int) app.UI {
		p := c.downloads[i]
		return fileLink(p.URL).Class("button").Body(ui.Icon("download"), app.Text(p.System+" "+processorName(p)))
	}
	return app.Div().Class("contest-downloads").Body(
		app.Div().Class("contest-chips").Body(ui.Note(text.ContestDownloads.String()), app.Range(c.downloads).Slice(program)),
		app.P().Class("note").Body(
			fileLink(browser.ChecksumsURL).Text(text.ContestChecksums.String()),
			app.Text(" · "),
			fileLink(browser.NoticesURL).Text(text.ContestNotices.String()),
		),
	)
}

func fileLink(url string) app.HTMLA { return app.A().Href(url).Download(path.Base(url)) }

// processorName is the name that a system's own settings show.
func processorName(p browser.Program) string {
	mac, arm := p.System == "macOS", p.Processor == "arm64"
	switch {
	case mac && arm:
		return "Apple"
	case mac:
		return "Intel"
	case arm:
		return "ARM"
	}
	return "x64"
}
