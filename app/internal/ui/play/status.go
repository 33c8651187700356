package play

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// Score draws a number under its name.
func Score(name string, value *dom.Element) *dom.Element {
	return dom.El("p.score", dom.El("span").Text(name), dom.Text(" "), value)
}

func (p *Page) scoreboard() dom.Node {
	par := dom.El("b")
	switch {
	case p.par >= 0:
		par.Int("data-par", p.par).Text(text.Number(p.par))
	case p.par == unreachable:
		par.Text("∞")
	default:
		par.Text("?")
	}
	return dom.El("div.scoreboard",
		p.stage.Target(),
		Score(text.Moves.String(), dom.El("b").ID("moves-made").Text(text.Number(p.game.Step()))),
		Score(text.Par.String(), par).Attr("title", text.ParMeaning.String()),
	)
}

// coachLine is one line of fixed height that says what matters most just now.
func (p *Page) coachLine() dom.Node {
	line := dom.El("div.coach").ID("coach")
	say := func(words string) *dom.Element { return line.Add(dom.El("p").Text(words)) }
	hint := p.hintText()
	welcome, task := p.stage.Intro()
	switch {
	case p.searchShown():
		return p.searching(line)
	case p.game.Won() && p.par >= 0:
		return p.banner(line)
	case p.coach.stopped && p.par == unknown:
		return say(text.SearchStopped.String()).Add(parts.Button("", text.FindPar.String(), p.resumeSearch))
	case p.par == unreachable:
		return say(text.Unreachable.String()).Class("hopeless", true).Role("alert")
	case hint != "":
		return say(hint).Class("hinting", true)
	case p.resume != "":
		return say(text.Unfinished.String()).Add(p.frame.Link(dom.El("a.button").Text(text.Continue.String()), p.resume))
	case p.transport && p.canRedo():
		return say(text.NextMove.With(text.StepOf.Of(p.game.Step(), len(p.game.Line())), text.MoveName(p.game.Line()[p.game.Step()])))
	case p.transport && !p.game.AtGoal():
		return say(text.LineMisses.String()).Add(parts.Button("", text.Review.String(), p.review))
	case p.game.FreePlay() && p.game.AtGoal():
		return say(welcome.String())
	}
	return say(task.String())
}

// searchShown keeps searches that end at once from flickering.
func (p *Page) searchShown() bool {
	return p.coach.worker.Busy() && (p.coach.worker.Boards() > 0 || p.par == unknown)
}

func (p *Page) searching(line *dom.Element) dom.Node {
	what := text.Searching
	if p.coach.dealing {
		what = text.Dealing
	}
	return line.Add(
		dom.El("label.searching", dom.Text(what.Of(p.coach.worker.Boards())), dom.El("progress")),
		parts.Button("", text.Cancel.String(), p.cancelSearch),
	)
}

func (p *Page) banner(line *dom.Element) dom.Node {
	headline, detail := p.verdict()
	return line.Class("won", true).Add(
		dom.If(!p.watched, parts.Stars("span.stars", game.Stars(p.game.Step(), p.par))),
		dom.El("p", dom.El("strong").Text(headline), dom.Text(" "), dom.El("span").Text(detail)),
		parts.Button("", text.Review.String(), p.review).Class("narrow-only", true),
	)
}

// verdict words a win.
func (p *Page) verdict() (headline, detail string) {
	if p.par < 0 {
		return text.Won.String(), ""
	}
	headline = text.Won.String()
	if p.game.Step() == p.par && !p.watched {
		headline = text.Perfect.String()
	}
	return headline, p.tally()
}

// tally gives moves against par, and how they were made.
func (p *Page) tally() string {
	tally := text.Tally.Of(p.game.Step(), p.par)
	switch {
	case p.secondTry() && !p.watched:
		return tally + " · " + text.SecondTry.String()
	case p.marks.Replayed:
		return tally + " · " + text.Replayed.String()
	case p.marks.Helped || p.watched:
		return tally + " · " + text.Helped.String()
	}
	return tally
}

func (p *Page) celebrating() bool { return !p.wonAt.IsZero() }

func (p *Page) confetti() dom.Node {
	if !p.celebrating() {
		return nil
	}
	burst := dom.El("div.confetti").Decorative()
	for i := range 12 * game.Stars(p.game.Step(), p.par) {
		// Steps of the golden angle look scattered, yet stay put across redraws.
		burst.Add(dom.El("i").Int("data-tile", i%8+1).Var("angle", i*137%360).Var("reach", 40+i*29%60))
	}
	return burst
}
