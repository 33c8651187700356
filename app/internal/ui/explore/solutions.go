package explore

import (
	"strconv"
	"strings"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A custom board can have more solutions than any list or graph could hold.
const (
	mostSolutionsDrawn  = 1000
	mostSolutionsListed = 1000000
)

// A solutionsView shows every shortest solution of the puzzle.
type solutionsView struct {
	still
	page      *Page
	solved    game.Puzzle // to which solutions belongs
	solutions *atlas.Solutions
	listed    int
	chosen    int
	graph     graph
}

func (v *solutionsView) open(k *keys) {
	s := &v.page.boards
	if v.solutions == nil || !v.solved.Same(s.game.Puzzle) {
		v.solved, v.solutions, v.graph = s.game.Puzzle, atlas.Solve(s.tree.Puzzle, s.start, s.goal), graph{}
		v.listed = int(min(v.solutions.Count(), mostSolutionsListed))
	}
	v.chosen = 0
	if v.shown() {
		v.show(k.number("solution", 1, v.listed, 1) - 1)
	}
}

func (v *solutionsView) shown() bool { return v.listed > 0 && !v.page.boards.secret() }

// show chooses a solution, and makes sure that it is in the graph.
func (v *solutionsView) show(solution int) {
	v.chosen = solution
	first, end := 0, v.listed
	if v.listed > mostSolutionsDrawn {
		first = solution / pageSize * pageSize
		end = min(first+pageSize, v.listed)
	}
	if v.graph.braid != nil && v.graph.first == first {
		return
	}
	words := make([]string, end-first)
	for i := range words {
		words[i] = v.solutions.Word(first + i)
	}
	s := &v.page.boards
	v.graph = newGraph(atlas.NewBraid(s.tree.Puzzle, s.start, words), first, len(words))
}

func (v *solutionsView) choose(solution int) {
	v.show(solution)
	v.page.follow()
	v.page.frame.Announce(text.Labelled.With(text.ExploreSolution.Of(solution+1), v.solutions.Word(solution)))
}

func (v *solutionsView) write(a link.Address) link.Address {
	return withNumber(a, "solution", v.chosen+1, 1)
}

func (v *solutionsView) lead() string { return text.ExploreSolutionsLead.String() }

func (v *solutionsView) render() (picture, aside dom.Node) {
	p := v.page
	if !v.shown() {
		return dom.Group{p.curtain(&p.boards.study, ""), p.boardCard()}, nil
	}
	word := v.solutions.Word(v.chosen)
	return v.graphCard(word), dom.Group{v.list(word), p.boardCard()}
}

func (v *solutionsView) graphCard(word string) dom.Node {
	return panel(text.ExploreSolutionCount.With(bigNumber(v.solutions.Count()), text.Number(v.solutions.Par)),
		parts.Row(
			legend("part", text.ExplorePart.String()),
			legend("meet", text.ExploreMeet.String()),
			legend("solution", text.ExploreSolution.Of(v.chosen+1))),
		dom.If(v.listed > mostSolutionsDrawn, parts.Note(text.ExploreBraidOfPage.String())),
		v.graph.render(&v.page.boards, word),
		dom.If(v.graph.partings > 0, parts.Note(text.ExploreBraid.Of(v.graph.partings, v.graph.meetings))),
	).ID("explore-solutions")
}

func (v *solutionsView) list(word string) dom.Node {
	page := v.chosen / pageSize
	played, _ := game.New(v.solved).Play(strings.Split(word, "")...)
	watch, _ := link.ToGame(played.Seek(0))
	return dom.El("div.card",
		dom.El("div.explore-words", eachOnPage(page, v.listed, func(i int) dom.Node {
			entry := dom.El("button", dom.El("small").Text(strconv.Itoa(i+1)+" "), wordCode(v.solutions.Word(i)))
			return parts.Clickable(entry, func() { v.choose(i) }).Bool("aria-pressed", i == v.chosen)
		})),
		parts.Pager(page, pageCount(v.listed), func(page int) { v.choose(page * pageSize) }),
		dom.If(v.solutions.Count() > mostSolutionsListed, parts.Note(text.ExploreListCut.Of(mostSolutionsListed))),
		parts.Row(v.page.linkTo(watch, "play", text.ExploreWatch.String())),
	)
}
