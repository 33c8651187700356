package view

import (
	"time"

	"magicboard/app/internal/explore"
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
)

const (
	turnTime       = 1200 * time.Millisecond
	mostQueueShown = 7
)

type searchView struct {
	setting
	view explore.Search
}

func (c searchView) Render() *dom.Element {
	s := c.view
	return c.article(explore.SearchKind, text.ExploreSearchLead.String(),
		dom.Component(turnCard(c)),
		c.curtain(&s.Subject),
		dom.Component(effortCard{c.to, s.Board, s.Depth}),
		dom.Component(boardCard{c.setting, s.Board, nil}))
}

// A turnCard is one turn of the search, and the way to the others.
type turnCard searchView

func (c turnCard) Render() *dom.Element {
	turn := c.view.Tree.Turn(c.view.Taken)
	if c.view.Withheld() {
		return dom.El("div.card.explore-turn", c.controls(turn), dom.El("p.explore-notice").Text(text.ExploreTurnWithheld.String()))
	}
	return dom.El("div.card.explore-turn", c.controls(turn), c.family(turn), c.queue(turn))
}

// stepTo returns a click that goes to a turn and reads it out, or nil if there is nowhere to go.
func (c turnCard) stepTo(n diagram.Node) func() {
	next := c.view.Take(n)
	return parts.When(next.Taken != c.view.Taken, func() { c.to.say(next, spokenTurn(next)) })
}

func spokenTurn(s explore.Search) string {
	if s.Withheld() {
		return text.ExploreTurnWithheld.String()
	}
	words := text.Labelled.With(text.ExploreTaken.String(), spell(s.Tree.Word(s.Taken)))
	for _, child := range s.Tree.Turn(s.Taken).Children {
		words += ". " + text.Labelled.With(text.MoveName(child.Move), verdict(child))
	}
	return words
}

func (c turnCard) play() {
	first := c.view
	if first.Taken == first.Last() {
		first = first.Take(0)
	}
	c.to.play(first, turnTime, func(v explore.View) (explore.View, bool) {
		s := v.(explore.Search)
		s = s.Take(s.Taken + 1)
		return s, s.Taken < s.Last() && !s.Withheld()
	})
}

func verdict(child diagram.Child) string {
	if child.New {
		return text.ExploreNew.String()
	}
	return text.ExploreSeen.String()
}

func (c turnCard) controls(turn diagram.Turn) dom.Node {
	s := c.view
	goal, shown := s.GoalNode()
	progress := text.ExploreTurn.Of(int(s.Taken)+1, s.Tree.Len(), turn.Seen)
	return dom.Group{
		parts.Row(
			parts.IconButton("restart", text.ExploreFirstTurn.String(), c.stepTo(0)),
			parts.IconButton("back", text.StepBack.String(), c.stepTo(s.Taken-1)),
			c.playButton(c.play),
			parts.IconButton("forward", text.StepForward.String(), c.stepTo(s.Taken+1)),
			dom.If(shown, parts.Button("", text.ExploreGoalTurn.String(), c.stepTo(s.Tree.Parent(goal))))),
		dom.El("div",
			parts.Slider{
				ID: c.to.idOf("turn"), Label: text.ExploreTurnSlider.String(), Spoken: progress,
				Least: 1, Most: s.Tree.Len(), Value: int(s.Taken) + 1,
				Choose: func(turn int) { c.to.show(s.Take(diagram.Node(turn - 1))) },
			}.Render().Class("explore-slider", true),
			parts.Note(progress).ID(c.to.idOf("progress"))),
	}
}

// card draws a board over the word that first reached it.
func (c turnCard) card(tag string, n diagram.Node) *dom.Element {
	s := c.view
	goal, shown := s.GoalNode()
	return dom.El(tag+".explore-card", mini(s.Board, s.At(n)), wordCode(s.Tree.Word(n)),
		dom.If(shown && n == goal, dom.El("strong").Text(text.Goal.String())))
}

// family draws the board that is expanded above its children.
func (c turnCard) family(turn diagram.Turn) dom.Node {
	return dom.El("div.explore-family",
		dom.El("h3").Text(text.ExploreTaken.String()),
		c.card("div", c.view.Taken).ID(c.to.idOf("taken")),
		dom.El("ul", dom.Each(turn.Children, func(_ int, child diagram.Child) dom.Node {
			return dom.El("li",
				dom.El("b").Text(child.Move),
				c.card("div", child.Node).Class("new", child.New).Class("seen", !child.New).
					Add(dom.El("em", dom.If(child.New, parts.Icon("plus")), dom.If(!child.New, parts.Icon("close"))).Text(verdict(child))))
		})).Class("many", len(turn.Children)*max(c.view.Tree.Puzzle.Cols(), 4) > 12),
	)
}

// queue draws the front of the queue, and the boards that have just joined its back.
func (c turnCard) queue(turn diagram.Turn) dom.Node {
	joined, end := c.view.Tree.Children(c.view.Taken)
	length := int(end - c.view.Taken - 1)
	front := turn.Waiting
	if length > mostQueueShown {
		front = min(front, max(1, mostQueueShown-1-int(end-joined)))
	}
	cards := dom.El("ol")
	for i := range diagram.Node(front) {
		cards.Add(c.card("li", c.view.Taken+1+i))
	}
	if front < turn.Waiting {
		cards.Add(dom.El("li.explore-more").Text(text.ExploreMore.Of(turn.Waiting - front)))
	}
	for n := joined; n < end; n++ {
		cards.Add(c.card("li", n).Class("new", true).Add(dom.El("em").Text(text.ExploreNew.String())))
	}
	return dom.El("div.explore-queue",
		dom.El("h3").Text(text.ExploreQueue.Of(length)),
		dom.If(length > 0, cards),
		dom.If(length == 0, dom.El("p").Text(text.ExploreQueueEmpty.String())),
	)
}
