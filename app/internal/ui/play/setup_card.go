package play

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

func (s *setup) render() dom.Node {
	return parts.Fold("setup", text.SetUp.String(), &s.open, func() dom.Node {
		r := s.read()
		return dom.El("form.setup",
			s.page.stage.SetupHelp(s.respell),
			s.endField("setup-start", text.Start, &s.start, r.game.Start, r.startFault),
			s.endField("setup-goal", text.Goal, &s.goal, r.game.Goal, r.goalFault),
			parts.Row(parts.Button("exchange", text.Exchange.String(), func() {
				s.start, s.goal, s.edited = s.goal, s.start, true
			})),
			s.wordField(r),
			s.limitField(r),
			dom.El("button.button", parts.Icon("play"), dom.Text(text.PlayThis.String())),
		).On("submit", func(e browser.Event) {
			e.PreventDefault()
			s.submit()
		})
	})
}

func (s *setup) field(id string, label text.Sentence, value, fault string, change func(string)) dom.Node {
	box := parts.TextBox(id, value, func(typed string) {
		s.edited, s.submitted = true, false
		change(typed)
	})
	return parts.CheckedField(id, label.String(), box, fault, s.submitted)
}

func (s *setup) endField(id string, label text.Sentence, e *end, position, fault string) dom.Node {
	var preview dom.Node
	if position != "" {
		preview = s.page.stage.Preview(id, position, func(position string) { *e, s.edited = s.spelled(position), true })
	}
	return dom.El("div.end",
		s.field(id, label, e.typed, fault, func(typed string) { *e = end{typed: typed} }),
		preview,
	)
}

func (s *setup) wordField(r reading) dom.Node {
	var outcome dom.Node
	if r.game.Step() > 0 {
		words := text.WordMisses
		if r.game.AtGoal() {
			words = text.WordReaches
		}
		outcome = dom.Group{s.page.stage.Preview("setup-word", r.game.Position(), nil), parts.Note(words.Of(r.game.Step()))}
	}
	return dom.El("div.end",
		s.field("setup-word", text.MovesToMake, s.word, r.wordFault, func(typed string) { s.word = typed }),
		dom.If(s.word == "", parts.Note(text.ForExample.With(s.page.stage.MovesExample()))),
		outcome,
	)
}

func (s *setup) limitField(r reading) dom.Node {
	limit, fault := readLimit(s.limit)
	answer := ""
	if s.limit != "" && fault == "" && r.hasPuzzle() {
		switch par := s.page.coach.ask(r.game.Rules, r.game.Start, r.game.Goal).distance; {
		case par == unknown && s.page.coach.stopped:
			answer = text.SearchStopped.String()
		case par == unknown:
			answer = text.Searching.Of(s.page.coach.worker.Boards())
		case par == unreachable:
			answer = text.Unreachable.String()
		case par <= limit:
			answer = text.WithinYes.Of(limit, par)
		default:
			answer = text.WithinNo.Of(limit, par)
		}
	}
	box := parts.TextBox("setup-limit", s.limit, func(typed string) {
		s.limit, s.page.coach.stopped = typed, false
	}).Attr("inputmode", "numeric")
	return dom.El("div.end",
		parts.CheckedField("setup-limit", text.WithinQuestion.String(), box, fault, false),
		dom.El("p.within").ID("within").Role("status").Text(answer),
	)
}
