package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/play/setup"
	"magicboard/app/internal/text"
)

// setUp keeps what is typed under Set up: a form for each kind of puzzle, across reloads too.
type setUp struct {
	page      *Page
	draftName string
	form      setup.Form
	par       string // typed, to deal at
	submitted bool   // only then is a fault an alert, and not a remark on half-typed text
}

func (s *setUp) rules() game.Rules { return s.page.state.Game.Rules }

func (s *setUp) follow(p game.Puzzle) {
	if name := "setup-" + p.Rules.Kind().Name(); name != s.draftName {
		s.draftName = name
		s.form = setup.FromDraft(browser.Draft(name))
	}
	s.form = s.form.Following(p)
	s.submitted = false
	if s.needsSearch() {
		// The page is in the middle of an event.
		s.page.ctx.Dispatch(func(app.Context) { s.wonder() })
	}
}

func (s *setUp) set(form setup.Form) {
	s.form = form
	s.submitted = false
	browser.KeepDraft(s.draftName, form.Draft())
	s.wonder()
}

func (s *setUp) edit(change func(*setup.Form)) {
	form := s.form
	change(&form)
	form.Edited = true
	s.set(form)
}

func (s *setUp) needsSearch() bool { return s.rules().Slow() && s.form.Limit != "" }

// wonder has the worker look for the par that the form asks about.
func (s *setUp) wonder() {
	if !s.needsSearch() {
		return
	}
	if parsed := s.form.Parse(s.rules()); parsed.HasPuzzle() {
		s.page.send(attempt.Wondered{Start: parsed.Game.Start, Goal: parsed.Game.Goal})
	}
}

// play begins the puzzle, or else goes to the first field with a fault.
func (s *setUp) play() {
	form := s.form
	parsed := form.Parse(s.rules())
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
	s.page.send(attempt.SetUp{Game: parsed.Game})
	form.Edited = false
	s.set(form)
	// Left in a field, the keyboard would type its moves there.
	browser.Focus("stage")
}

// typedPar returns the par to deal at, if it is one that the rules have.
func (s *setUp) typedPar() (par int, valid bool) {
	par, err := setup.Count(s.par)
	return par, err == nil && par == s.rules().Pars().Clamp(par)
}

func (s *setUp) deal() {
	par, valid := s.typedPar()
	if !valid {
		browser.Focus("setup-par")
		return
	}
	s.page.scramble(game.ExactPar(par))
	browser.Focus("stage")
}

// answer says whether the puzzle can be done within the form's limit, or is "".
func (s *setUp) answer() string {
	limit, err := setup.Count(s.form.Limit)
	parsed := s.form.Parse(s.rules())
	if err != nil || !parsed.HasPuzzle() {
		return ""
	}
	state := s.page.state
	_, par := state.Shortest(parsed.Game.Start, parsed.Game.Goal)
	switch {
	case par == attempt.Unknown && state.Stopped():
		return text.SearchStopped.String()
	case par == attempt.Unknown:
		return text.Searching.Of(s.page.searcher.progress().boards)
	case par == attempt.Unreachable:
		return text.Unreachable.String()
	case par <= limit:
		return text.WithinYes.Of(limit, par)
	}
	return text.WithinNo.Of(limit, par)
}
