package view

import (
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/judge"
)

// These hold the longest shortest word, a letter to a line, and two strings of a judge's greatest length.
const (
	excerptLines = 24
	excerptSize  = 240
)

// A caseRow is one case: its texts, its boards, its verdict if it has one, and a link that plays it.
type caseRow struct {
	app.Compo
	Page       *Page
	ID, Title  string
	Result     judge.Result
	Reason     judge.Message
	Sought     bool
	HidesInput bool // it is on show already
}

func (c *caseRow) Render() app.UI {
	r := c.Result
	title := c.Title
	if r.Verdict == judge.LeftOver {
		title = text.ContestAtEnd.String()
	}
	reason := text.Judge(c.Reason)
	return app.Li().ID(c.ID).Class("contest-case", ui.ClassIf("sought", c.Sought)).TabIndex(-1).Body(
		app.Div().Class("contest-head").Body(app.H3().Text(title), verdictBadge(r.Verdict, text.JudgeVerdict(r.Verdict)), c.playLink()),
		ui.If(reason != "", app.P().Text(reason)),
		app.Div().Class("contest-evidence").Body(c.texts(), caseBoards(r)),
		ui.If(r.Verdict == judge.WhiteSpace, ui.Note(text.ContestMarks.String()).Aria("hidden", true)),
		c.advice(),
	)
}

// advice leads to the editorial, for a habit that one case is enough to show.
func (c *caseRow) advice() app.UI {
	switch {
	case c.Result.Endless:
		return editorialLink(c.Page.Frame, "end-of-input")
	case c.Result.Extra != "":
		return editorialLink(c.Page.Frame, "extra-text")
	}
	return nil
}

func (c *caseRow) playLink() app.UI {
	fragment, watch := contest.CaseLink(c.Result)
	if fragment == "" {
		return ui.If(c.Result.Verdict != judge.LeftOver, ui.Note(text.ContestUnplayable.String()))
	}
	label := text.ContestOpenCase.String()
	if watch {
		label = text.ContestWatch.String()
	}
	return c.Page.caseLink(c.ID, fragment, label, c.Title)
}

func (c *caseRow) texts() app.UI {
	r := c.Result
	show := plainExcerpt
	if r.Verdict == judge.WhiteSpace {
		show = markedExcerpt
	}
	isCase := r.Verdict != judge.LeftOver
	repeatsAnswer := r.Verdict == judge.Right && r.Output == r.Answer
	return app.Dl().Class("contest-texts").Body(
		app.If(isCase && !c.HidesInput, entry(fromLine(text.ContestInput, r.Line), plainExcerpt(r.Input))),
		app.If(r.Verdict != 0, entry(fromLine(text.ContestOutput, r.OutputLine), show(r.Output))),
		app.If(isCase && !repeatsAnswer, entry(text.ContestOurAnswer.String(), show(r.Answer))),
	)
}

// caseBoards draws the boards as they lie, whatever order the input lists them in.
func caseBoards(r judge.Result) app.UI {
	p := r.Format.Puzzle()
	if p == nil || r.Verdict == judge.LeftOver {
		return nil
	}
	return app.Dl().Body(
		entry(text.Start.String(), ui.Mini(r.Start, p.Cols())),
		entry(text.Goal.String(), ui.Mini(r.Goal, p.Cols())),
		app.If(r.Fault == judge.MissesGoal, entry(text.ContestReached.String(), ui.Mini(r.Reached, p.Cols()))),
	)
}

// entry is a term and its value, for a description list.
func entry(term string, value app.UI) app.UI {
	return app.Div().Body(app.Dt().Text(term), app.Dd().Body(value))
}

func fromLine(name text.Sentence, line int) string {
	if line == 0 {
		return name.String()
	}
	return text.ContestFromLine.With(name.String(), text.Number(line))
}

func excerpt(lines string) string {
	enough := lines[:min(len(lines), excerptSize+1)]
	start, whole := contest.Preview([]byte(enough), excerptLines, excerptSize)
	if !whole {
		start += "…"
	}
	return start
}

func plainExcerpt(lines string) app.UI {
	switch {
	case lines == "":
		return app.Em().Text(text.ContestNothing.String())
	case strings.TrimSpace(lines) == "":
		return app.Em().Text(text.ContestEmptyLine.String())
	}
	return app.Pre().Text(strings.TrimSuffix(excerpt(lines), "\n"))
}

// markedExcerpt shows white space as marks, and names it for a screen reader.
func markedExcerpt(lines string) app.UI {
	if lines == "" {
		return plainExcerpt(lines)
	}
	var seen, spoken strings.Builder
	for _, r := range excerpt(lines) {
		mark, name := "·", text.ContestSpace
		switch {
		case r == '\n':
			mark, name = "↵\n", text.ContestLineBreak
		case r == '\t':
			mark, name = "→", text.ContestTabKey
		case !unicode.IsSpace(r):
			seen.WriteRune(r)
			spoken.WriteRune(r)
			continue
		}
		seen.WriteString(mark)
		spoken.WriteString(" (" + name.String() + ") ")
	}
	return app.Pre().Role("img").Aria("label", spoken.String()).Text(seen.String())
}
