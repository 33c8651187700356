package text

import (
	"strings"
	"time"

	"magicboard/app/internal/store"
)

// ResultsWeekday returns a day's short name.
func ResultsWeekday(day time.Weekday) string { return strings.Fields(resultsWeekdays.String())[day] }

// ResultsFault words why a file, or a record in it, could not be imported.
func ResultsFault(err error) string {
	e, ok := err.(*store.Error)
	if !ok {
		return resultsUnread.String()
	}
	line := Number(e.Line)
	switch e.Kind {
	case store.TooLarge:
		return resultsTooLarge.Of(e.Got, store.MaxFileSize>>20)
	case store.Empty:
		return resultsEmpty.String()
	case store.Newer:
		return resultsTooNew.Of(e.Line, e.Got, store.Version)
	case store.CutShort:
		return resultsCutShort.With(line)
	case store.Syntax:
		if e.Text == "\n" || e.Text == "\r" {
			return resultsLineEnd.With(line)
		}
		return resultsSyntax.With(line, Number(e.Column), Excerpt(e.Text))
	case store.MissingField:
		return resultsMissing.With(line, e.Field)
	case store.BadField:
		return resultsFieldFault(e)
	case store.BadLink:
		return resultsBadLink.With(line, e.Field, Fault(e.Cause))
	case store.FalseOutcome:
		return resultsFalseOutcome.With(line, e.Text)
	case store.NotARecord:
		return resultsNotARecord.With(line, Excerpt(e.Text))
	}
	return resultsForeign.String()
}

func resultsFieldFault(e *store.Error) string {
	line, value := Number(e.Line), Excerpt(e.Text)
	switch e.Field {
	case "time":
		return resultsBadDate.With(line, e.Field, value, "2026-03-31T18:30:00Z")
	case "daily":
		return resultsBadDate.With(line, e.Field, value, "2026-03-31")
	}
	return resultsBadField.With(line, e.Field, value)
}
