package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

// actions is the last row: one way to share, one way to the next puzzle, and the way to all else.
// A win changes what the first two say, but neither their places nor their jobs.
type actions struct {
	app.Compo
	Page *Page

	Rules      string // by name: they decide what each difficulty means
	Won        bool
	Primary    bool // nothing is left to do in this puzzle
	Difficulty game.Difficulty
	StepsUp    bool // Difficulty is the level above the one chosen
	PanelOpen  bool

	Daily  game.Date // 0 for any other game
	Streak int
}

func (p *Page) actions() *actions {
	s, st := p.state, &p.standing
	a := &actions{
		Page: p, Rules: s.Game.Rules.Name(), Won: won(s), Difficulty: p.nextDifficulty(), PanelOpen: p.panel.open, Daily: s.Daily,
		Primary: s.Finished() || s.Game.FreePlay() && s.Game.AtGoal(),
	}
	a.StepsUp = a.Difficulty != st.difficulty
	if s.Daily != 0 {
		a.Streak = st.days.Streak(s.Today)
	}
	return a
}

// won reports whether the attempt is a result that the player's own move finished.
func won(s attempt.State) bool { return s.Finished() && !s.EndsBy(attempt.Solver) }

func (p *Page) nextDifficulty() game.Difficulty {
	if won(p.state) {
		return p.standing.next
	}
	return p.standing.difficulty
}

func (p *Page) nextPuzzle() { p.scramble(p.nextDifficulty()) }

func (a *actions) Render() app.UI {
	return app.Div().Class("actions").Body(a.shareButton(), a.main(), a.moreButton())
}

func (a *actions) shareButton() app.UI {
	icon, label := "link", text.CopyLink
	if a.Won {
		icon, label = "share", text.Share
	}
	return iconButton(icon, label.String()).ID("share").Class("tool").OnClick(a.share)
}

func (a *actions) share(app.Context, app.Event) { a.Page.share() }

func (a *actions) moreButton() app.UI {
	icon, label := "more", text.More
	switch {
	case a.PanelOpen:
		icon, label = "close", text.ClosePanel
	case a.Daily != 0:
		icon = "calendar"
	}
	return iconButton(icon, label.String()).ID("more").Class("tool").Aria("expanded", a.PanelOpen).OnClick(a.togglePanel)
}

func (a *actions) togglePanel(app.Context, app.Event) { a.Page.togglePanel() }

func (a *actions) main() app.UI {
	if a.Daily != 0 {
		return app.Div().Class("main", "daily-bar").Body(a.streak(), a.practiceLink())
	}
	return app.Div().Class("main", "dealer").Body(a.dealButton(), a.difficultyMenu())
}

func (a *actions) dealButton() app.UI {
	icon, label := "scramble", text.Scramble.String()
	if a.Won {
		icon, label = "forward", text.NextPuzzle.String()
	}
	if a.StepsUp {
		label = text.NextLevel.With(a.difficultyName())
	}
	return iconButton(icon, label).ID("scramble").Class(ui.ClassIf("primary", a.Primary)).OnClick(a.deal)
}

func (a *actions) deal(app.Context, app.Event) { a.Page.nextPuzzle() }

func (a *actions) rules() game.Rules { return a.Page.state.Game.Rules }

func (a *actions) difficultyName() string {
	if level, ok := a.Difficulty.Level(); ok {
		return text.Levels[level].String()
	}
	return text.ExactPar.Of(a.Difficulty.Pars(a.rules()).Least)
}

// difficultyMenu shows the name alone. The menu, which gives the pars too, lies unseen over it.
func (a *actions) difficultyMenu() app.UI {
	var options []ui.Option
	for _, level := range game.Levels {
		pars := a.rules().Level(level)
		label := text.Levels[level].String() + " " + text.Number(pars.Least)
		if pars.Most > pars.Least {
			label += "–" + text.Number(pars.Most)
		}
		options = append(options, ui.Option{Value: string(level.Difficulty()), Label: label})
	}
	level, isLevel := a.Difficulty.Level()
	chosen := level.Difficulty()
	if !isLevel {
		chosen = a.Difficulty
		options = append(options, ui.Option{Value: string(chosen), Label: a.difficultyName()})
	}
	return app.Span().Class("button", "menu").Body(
		app.Span().Aria("hidden", true).Text(a.difficultyName()),
		&ui.Select{
			ID: "difficulty", Label: text.Difficulty.String(), Options: options, Value: string(chosen),
			OnChoose: func(value string) { a.Page.choose(game.Difficulty(value)) },
		},
	)
}

func (a *actions) streak() app.UI {
	return app.P().Body(
		app.Strong().Text(text.DailyName(a.Daily)),
		app.Text(" "),
		app.Span().Body(app.Text(text.StreakDays.String()+" "), app.B().DataSet("streak", a.Streak).Text(text.Number(a.Streak))),
	)
}

func (a *actions) practiceLink() app.UI {
	label := text.ToPractice
	if a.Primary {
		label = text.NextPractice
	}
	address := link.ToPractice(a.rules().Kind())
	return a.Page.Frame.Link(address.String()).ID("to-practice").Class("button", ui.ClassIf("primary", a.Primary)).Text(label.String())
}
