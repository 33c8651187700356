package view

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

type pageView struct {
	stage stageView
	cards dom.Node
}

func (v pageView) Render() *dom.Element { return dom.El("div.play", dom.Component(v.stage), v.cards) }

// stageView must keep the shape of the still one in index.html.
type stageView struct {
	puzzle                       string
	celebrating                  bool
	score                        scoreboard
	coach                        coach
	tools                        tools
	cheer, moves, playback, next dom.Node
	last                         dom.Node
	to                           *Page
}

func stageOf(p *Page) stageView {
	s, scene := &p.state, p.scene()
	v := stageView{
		puzzle: s.Game.Rules.Name(), celebrating: s.Celebrating, moves: p.stage.Moves(scene), to: p,
		score: scoreboard{s.ShownPar(), s.Helped && s.Origin != attempt.Watched && !s.Game.FreePlay(), p.stage.Target(scene), p},
		coach: coachOf(p.state, p.stage, p.remark, p.searcher.progress(), p),
		tools: tools{s.CanUndo(), s.CanRedo(), s.CanUndo() || s.Finished(), s.CanAdvise(), s.HasMethod(), p},
		last:  dom.Component(dealer{s.Game.Rules, p.standing.difficulty, s.Game.FreePlay() && s.Game.AtGoal(), p}),
	}
	if s.Celebrating && s.Stars() > 0 {
		v.cheer = dom.Component(confetti(s.Stars()))
	}
	if s.Finished() && s.Still() {
		v.next = dom.Component(afterWin{p.standing.difficulty, p.standing.next, p})
	}
	if s.Playback() {
		v.playback = dom.Component(transport{s.Game.Step(), len(s.Game.Line()), s.Playing, p})
	}
	if s.Daily != 0 {
		v.last = dom.Component(dailyBar{s.Game.Rules, s.Daily, s.Today, p.standing.days.Streak(s.Today), p})
	}
	return v
}

func (v stageView) Render() *dom.Element {
	return dom.El("div.stage",
		dom.El("h1.unseen").Text(text.PuzzleName(v.puzzle)),
		dom.Component(v.score),
		dom.El("div.arena", dom.Watch(positionOf{v.to}), v.cheer).Class("celebrating", v.celebrating),
		dom.Component(v.coach),
		v.moves,
		v.playback,
		v.next,
		dom.Component(v.tools),
		v.last,
	).ID("stage").Int("tabindex", -1)
}

// These two change at every move.
type (
	positionOf  struct{ page *Page }
	movesMadeOf struct{ page *Page }
)

func (of positionOf) View() dom.View  { return of.page.stage.Position(of.page.scene()) }
func (of movesMadeOf) View() dom.View { return movesMade(of.page.state.Made()) }

type movesMade int

func (n movesMade) Render() *dom.Element {
	return dom.El("b").ID("moves-made").Text(text.Number(int(n)))
}

type scoreboard struct {
	par    int
	helped bool
	target dom.Node
	page   *Page
}

func (v scoreboard) Render() *dom.Element {
	par := dom.El("b")
	switch {
	case v.par > 0:
		par.Int("data-par", v.par).Text(text.Number(v.par))
	case v.par == 0:
		par.Int("data-par", 0).Text("–")
	case v.par == attempt.Unreachable:
		par.Text("∞")
	default:
		par.Text("?")
	}
	moves := parts.Score(text.Moves.String(), dom.Watch(movesMadeOf{v.page}))
	if v.helped {
		moves.Add(dom.El("span.helped", parts.Icon("hint")).Role("img").Label(text.Helped.String()).Attr("title", text.Helped.String()))
	}
	return dom.El("div.scoreboard", v.target, moves,
		parts.Score(text.Par.String(), par).Attr("title", text.ParMeaning.String()))
}

// confetti is as thick as the win has stars.
type confetti int

func (stars confetti) Render() *dom.Element {
	burst := dom.El("div.confetti").Decorative()
	for i := range 12 * int(stars) {
		// Steps of the golden angle look scattered.
		burst.Add(dom.El("i").Int("data-tile", i%8+1).Vars("angle", i*137%360, "reach", 40+i*29%60))
	}
	return burst
}

// sender returns a click that sends an event, or nil to disable its button.
func sender(to *Page, enabled bool, e attempt.Event) func() {
	return parts.When(enabled, func() { to.Send(e) })
}

// stepper is a sender of steps back or forward, so that the step is no input of its button.
func stepper(to *Page, enabled bool, by int) func() {
	return parts.When(enabled, func() { to.Send(attempt.Sought{Step: to.state.Game.Step() + by}) })
}

type tools struct {
	undo, redo, restart, advise, method bool
	to                                  *Page
}

func (v tools) Render() *dom.Element {
	return dom.El("div.tools",
		parts.Button("undo", text.Undo.String(), stepper(v.to, v.undo, -1)),
		parts.Button("redo", text.Redo.String(), stepper(v.to, v.redo, 1)),
		parts.Button("restart", text.Restart.String(), sender(v.to, v.restart, attempt.Restarted{})),
		parts.Button("hint", text.Hint.String(), sender(v.to, v.advise, attempt.AskedHint{})),
		dom.If(v.method, parts.Button("learn", text.MethodHint.String(), sender(v.to, v.advise, attempt.AskedMethod{})).Attr("title", text.MethodMeaning.String())),
		parts.Button("solve", text.Solve.String(), sender(v.to, v.advise, attempt.AskedSolution{})),
	)
}

type transport struct {
	step, steps int
	playing     bool
	to          *Page
}

func (v transport) Render() *dom.Element {
	return dom.El("div.transport",
		parts.PlayButton(text.Play.String(), v.playing, sender(v.to, true, attempt.Played{On: !v.playing})),
		parts.IconButton("back", text.StepBack.String(), stepper(v.to, v.step > 0, -1)),
		parts.Slider{
			ID: "scrubber", Label: text.Playback.String(), Spoken: text.StepOf.Of(v.step, v.steps), Most: v.steps, Value: v.step,
			Choose: func(step int) { v.to.Send(attempt.Sought{Step: step}) },
		}.Render(),
		parts.IconButton("forward", text.StepForward.String(), stepper(v.to, v.step < v.steps, 1)),
	).Role("group").Label(text.Playback.String())
}

type afterWin struct {
	chosen, next game.Difficulty
	to           *Page
}

func (v afterWin) Render() *dom.Element {
	label := text.NextPuzzle.String()
	if level, _ := v.next.Level(); v.next != v.chosen {
		label = text.NextLevel.With(text.Levels[level].String())
	}
	return dom.El("div.after-win",
		parts.Button("forward", label, func() {
			v.to.choose(v.next)
			v.to.Scramble()
		}).Class("primary", true),
		parts.Button("share", text.Share.String(), v.to.sharer.share),
	)
}

type dealer struct {
	rules      game.Rules
	difficulty game.Difficulty
	primary    bool
	to         *Page
}

func (v dealer) Render() *dom.Element {
	var options []parts.Option
	for _, level := range game.Levels {
		pars := v.rules.Level(level)
		label := text.Levels[level].String() + " " + text.Number(pars.Least)
		if pars.Most > pars.Least {
			label += "–" + text.Number(pars.Most)
		}
		options = append(options, parts.Option{Value: string(level.Difficulty()), Label: label})
	}
	level, isLevel := v.difficulty.Level()
	chosen := level.Difficulty()
	if !isLevel {
		chosen = v.difficulty
		options = append(options, parts.Option{Value: string(chosen), Label: text.ExactPar.Of(chosen.Pars(v.rules).Least)})
	}
	return dom.El("div.dealer",
		parts.Button("scramble", text.Scramble.String(), v.to.Scramble).ID("scramble").Class("primary", v.primary),
		parts.Select("difficulty", string(chosen), options, func(value string) { v.to.choose(game.Difficulty(value)) }).
			Label(text.Difficulty.String()),
	)
}
