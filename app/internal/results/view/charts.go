package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/results"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// A parChart is a list of labels and counts with a bar behind each, so it is its own text equivalent.
type parChart struct {
	app.Compo
	Counts [len(results.Bands)]int
}

func (c *parChart) Render() app.UI {
	if slices.Max(c.Counts[:]) == 0 {
		return ui.Card(text.ResultsChart.String(), ui.Note(text.ResultsNoOwnWork.String()))
	}
	return ui.Card(text.ResultsChart.String(),
		app.Dl().Class("results-chart").Body(app.Range(c.Counts[:]).Slice(c.bar)),
		ui.Note(text.ResultsOwnWorkOnly.String()),
	)
}

// bandColours are those of some tiles, from green to red.
var bandColours = [len(results.Bands)]int{4, 5, 3, 2, 1}

func (c *parChart) bar(band int) app.UI {
	count, most := c.Counts[band], slices.Max(c.Counts[:])
	percent := (100*count + most - 1) / most
	return app.Div().DataSet("tile", bandColours[band]).Body(
		app.Dt().Text(bandName(band)),
		app.Dd().Body(
			app.Span().Class("results-bar").Style(ui.Var("percent", percent)),
			app.Span().Text(text.ResultsGameCount.Of(count)),
		),
	)
}

func bandName(band int) string {
	switch band {
	case 0:
		return text.ResultsAtPar.String()
	case len(results.Bands) - 1:
		return text.ResultsLastBand.Of(results.Bands[band])
	}
	return text.ResultsBand.Of(results.Bands[band], results.Bands[band+1]-1)
}

// A levelChart draws the level in practice over time, for each puzzle that has one.
type levelChart struct {
	app.Compo
	Curves []results.Curve
	Frame  *ui.Frame
}

func (c *levelChart) Render() app.UI {
	toPractice := link.Address{Page: link.Practice}
	if len(c.Curves) == 1 {
		toPractice = link.ToPractice(c.Curves[0].Kind)
	}
	return ui.Card(text.ResultsLevel.String(),
		app.If(len(c.Curves) == 0, ui.Note(text.ResultsNoPractice.String())),
		app.Range(c.Curves).Slice(func(i int) app.UI { return curve(c.Curves[i]) }),
		ui.Row(c.Frame.Link(toPractice.String()).Class("button").Text(text.ResultsPractise.String())),
	).ID("results-level")
}

func curve(c results.Curve) app.UI {
	caption := text.Labelled.With(text.WordsOf(c.Kind).Tab.String(), text.ResultsLevelNow.Of(c.Level, c.Solved, c.Solved+c.Missed))
	first := c.Days[0]
	spoken := text.ResultsLevelSpoken.With(text.Number(first.Level), first.Date.String(), text.Number(c.Level))
	since := c.First.String()
	if c.First == c.Last {
		since = text.ResultsAtFirst.String()
	}
	return app.Figure().Class("results-curve").Body(
		app.FigCaption().Text(caption),
		app.Div().Role("img").Aria("label", spoken).Body(
			app.Span().Class("results-curve-levels").Body(app.Span().Text(c.Top), app.Span().Text(1)),
			curveLine(c),
			app.Span().Class("results-curve-dates").Body(app.Span().Text(since), app.Span().Text(text.ResultsToday.String())),
		),
	)
}

// curveLine rises or falls through each day of practice, and is level between them.
func curveLine(c results.Curve) app.UI {
	const side = 1000
	point := func(day progress.Day) string {
		x, y := c.At(day)
		return strconv.Itoa(int(x*side)) + " " + strconv.Itoa(int((1-y)*side))
	}
	var line, dots strings.Builder
	level := 1
	line.WriteString("M" + point(progress.Day{Date: c.First - 1, Level: level}))
	for _, day := range c.Days {
		line.WriteString("L" + point(progress.Day{Date: day.Date - 1, Level: level}))
		line.WriteString("L" + point(day))
		dots.WriteString("M" + point(day) + "h0.01")
		level = day.Level
	}
	line.WriteString("L" + point(progress.Day{Date: c.Last, Level: level}))
	return ui.SVG("svg").Attr("viewBox", "0 0 1000 1000").Attr("preserveAspectRatio", "none").Body(
		ui.SVG("path").DataSet("part", "line").Attr("d", line.String()),
		ui.SVG("path").DataSet("part", "dots").Attr("d", dots.String()),
	)
}
