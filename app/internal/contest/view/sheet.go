package view

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/cmd/pagejudge/wire"
)

// A sheetCard is the table of a class's marks, and its downloads. Its rows are
// plain elements, since go-app cannot mount thousands of components at once.
type sheetCard struct {
	app.Compo
	Page    *Page
	Sheet   contest.Sheet
	Running bool
	Other   string // the file of the other sheet that is kept, if any
}

func (p *Page) sheet() app.UI {
	class := p.state.Class
	return ui.If(len(class.Sheet.Rows) > 0, &sheetCard{Page: p, Sheet: class.Sheet, Running: class.Running, Other: class.Earlier.File})
}

func sheetSummary(sheet contest.Sheet) string {
	right, unmarked := sheet.Count()
	summary := text.ClassSummary.Of(len(sheet.Rows), right)
	if unmarked > 0 {
		summary = text.ContestThen.With(summary, text.ClassUnmarked.Of(unmarked))
	}
	return summary
}

func (c *sheetCard) Render() app.UI {
	marks := c.Sheet.Marks
	partial := !c.Running && !c.Sheet.Complete()
	return app.Section().ID("contest-sheet").Class("card").Body(
		app.Div().Class("contest-head").Body(
			app.H2().Text(text.Labelled.With(judgeName(c.Sheet.Choice), c.Sheet.File)),
			&ui.Button{Class: ui.ClassIf("primary", marks != nil), Icon: "download", Label: text.ClassCSV.String(), Disabled: marks == nil, OnClick: c.downloadCSV},
			&ui.Button{Icon: "download", Label: text.ClassReports.String(), Disabled: marks == nil, OnClick: c.downloadReports},
		),
		app.P().Text(sheetSummary(c.Sheet)),
		ui.If(partial, app.P().Class("contest-partial").Text(text.ClassPartial.String())),
		c.table(),
		ui.Note(text.ClassMarkRule.String()),
		c.seedNote(),
		ui.If(c.Other != "" && !c.Running, ui.Row(&ui.Button{Icon: "undo", Label: text.ClassOther.With(text.Excerpt(c.Other)), OnClick: c.Page.swapSheets})),
	)
}

func (c *sheetCard) downloadCSV() {
	browser.Download(c.Sheet.FileName("marks.csv"), "text/csv", []byte(c.Sheet.Marks.CSV))
}

func (c *sheetCard) downloadReports() {
	browser.Download(c.Sheet.FileName("reports.zip"), "application/zip", c.Sheet.Marks.Reports)
}

func (c *sheetCard) seedNote() app.UI {
	if c.Sheet.Marks == nil {
		return app.Text("")
	}
	return ui.Note(text.ClassSeedWas.With(c.Sheet.Marks.Seed))
}

func (c *sheetCard) table() app.UI {
	column := func(name text.Sentence) app.UI { return app.Th().Scope("col").Text(name.String()) }
	return app.Table().Class("contest-marks").Body(
		app.THead().Body(app.Tr().Body(column(text.ClassStudent), column(text.ClassMarkColumn), column(text.ClassVerdict), column(text.ClassWhy))),
		app.TBody().Body(app.Range(c.Sheet.Rows).Slice(c.row)),
	)
}

func (c *sheetCard) row(i int) app.UI {
	row := c.Sheet.Rows[i]
	id := "contest-student-" + strconv.Itoa(i+1)
	mark, tests := "–", ""
	if row.Marked {
		mark = strconv.Itoa(row.Mark)
		tests = text.ClassTests.Of(row.TestsPassed, row.Tests)
	}
	return app.Tr().ID(id).DataSet("student", row.Name).DataSet("verdict", row.Verdict).DataSet("causes", strings.Join(row.Causes, " ")).Body(
		app.Th().Scope("row").Body(app.Text(row.Name), app.If(row.ID != "", ui.Note(row.ID))),
		app.Td().Class("contest-mark").Text(mark),
		app.Td().Body(
			app.Span().Class("contest-badge").DataSet("tone", tone(row.Verdict)).Text(text.ProgramVerdict(row.Verdict)),
			app.If(row.Marked && row.Tests > 0, ui.Note(tests)),
		),
		app.Td().Body(app.Div().Class("contest-why").Body(explanation(row), c.actions(i, id))),
	)
}

// explanation gives the causes if any were found, and otherwise what went wrong; then the notes.
func explanation(row wire.Row) app.UI {
	cause := func(i int) app.UI {
		f := row.Findings[i]
		words := text.Judge(f.Mistake())
		if f.Guess {
			words = text.Labelled.With(text.JudgeGuess.String(), words)
		}
		return app.P().Text(words)
	}
	return app.Div().Body(
		app.Range(row.Findings).Slice(cause),
		app.If(len(row.Findings) == 0 && row.Reason.ID != "", app.P().Text(text.Judge(row.Reason))),
		app.Range(row.Notes).Slice(func(i int) app.UI { return ui.Note(text.Judge(row.Notes[i])) }),
	)
}

func (c *sheetCard) actions(i int, id string) app.UI {
	row := c.Sheet.Rows[i]
	download := func(app.Context, app.Event) {
		row := c.Sheet.Rows[i] // of the sheet that is on show by then
		browser.Download(row.ReportName, plainText, []byte(row.Report))
	}
	label := text.Labelled.With(text.ClassReport.String(), row.Name)
	return app.Div().Class("row").Body(
		ui.If(row.Link != "", c.Page.caseLink(id, row.Link, text.ContestOpenCase.String(), row.Name)),
		app.Button().Type("button").Class("button", "icon-only").Aria("label", label).Title(label).OnClick(download, i).Body(ui.Icon("download")),
	)
}
