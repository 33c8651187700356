package explore

import (
	"time"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const (
	turnTime       = 1200 * time.Millisecond
	mostQueueShown = 7
)

// A searchView runs breadth-first search by hand.
type searchView struct {
	page   *Page
	taken  atlas.Node // from the queue
	depth  int        // of the goal whose effort is shown
	ticker parts.Ticker
}

func (v *searchView) open(k *keys) {
	tree := v.page.boards.tree
	v.taken = atlas.Node(k.number("turn", 1, tree.Len(), 1) - 1)
	v.depth = k.number("depth", 0, tree.Farthest(), v.goalDepth())
}

// goalDepth is the par, or the whole search if that never finds the goal.
func (v *searchView) goalDepth() int {
	if s := &v.page.boards; s.par < 0 {
		return s.tree.Farthest()
	}
	return v.page.boards.par
}

func (v *searchView) write(a link.Address) link.Address {
	return withNumber(withNumber(a, "turn", int(v.taken)+1, 1), "depth", v.depth, v.goalDepth())
}

func (v *searchView) stop() { v.ticker.Pause() }

func (v *searchView) last() atlas.Node { return atlas.Node(v.page.boards.tree.Len() - 1) }

func (v *searchView) take(n atlas.Node) {
	v.taken = n
	v.page.follow()
}

// stepTo returns a click that goes to a turn and reads it out, or nil if there is nowhere to go.
func (v *searchView) stepTo(n atlas.Node) func() {
	return parts.When(n != v.taken && n >= 0 && n <= v.last(), func() {
		v.ticker.Pause()
		v.take(n)
		tree := v.page.boards.tree
		words := text.Labelled.With(text.ExploreTaken.String(), spell(tree.Word(n)))
		for _, child := range tree.Turn(n).Children {
			words += ". " + text.Labelled.With(text.MoveName(child.Move), verdict(child))
		}
		v.page.frame.Announce(words)
	})
}

func (v *searchView) play() {
	if v.taken == v.last() {
		v.take(0)
	}
	v.ticker.Play(turnTime, turnTime, func() bool {
		v.take(min(v.taken+1, v.last()))
		return v.taken < v.last()
	})
}

func verdict(child atlas.Child) string {
	if child.New {
		return text.ExploreNew.String()
	}
	return text.ExploreSeen.String()
}

func (v *searchView) lead() string { return text.ExploreSearchLead.String() }

func (v *searchView) render() (picture, aside dom.Node) {
	p := v.page
	turn := p.boards.tree.Turn(v.taken)
	return dom.El("div.card", v.controls(turn), v.family(turn), v.queue(turn)), dom.Group{
		p.curtain(&p.boards.study, text.ExploreFromGoal.String()),
		v.effortCard(),
		p.boardCard(),
	}
}

func (v *searchView) controls(turn atlas.Turn) dom.Node {
	tree := v.page.boards.tree
	goal, shown := v.page.boards.goalNode()
	progress := text.ExploreTurn.Of(int(v.taken)+1, tree.Len(), turn.Seen)
	return dom.Group{
		parts.Row(
			parts.IconButton("restart", text.ExploreFirstTurn.String(), v.stepTo(0)),
			parts.IconButton("back", text.StepBack.String(), v.stepTo(v.taken-1)),
			spreadButton(&v.ticker, v.play),
			parts.IconButton("forward", text.StepForward.String(), v.stepTo(v.taken+1)),
			dom.If(shown, parts.Button("", text.ExploreGoalTurn.String(), v.stepTo(tree.Parent(goal))))),
		dom.El("div",
			parts.Slider{
				ID: "explore-turn", Label: text.ExploreTurnSlider.String(), Spoken: progress,
				Least: 1, Most: tree.Len(), Value: int(v.taken) + 1,
				Choose: func(turn int) {
					v.ticker.Pause()
					v.take(atlas.Node(turn - 1))
				},
			}.Render().Class("explore-slider", true),
			parts.Note(progress).ID("explore-progress")),
	}
}

// card draws a board over the word that first reached it.
func (v *searchView) card(tag string, n atlas.Node) *dom.Element {
	s := &v.page.boards
	goal, shown := s.goalNode()
	return dom.El(tag+".explore-card", s.mini(s.boardAt(n)), wordCode(s.tree.Word(n)),
		dom.If(shown && n == goal, dom.El("strong").Text(text.Goal.String())))
}

// family draws the board that is expanded above its children.
func (v *searchView) family(turn atlas.Turn) dom.Node {
	return dom.El("div.explore-family",
		dom.El("h3").Text(text.ExploreTaken.String()),
		v.card("div", v.taken).ID("explore-taken"),
		dom.El("ul", dom.Each(turn.Children, func(_ int, child atlas.Child) dom.Node {
			return dom.El("li",
				dom.El("b").Text(child.Move),
				v.card("div", child.Node).Class("new", child.New).Class("seen", !child.New).
					Add(dom.El("em", dom.If(child.New, parts.Icon("plus")), dom.If(!child.New, parts.Icon("close"))).Text(verdict(child))))
		})).Class("many", len(turn.Children)*max(v.page.boards.tree.Puzzle.Cols(), 4) > 12),
	)
}

// queue draws the front of the queue, and the boards that have just joined its back.
func (v *searchView) queue(turn atlas.Turn) dom.Node {
	joined, end := v.page.boards.tree.Children(v.taken)
	length := int(end - v.taken - 1)
	front := turn.Waiting
	if length > mostQueueShown {
		front = min(front, max(1, mostQueueShown-1-int(end-joined)))
	}
	cards := dom.El("ol")
	for i := range atlas.Node(front) {
		cards.Add(v.card("li", v.taken+1+i))
	}
	if front < turn.Waiting {
		cards.Add(dom.El("li.explore-more").Text(text.ExploreMore.Of(turn.Waiting - front)))
	}
	for n := joined; n < end; n++ {
		cards.Add(v.card("li", n).Class("new", true).Add(dom.El("em").Text(text.ExploreNew.String())))
	}
	return dom.El("div.explore-queue",
		dom.El("h3").Text(text.ExploreQueue.Of(length)),
		dom.If(length > 0, cards),
		dom.If(length == 0, dom.El("p").Text(text.ExploreQueueEmpty.String())),
	)
}
