package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// The coach is the box under the position, which says what matters most just now.
type coach struct {
	app.Compo
	Page   *Page
	Result attempt.Outcome
	Remark remark
}

type remark struct {
	tone            tone
	headline, words string
	detail          string // which the narrowest phones have no room for
	aside           string // on a line of its own
	stars           int
	word            string // of the method
	done            int    // how many of its moves are made
	offer           offer
}

// A tone is the coach's data-tone.
type tone string

const (
	toneWon       tone = "won"
	toneHinting   tone = "hinting"
	toneWarning   tone = "warn"
	toneHopeless  tone = "bad"
	toneSearching tone = "searching"
)

// An offer is the coach's one button. It sends an event, or else leads to an entry.
// Whatever takes its place after a tap must do no harm on a second one.
type offer struct {
	label text.Sentence // 0 for no button
	event attempt.Event
	entry browser.Entry
}

func linkOffer(label text.Sentence, to link.Address) offer {
	return offer{label: label, entry: browser.Entry{Fragment: to.String()}}
}

func (p *Page) coach() *coach { return &coach{Page: p, Result: p.state.Result(), Remark: p.remark()} }

// remark returns the first of these that there is.
func (p *Page) remark() remark {
	s, search := p.state, p.searcher.progress()
	if s.Still() && !search.dealing {
		return verdict(s)
	}
	if r, ok := onTheSearch(s, search); ok {
		return r
	}
	if p.refusal != 0 {
		return remark{tone: toneHinting, words: p.refusal.String()}
	}
	if r, ok := onTheHint(s); ok {
		return r
	}
	if r, ok := onTheLine(s); ok {
		return r
	}
	if r, ok := onTheOccasion(s); ok {
		return r
	}
	return p.introduction()
}

func verdict(s attempt.State) remark {
	r := remark{tone: toneWon, stars: s.Stars(), aside: text.Comparison(s.Attempt)}
	r.headline, r.words = text.Verdict(s.Attempt)
	if r.aside == "" && r.stars > 0 && r.stars < 3 {
		r.aside = text.StarsFor.Of(s.Par, 2*s.Par)
	}
	if r.aside == "" && s.Daily != 0 {
		r.aside = text.MoreInCalendar.String()
	}
	if s.Origin == attempt.Watched {
		r.offer = offer{label: text.TryItMyself, event: attempt.Retried{}}
	} else if step, ok := s.NextMistake(); ok {
		r.offer = offer{label: text.Review, event: attempt.Sought{Step: step}}
	}
	return r
}

func onTheSearch(s attempt.State, search progress) (remark, bool) {
	par := s.ShownPar()
	switch {
	// A search that ends at once is not shown, or the box would flicker.
	case search.busy && (search.boards > 0 || par == attempt.Unknown):
		words := text.Searching
		if search.dealing {
			words = text.Dealing
		}
		return remark{tone: toneSearching, words: words.Of(search.boards), offer: offer{label: text.Cancel, event: attempt.Cancelled{}}}, true
	case s.Stopped() && par == attempt.Unknown:
		return remark{words: text.SearchStopped.String(), offer: offer{label: text.FindPar, event: attempt.Resumed{}}}, true
	case par == attempt.Unreachable:
		return remark{tone: toneHopeless, words: text.Unreachable.String()}, true
	}
	return remark{}, false
}

func onTheHint(s attempt.State) (remark, bool) {
	r := remark{tone: toneHinting, words: text.Advice(s)}
	if step, ok := s.MethodStep(); ok {
		r.word, r.done = step.Word, step.Done
		return r, true
	}
	if slices.Contains(s.Hints(), attempt.HintMethod) {
		r.offer = offer{label: text.MethodOffer, event: attempt.AskedHint{Kind: attempt.HintMethod}}
	}
	if s.SolveCostsDay() {
		r.aside = text.SolveCostsDay.String()
	}
	return r, r.words != ""
}

// onTheLine speaks of moves that were made earlier, or by someone else.
func onTheLine(s attempt.State) (remark, bool) {
	g := s.Game
	m, mistaken := mistakeOf(s)
	switch {
	case mistaken:
		r := remark{tone: toneWarning, offer: reviewOn(s)}
		r.words, r.detail = m.brief()
		return r, true
	case s.Offer.ID != "":
		resume := offer{label: text.Continue, entry: browser.Entry{Fragment: s.Offer.Puzzle, Note: s.Offer.Note()}}
		return remark{words: text.Unfinished.String(), offer: resume}, true
	case !s.Playback():
		return remark{}, false
	case !s.CanRedo():
		return remark{words: text.LineMisses.String(), offer: playOrPause(s)}, !g.AtGoal()
	}
	r := remark{words: text.NextMove.With(text.StepOf.Of(g.Step(), len(g.Line())), moveName(g.Rules, g.Line()[g.Step()]))}
	r.offer = playOrPause(s)
	return r, true
}

// reviewOn leads to the next wasted move, and after the last to the end of the line.
func reviewOn(s attempt.State) offer {
	step, ok := s.NextMistake()
	if !ok || step <= s.Game.Step() {
		return offer{label: text.ReviewDone, event: attempt.Sought{Step: len(s.Game.Line())}}
	}
	return offer{label: text.ReviewOn, event: attempt.Sought{Step: step}}
}

func playOrPause(s attempt.State) offer {
	if s.Playing {
		return offer{label: text.Pause, event: attempt.Played{On: false}}
	}
	return offer{label: text.Play, event: attempt.Played{On: true}}
}

// onTheOccasion says what is at stake: a day, or a friend's challenge.
func onTheOccasion(s attempt.State) (remark, bool) {
	var r remark
	if challenge := s.ShownChallenge(); challenge > 0 {
		r.tone, r.aside = toneHinting, text.ChallengeOpened.Of(challenge, s.Par)
	}
	if today, ok := s.TodayLink(); ok {
		r.offer = linkOffer(text.Today, today)
	}
	switch {
	case s.Late:
		r.tone, r.words = toneWarning, text.DailyLate.With(s.Daily.String())
	case s.Daily != 0 && s.Daily < s.Today:
		r.words = text.DailyOvernight.String()
	case s.SolveCostsDay() && r.aside != "":
		r.words = text.SolveCostsDay.String()
	case s.SolveCostsDay():
		r.words = text.DailyStakes.String()
	}
	return r, r.words != "" || r.aside != ""
}

func (p *Page) introduction() remark {
	g := p.state.Game
	welcome, task := p.stage.Intro()
	switch {
	case g.FreePlay() && g.AtGoal():
		return remark{words: welcome.String(), offer: linkOffer(text.FirstLesson, learn.FirstLesson(g.Rules.Kind()))}
	case g.FreePlay():
		return remark{words: text.FreePlay.String()}
	}
	return remark{words: task.String()}
}

func (c *coach) Render() app.UI {
	box := app.Div().ID("coach").Class("coach").DataSet("tone", string(c.Remark.tone))
	if c.Result != "" {
		box.DataSet("result", string(c.Result))
	}
	return box.Body(c.words(), c.button())
}

func (c *coach) words() app.UI {
	r := c.Remark
	switch r.tone {
	case toneSearching:
		return app.Label().Class("searching").Body(app.Text(r.words), app.Progress())
	case toneHopeless:
		return app.P().Role("alert").Text(r.words)
	}
	return app.P().Body(
		app.If(r.headline != "", app.Strong().Body(c.stars(), app.Text(r.headline))),
		app.Span().Text(r.words+" "),
		app.If(r.detail != "", app.Span().Class("detail").Text(r.detail)),
		app.If(r.aside != "", app.B().Text(r.aside)),
		c.methodWord(),
	)
}

func (c *coach) stars() app.UI {
	if c.Remark.stars == 0 {
		return nil
	}
	return ui.Stars(c.Remark.stars).Class("stars")
}

// methodWord shows how far through its word the player is. The link comes first,
// far from where the button that asked for the method was.
func (c *coach) methodWord() app.UI {
	word, done := c.Remark.word, c.Remark.done
	if word == "" {
		return nil
	}
	summary := link.Address{Page: link.Learn}.With("lesson", "summary")
	return app.Span().Class("method-step").Body(
		c.Page.Frame.Link(summary.String()).Text(text.MethodSummary.String()),
		app.Code().Class("word").Body(app.S().Text(word[:done]), app.Mark().Text(word[done:done+1]), app.Text(word[done+1:])),
	)
}

func (c *coach) button() app.UI {
	offer := c.Remark.offer
	switch {
	case offer.label == 0:
		return nil
	case offer.event == nil:
		return c.Page.Frame.EntryLink(offer.entry).Class("button").Text(offer.label.String())
	}
	return app.Button().Type("button").Class("button").Text(offer.label.String()).OnClick(c.accept)
}

func (c *coach) accept(app.Context, app.Event) { c.Page.send(c.Remark.offer.event) }
