package view

import (
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/app/internal/ui/old/stage"
)

// The coach is the one line under the position, which says what matters most just now.
type coach struct {
	tone                   string // a class
	headline, words, aside string
	result                 attempt.Outcome
	stars                  int
	word                   string // of the method
	done                   int    // how many of its moves are made

	// At most one of these follows the words.
	button string
	event  attempt.Event
	resume *attempt.Saved
	link   string

	to *Page
}

func coachOf(s attempt.State, st stage.Stage, remark text.Sentence, search progress, to *Page) coach {
	c, g := coach{to: to, result: s.Result()}, s.Game
	welcome, task := st.Intro()
	mistake, mistaken := s.Mistake()
	switch advice := text.Advice(s); {
	case s.Still() && !(search.busy && search.dealing):
		c.tone, c.stars, c.aside = "won", s.Stars(), text.Comparison(s.Attempt)
		if c.headline, c.words = text.Verdict(s.Attempt); s.Origin == attempt.Watched {
			c.button, c.event = text.TryItMyself.String(), attempt.Retried{}
		}
	// A search that ends at once is not shown, or the line would flicker.
	case search.busy && (search.boards > 0 || s.ShownPar() == attempt.Unknown):
		c.tone, c.words, c.button, c.event = "searching", text.Searching.Of(search.boards), text.Cancel.String(), attempt.Cancelled{}
		if search.dealing {
			c.words = text.Dealing.Of(search.boards)
		}
	case s.Stopped() && s.ShownPar() == attempt.Unknown:
		c.words, c.button, c.event = text.SearchStopped.String(), text.FindPar.String(), attempt.Resumed{}
	case s.ShownPar() == attempt.Unreachable:
		c.tone, c.words = "hopeless", text.Unreachable.String()
	case remark != 0:
		c.tone, c.words = "hinting", remark.String()
	case advice != "":
		lesson, _ := s.MethodStep()
		c.tone, c.words, c.word, c.done = "hinting", advice, lesson.Word, lesson.Done
	case mistaken:
		c.tone, c.button, c.event = "hinting", text.RetryHere.String(), attempt.Retried{Step: g.Step()}
		c.words = text.ShouldHaveBeen.With(text.MoveName(g.Line()[g.Step()]), text.Number(mistake.Wasted), text.MoveName(mistake.Better))
	case s.Offer.ID != "":
		c.words, c.button, c.resume = text.Unfinished.String(), text.Continue.String(), new(s.Offer)
	case s.Playback() && s.CanRedo():
		c.words = text.NextMove.With(text.StepOf.Of(g.Step(), len(g.Line())), text.MoveName(g.Line()[g.Step()]))
	case s.Playback() && !g.AtGoal():
		c.words = text.LineMisses.String()
	case s.Daily != 0 && s.Daily < s.Today && !s.Late:
		c.words, c.button = text.DailyOvernight.String(), text.Today.String()
		c.link = link.ToDaily(g.Rules, s.Today).With("date", "").String()
	case s.Challenge > 0 && s.Par > 0:
		c.tone, c.words = "hinting", text.ChallengeOpened.Of(s.Challenge, s.Par)
	case s.Late:
		c.words = text.DailyLate.With(s.Daily.String())
	case g.FreePlay() && g.AtGoal():
		c.words = welcome.String()
	case g.FreePlay():
		c.words = text.FreePlay.String()
	default:
		c.words = task.String()
	}
	return c
}

func (v coach) Render() *dom.Element {
	var said dom.Node
	switch v.tone {
	case "won":
		said = dom.El("p", dom.El("strong").Text(v.headline), dom.Text(" "), dom.El("span").Text(v.words),
			dom.If(v.aside != "", dom.El("b").Text(" "+v.aside)))
	case "searching":
		said = dom.El("label.searching", dom.Text(v.words), dom.El("progress"))
	case "hopeless":
		said = dom.El("p").Role("alert").Text(v.words)
	default:
		said = dom.El("p", dom.Text(v.words), v.methodWord())
	}
	return dom.El("div.coach", dom.If(v.stars > 0, parts.Stars("span.stars", v.stars)), said, v.action()).
		ID("coach").Attr("data-tone", v.tone).Attr("data-result", string(v.result))
}

// methodWord shows how far through its word the player is.
func (v coach) methodWord() dom.Node {
	if v.word == "" {
		return nil
	}
	summary := link.Address{Page: link.Learn}.With("lesson", "summary").String()
	return dom.El("span.method-step", dom.Text(" "),
		dom.El("code.word", dom.El("s").Text(v.word[:v.done]), dom.El("mark").Text(v.word[v.done:v.done+1]), dom.Text(v.word[v.done+1:])),
		v.to.frame.Link(dom.El("a").Text(text.MethodSummary.String()), summary),
	)
}

func (v coach) action() dom.Node {
	switch {
	case v.event != nil:
		return parts.Button("", v.button, sender(v.to, true, v.event))
	case v.resume != nil:
		return v.to.frame.Resume(dom.El("a.button").Text(v.button), *v.resume)
	case v.link != "":
		return v.to.frame.Link(dom.El("a.button").Text(v.button), v.link)
	}
	return nil
}
