package view

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// Export and Import.

func (p *Page) dataCard() app.UI {
	status := p.report.status()
	if p.deleting != "" {
		status = nil // the question has it
	}
	return ui.Card(text.ResultsData.String(),
		ui.Note(text.ResultsDataHelp.String()),
		ui.Row(
			&ui.Button{Icon: "download", Label: text.ResultsExport.String(), OnClick: p.export},
			&ui.FilePicker{ID: "results-import", Label: text.ResultsImport.String(), OnOpen: p.open},
			&ui.Button{ID: deleteButtonID(everything), Icon: "trash", Label: text.ResultsDeleteAll.String(), OnClick: func() { p.ask(everything) }},
		),
		ui.If(p.deleting == everything, &deletion{Question: p.question(), Page: p}),
		app.Div().ID("results-outcome").Class("results-outcome").Body(statusLines(status), ui.Fault(p.report.fault())),
	)
}

func statusLines(lines []string) app.UI {
	return app.Div().Class("results-status").Role("status").Body(
		app.Range(lines).Slice(func(i int) app.UI { return app.P().Text(lines[i]) }),
	)
}

func (p *Page) say(r report) {
	p.report = r
	if p.deleting == "" {
		p.ctx.Defer(func(app.Context) { browser.Reveal("results-outcome") })
	}
}

func (p *Page) export() {
	name := "magic-board-" + game.DateOf(browser.Now()).String() + ".json"
	p.say(report{phase: exporting, file: name})
	write := func(_ context.Context, pause func()) []byte { return p.Store.Export(pause) }
	p.exportJob.Start(p.ctx, write, func(data []byte) {
		browser.Download(name, "application/json", data)
		p.say(report{phase: offered, file: name})
	})
}

func (p *Page) open(file browser.File) {
	p.deleting = ""
	if file.Size > store.MaxFileSize {
		p.say(report{phase: refused, file: file.Name, err: &store.Error{Kind: store.TooLarge, Got: file.Size}})
		return
	}
	p.say(report{phase: importing, file: file.Name})
	file.Read(p.ctx, func(data []byte, err error) {
		if err != nil {
			p.say(report{phase: refused, file: file.Name, err: err})
			return
		}
		merge := func(_ context.Context, pause func()) report { return importFile(p.Store, file.Name, data, pause) }
		// Each file has a job of its own, so that a second does not drop the first one's count.
		new(browser.Job[report]).Start(p.ctx, merge, func(r report) {
			p.say(r)
			p.count()
		})
	})
}
