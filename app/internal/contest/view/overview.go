package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/learn/editorial"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/app/internal/ui/stage"
	"magicboard/solver/judge"
)

var verdictIcons = [...]string{
	judge.Right:      "check",
	judge.WhiteSpace: "exchange",
	judge.Wrong:      "close",
	judge.Missing:    "close",
	judge.LeftOver:   "plus",
}

func verdictBadge(v judge.Verdict, words string) app.UI {
	badge := app.Span().Class("contest-badge").DataSet("verdict", v.String()).Body(ui.Icon(verdictIcons[v]), app.Text(words))
	return ui.If(v != 0, badge)
}

// An overview is the verdict on a whole output, and its causes.
type overview struct {
	verdicts           [judge.LeftOver + 1]int
	judged             int
	findings           []judge.Finding
	accepted, cutShort bool

	// If the output is not right for the judge that was detected, it may be for others.
	detected judge.Format
	rightFor []judge.Format
}

func (p *Page) overview() *overview {
	s := &p.state
	return &overview{
		verdicts: s.Check.Verdicts, judged: s.Check.Judged(), findings: s.Check.Findings,
		accepted: s.Accepted(), cutShort: s.CutShort(),
		detected: s.FormatInUse(), rightFor: s.Check.RightFor,
	}
}

func (o *overview) summary() string {
	right := o.verdicts[judge.Right]
	switch {
	case o.rightFor != nil:
		var judges []string
		for _, format := range o.rightFor {
			judges = append(judges, format.Spec().Judges)
		}
		return text.ContestRightFor.With(strings.Join(judges, ", "), text.Number(right))
	case o.accepted:
		return text.ContestAllRight.Of(right)
	case o.cutShort:
		return text.ContestRightSoFar.Of(right, o.judged)
	case right == o.judged:
		return text.ContestTooMuch.String()
	}
	return text.ContestSomeRight.Of(right, o.judged)
}

func (o *overview) draw(frame *ui.Frame) app.UI {
	top := []app.UI{app.P().ID("contest-summary").Class("contest-summary").DataSet("accepted", o.accepted).Text(o.summary())}
	for verdict := judge.WhiteSpace; verdict <= judge.LeftOver; verdict++ {
		if count := o.verdicts[verdict]; count > 0 {
			top = append(top, verdictBadge(verdict, text.Labelled.With(text.JudgeVerdict(verdict), text.Number(count))))
		}
	}
	return app.Div().Class("contest-overview").Body(
		ui.Row(top...),
		ui.If(o.rightFor != nil, app.P().Text(text.ContestNotRightFor.With(o.detected.Spec().Judges))),
		ui.If(o.verdicts[judge.WhiteSpace] > 0, editorialLink(frame, "white-space")),
		app.Range(o.findings).Slice(func(i int) app.UI {
			f := o.findings[i]
			return finding(f, editorialLink(frame, f.Cause.String()))
		}),
	)
}

// finding draws a cause with its remedy, and then whatever more there is to read.
func finding(f judge.Finding, more ...app.UI) app.UI {
	label := text.JudgeCause.String()
	if f.Guess {
		label = text.JudgeGuess.String()
	}
	if f.Cases > 0 {
		label = text.Labelled.With(label, text.ContestExplains.Of(f.Cases))
	}
	words := []app.UI{
		ui.Note(label),
		app.P().Body(app.Strong().Text(text.Judge(f.Mistake())), app.Text(text.ContestThen.With("", text.Judge(f.Remedy())))),
		app.Range(f.Moves).Slice(func(i int) app.UI { return otherMove(f.Moves[i]) }),
	}
	return app.Div().Class("contest-mistake", ui.ClassIf("guess", f.Guess)).DataSet("cause", f.Cause.String()).Body(
		ui.Icon("hint"),
		app.Div().Body(append(words, more...)...),
	)
}

// otherMove draws a move as the program has it, beside the judge's.
func otherMove(m judge.OtherMove) app.UI {
	drawn := func(after string) app.UI {
		picture := &stage.MovePicture{Solved: m.Solved, After: after, Cols: m.Cols}
		return app.Div().Class("contest-move").Body(picture, ui.Mini(after, m.Cols))
	}
	return app.Div().Class("contest-evidence").Body(app.Dl().Body(
		entry(text.ContestSolved.String(), ui.Mini(m.Solved, m.Cols)),
		entry(text.JudgeYourMove.With(m.Name), drawn(m.Yours)),
		entry(text.JudgeJudgesMove.With(m.Name), drawn(m.Judges)),
	))
}

func editorialLink(frame *ui.Frame, section string) app.UI {
	return frame.Link(editorial.Address(section).String()).Class("contest-more").Text(text.ContestReadMore.String())
}
