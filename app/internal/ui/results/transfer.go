package results

import (
	"time"

	"magicboard/app/internal/browser"
	store "magicboard/app/internal/store/legacy"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A large file is imported a little at a time, so that the page stays alive.
const (
	longestRead   = 30 * time.Millisecond
	recordsAtOnce = 500
)

// A transfer is the card with Export and Import.
type transfer struct {
	store    *store.Store
	imported func()

	// These are functions so that they follow the language.
	status func() []string
	fault  func() string
}

func (t *transfer) render() dom.Node {
	status := dom.El("div.results-status").Role("status")
	if t.status != nil {
		status.Add(dom.Each(t.status(), func(_ int, line string) dom.Node { return dom.El("p").Text(line) }))
	}
	fault := ""
	if t.fault != nil {
		fault = t.fault()
	}
	return parts.Card(text.ResultsData.String(),
		parts.Note(text.ResultsDataHelp.String()),
		parts.Row(
			parts.Button("download", text.ResultsExport.String(), t.export),
			parts.FilePicker("results-import", text.ResultsImport.String(), "", t.read),
		),
		dom.El("div.results-outcome", status, parts.Fault(fault)).ID("results-outcome"),
	)
}

func (t *transfer) forgetOutcome() { t.status, t.fault = nil, nil }

func (t *transfer) report(status func() []string, fault func() string) {
	t.status, t.fault = status, fault
	dom.AfterDraw(func() { browser.Reveal("results-outcome") })
}

func (t *transfer) export() {
	name := "magic-board-" + time.Now().Format(time.DateOnly) + ".json"
	browser.Download(name, "application/json", t.store.Export())
	t.report(func() []string { return []string{text.ResultsExported.With(name)} }, nil)
}

func (t *transfer) read(file browser.File) {
	if file.Size > store.MaxFileSize {
		t.refuse(file.Name, &store.Error{Kind: store.TooLarge, Got: file.Size})
		return
	}
	t.report(func() []string { return []string{text.ResultsImporting.With(file.Name)} }, nil)
	file.Read(func(data []byte, err error) {
		if err != nil {
			t.refuse(file.Name, err)
			return
		}
		go t.load(file.Name, data)
	})
}

// load has a goroutine of its own, so it touches the store only through dom.Update.
func (t *transfer) load(name string, data []byte) {
	rested := time.Now()
	file, err := store.ReadFile(data, func() {
		if time.Since(rested) > longestRead {
			browser.Breathe()
			rested = time.Now()
		}
	})
	if err != nil {
		dom.Update(func() { t.refuse(name, err) })
		return
	}
	var merged store.Merged
	for _, part := range file.Parts(recordsAtOnce) {
		done := make(chan store.Merged, 1)
		dom.Update(func() { done <- t.store.Import(part) })
		more := <-done
		merged.Results += more.Results
		merged.Games += more.Games
		browser.Breathe()
	}
	dom.Update(func() { t.finish(file, merged) })
}

func (t *transfer) refuse(name string, err error) {
	t.report(nil, func() string { return text.ResultsRefused.With(name, text.ResultsFault(err)) })
}

func (t *transfer) finish(file *store.File, merged store.Merged) {
	t.imported()
	skipped, firstFault, unreadable := file.Skipped, file.FirstFault, file.Unreadable
	status := func() []string {
		lines := []string{text.ResultsImported.Of(merged.Results, merged.Games)}
		if merged == (store.Merged{}) {
			lines[0] = text.ResultsNothingNew.String()
		}
		if !t.store.Saving() {
			lines = append(lines, text.ResultsNotStored.String())
		}
		if unreadable > 0 {
			lines = append(lines, text.ResultsLeftInFile.Of(unreadable))
		}
		return lines
	}
	t.report(status, func() string {
		if skipped == 0 {
			return ""
		}
		return text.ResultsSkipped.With(text.Number(skipped), text.ResultsFault(firstFault))
	})
}
