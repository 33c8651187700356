package view

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
)

const (
	turnTime       = 1200 * time.Millisecond
	mostQueueShown = 7
)

type searchView struct {
	app.Compo
	Setting
	View explore.Search
}

func (c *searchView) Render() app.UI {
	s := c.View
	aside := []app.UI{c.curtain(&s.Subject), c.effortCard(), &boardCard{Setting: c.Setting, Board: s.Board}}
	return c.article(explore.SearchKind, text.ExploreSearchLead.String(), []app.UI{c.turnCard()}, aside)
}

func (c *searchView) latest() explore.Search { return latest(c.viewer, c.View) }

// turnCard is one turn of the search, and the way to the others.
func (c *searchView) turnCard() app.UI {
	turn := c.View.Tree.Turn(c.View.Taken)
	card := app.Div().Class("card", "explore-turn")
	if c.View.Withheld() {
		return card.Body(c.buttons(), c.progress(turn), app.P().Class("explore-notice").Text(text.ExploreTurnWithheld.String()))
	}
	return card.Body(c.buttons(), c.progress(turn), c.family(turn), c.queue(turn))
}

func (c *searchView) buttons() app.UI {
	s := c.View
	goal, shown := s.GoalNode()
	findsGoal := s.Tree.Parent(goal)
	stepper := func(icon string, label text.Sentence, disabled bool, click func()) app.UI {
		return &ui.Button{Icon: icon, Label: label.String(), IconOnly: icon != "", Disabled: disabled, OnClick: click}
	}
	return ui.Row(
		stepper("restart", text.ExploreFirstTurn, s.Taken == 0, func() { c.take(0) }),
		stepper("back", text.StepBack, s.Taken == 0, func() { c.take(c.latest().Taken - 1) }),
		c.playButton(c.play),
		stepper("forward", text.StepForward, s.Taken == s.Last(), func() { c.take(c.latest().Taken + 1) }),
		app.If(shown, stepper("", text.ExploreGoalTurn, s.Taken == findsGoal, func() { c.take(findsGoal) })),
	)
}

// take goes to a turn and reads it out.
func (c *searchView) take(n diagram.Node) {
	next := c.latest().Take(n)
	c.viewer.say(next, spokenTurn(next))
}

func spokenTurn(s explore.Search) string {
	if s.Withheld() {
		return text.ExploreTurnWithheld.String()
	}
	words := text.Labelled.With(text.ExploreTaken.String(), spell(s.Tree.Word(s.Taken)))
	for _, child := range s.Tree.Turn(s.Taken).Children {
		words += ". " + text.Labelled.With(text.MoveNamed.With(child.Move), verdict(child))
	}
	return words
}

func verdict(child diagram.Child) string {
	if child.New {
		return text.ExploreNew.String()
	}
	return text.ExploreSeen.String()
}

func (c *searchView) play() {
	first := c.latest()
	if first.Taken == first.Last() {
		first = first.Take(0)
	}
	play(c.viewer, first, turnTime, func(s explore.Search) (explore.Search, bool) {
		s = s.Take(s.Taken + 1)
		return s, s.Taken < s.Last() && !s.Withheld()
	})
}

func (c *searchView) progress(turn diagram.Turn) app.UI {
	s := c.View
	words := text.ExploreTurn.Of(int(s.Taken)+1, s.Tree.Len(), turn.Seen)
	return app.Div().Body(
		&ui.Slider{
			ID: c.idOf("turn"), Label: text.ExploreTurnSlider.String(), Spoken: words,
			Least: 1, Most: s.Tree.Len(), Value: int(s.Taken) + 1,
			OnChoose: func(turn int) { c.viewer.show(c.latest().Take(diagram.Node(turn - 1))) },
		},
		ui.Note(words).ID(c.idOf("progress")),
	)
}

// face is a board over the word that first reached it, and a remark, which may be nil.
func (c *searchView) face(n diagram.Node, remark app.UI) []app.UI {
	s := c.View
	goal, shown := s.GoalNode()
	isGoal := app.If(shown && n == goal, app.Strong().Text(text.Goal.String()))
	return []app.UI{mini(s.Board, s.At(n)), wordCode(s.Tree.Word(n)), isGoal, remark}
}

// family draws the board that is expanded above its children.
func (c *searchView) family(turn diagram.Turn) app.UI {
	many := len(turn.Children)*max(c.View.Tree.Puzzle.Cols(), 4) > 12
	children := app.Range(turn.Children).Slice(func(i int) app.UI { return c.child(turn.Children[i]) })
	return app.Div().Class("explore-family").Body(
		app.H3().Text(text.ExploreTaken.String()),
		app.Div().ID(c.idOf("taken")).Class("explore-card").Body(c.face(c.View.Taken, nil)...),
		app.Ul().Class(ui.ClassIf("many", many)).Body(children),
	)
}

func (c *searchView) child(child diagram.Child) app.UI {
	class, icon := "seen", "close"
	if child.New {
		class, icon = "new", "plus"
	}
	remark := app.Em().Body(ui.Icon(icon), app.Text(verdict(child)))
	return app.Li().Body(
		app.B().Text(child.Move),
		app.Div().Class("explore-card", class).Body(c.face(child.Node, remark)...),
	)
}

// queue draws the front of the queue, and the boards that have just joined its back.
func (c *searchView) queue(turn diagram.Turn) app.UI {
	taken := c.View.Taken
	joined, end := c.View.Tree.Children(taken)
	length := int(end - taken - 1)
	front := turn.Waiting
	if length > mostQueueShown {
		room := mostQueueShown - 1 - int(end-joined)
		front = min(front, max(1, room))
	}

	var cards []app.UI
	for i := range diagram.Node(front) {
		cards = append(cards, app.Li().Class("explore-card").Body(c.face(taken+1+i, nil)...))
	}
	if front < turn.Waiting {
		cards = append(cards, app.Li().Class("explore-more").Text(text.ExploreMore.Of(turn.Waiting-front)))
	}
	for n := joined; n < end; n++ {
		remark := app.Em().Text(text.ExploreNew.String())
		cards = append(cards, app.Li().Class("explore-card", "new").Body(c.face(n, remark)...))
	}
	return app.Div().Class("explore-queue").Body(
		app.H3().Text(text.ExploreQueue.Of(length)),
		app.If(length > 0, app.Ol().Body(cards...)).Else(app.P().Text(text.ExploreQueueEmpty.String())),
	)
}
