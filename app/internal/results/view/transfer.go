package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// A transfer carries out Export and Import.
type transfer struct {
	store    *store.Store
	imported func()
	report   report
}

func (t *transfer) say(r report) {
	t.report = r
	dom.AfterDraw(func() { browser.Reveal("results-outcome") })
}

func (t *transfer) export() {
	name := "magic-board-" + game.DateOf(browser.Now()).String() + ".json"
	t.say(report{stage: exporting, file: name})
	dom.InSlices(func(pause func()) {
		browser.Download(name, "application/json", t.store.Export(pause))
		t.say(report{stage: offered, file: name})
	})
}

func (t *transfer) open(file browser.File) {
	if file.Size > store.MaxFileSize {
		t.say(report{stage: refused, file: file.Name, err: &store.Error{Kind: store.TooLarge, Got: file.Size}})
		return
	}
	t.say(report{stage: importing, file: file.Name})
	file.Read(dom.Context, func(data []byte, err error) {
		if err != nil {
			t.say(report{stage: refused, file: file.Name, err: err})
			return
		}
		dom.InSlices(func(pause func()) {
			t.say(importFile(t.store, file.Name, data, pause))
			t.imported()
		})
	})
}

type transferView struct {
	report report
	to     *transfer
}

func (v transferView) Render() *dom.Element {
	status := dom.El("div.results-status", dom.Each(v.report.status(), func(_ int, line string) dom.Node {
		return dom.El("p").Text(line)
	})).Role("status")
	return parts.Card(text.ResultsData.String(),
		parts.Note(text.ResultsDataHelp.String()),
		parts.Row(
			parts.Button("download", text.ResultsExport.String(), v.to.export),
			parts.FilePicker("results-import", text.ResultsImport.String(), "", v.to.open),
		),
		dom.El("div.results-outcome", status, parts.Fault(v.report.fault())).ID("results-outcome"),
	)
}
