package view

import (
	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/play/setup"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

// setUp keeps a form for each kind of puzzle, across reloads too.
type setUp struct {
	page      *Page
	kind      link.Page
	form      setup.Form
	swapper   parts.Swapper
	par       string // typed, to deal at
	submitted bool   // only then is a fault an alert, and not a remark on half-typed text
}

func newSetUp(p *Page) *setUp { return &setUp{page: p} }

func (s *setUp) follow(p game.Puzzle) {
	if kind := link.PageOf(p.Rules); kind != s.kind {
		s.kind, s.form = kind, setup.FromDraft(browser.Draft("setup-"+string(kind)))
	}
	s.form, s.submitted = s.form.Following(p), false
	s.wonder()
}

func (s *setUp) set(form setup.Form) {
	s.form, s.submitted = form, false
	browser.KeepDraft("setup-"+string(s.kind), form.Draft())
	s.wonder()
}

// wonder has the worker look for the par that the form asks about.
func (s *setUp) wonder() {
	if rules := s.page.state.Game.Rules; rules.Slow() && s.form.Limit != "" {
		if parsed := s.form.Parse(rules); parsed.HasPuzzle() {
			browser.After(dom.Context, 0, func() {
				if s.page.state.Game.Rules.Name() == rules.Name() {
					s.page.Send(attempt.Wondered{Start: parsed.Game.Start, Goal: parsed.Game.Goal})
				}
			})
		}
	}
}

func (s *setUp) submit() {
	form := s.form
	parsed := form.Parse(s.page.state.Game.Rules)
	for _, field := range [...]struct {
		id    string
		fault error
	}{{"setup-start", parsed.StartFault}, {"setup-goal", parsed.GoalFault}, {"setup-word", parsed.WordFault}} {
		if field.fault != nil {
			s.submitted = true
			browser.Focus(field.id)
			return
		}
	}
	s.page.Send(attempt.SetUp{Game: parsed.Game})
	form.Edited = false
	s.set(form)
	// Left in a field, the keyboard would type its moves there.
	browser.Focus("stage")
}

func (s *setUp) view() dom.Node {
	state := s.page.state
	v := setUpView{form: s.form, rules: state.Game.Rules, swapper: s.swapper, par: s.par, submitted: s.submitted, to: s}
	if limit, err := setup.Count(s.form.Limit); err == nil {
		if parsed := s.form.Parse(v.rules); parsed.HasPuzzle() {
			_, par := state.Shortest(parsed.Game.Start, parsed.Game.Goal)
			v.answer = withinAnswer(limit, par, state.Stopped(), s.page.searcher.progress().boards)
		}
	}
	return dom.Component(v)
}

func withinAnswer(limit, par int, stopped bool, boards int) string {
	switch {
	case par == attempt.Unknown && stopped:
		return text.SearchStopped.String()
	case par == attempt.Unknown:
		return text.Searching.Of(boards)
	case par == attempt.Unreachable:
		return text.Unreachable.String()
	case par <= limit:
		return text.WithinYes.Of(limit, par)
	}
	return text.WithinNo.Of(limit, par)
}
