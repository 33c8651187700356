package explore

import (
	"slices"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
	"magicboard/solver/board"
)

// A boardStudy is a game on a board that has a full table.
type boardStudy struct {
	study
	tree        *atlas.Tree
	start, goal board.Board
	par         int    // -1 if the goal cannot be reached
	tooWide     string // the name of the board that was asked for, if it has no table
}

func (s *boardStudy) open(k *keys) (seated bool) {
	if g, differs := s.asked(k, k.BoardGame); differs {
		s.examine(g)
	}
	return s.seated(k)
}

func (s *boardStudy) examine(g game.Game) {
	rules := g.Rules.(game.Board)
	s.tooWide = ""
	if rules.Table() == nil {
		s.tooWide, rules = rules.Name(), game.Classic()
	}
	if s.tree == nil || s.tree.Puzzle.Name() != rules.Name() {
		s.tree = atlas.NewTree(rules.Puzzle)
	}
	example := g.FreePlay() || s.tooWide != ""
	if example {
		hardest := atlas.Node(s.tree.Len() - 1)
		g = game.New(s.puzzle(rules.Solved(), s.tree.Board(rules.Solved(), hardest)))
	}
	s.take(g, example)
	s.start, s.goal = s.parse(g.Start), s.parse(g.Goal)
	s.par = s.tree.Puzzle.Table().Par(s.start, s.goal)
}

// parse is for the positions of a game, which are known to be good.
func (s *boardStudy) parse(position string) board.Board {
	b, _ := s.tree.Puzzle.Parse(position)
	return b
}

func (s *boardStudy) puzzle(start, goal board.Board) game.Puzzle {
	return game.Puzzle{Rules: game.Board{Puzzle: s.tree.Puzzle}, Start: start.String(), Goal: goal.String()}
}

// root is where the search begins. From the start, it would spell out a secret answer.
func (s *boardStudy) root() board.Board {
	if s.secret() {
		return s.goal
	}
	return s.start
}

// boardAt returns a node's board in the search from the root.
func (s *boardStudy) boardAt(n atlas.Node) board.Board { return s.tree.Board(s.root(), n) }

// goalNode returns the goal's node in the search from the start, if that may be shown.
func (s *boardStudy) goalNode() (n atlas.Node, shown bool) {
	if s.secret() {
		return 0, false
	}
	return s.tree.Find(s.start, s.goal)
}

func (s *boardStudy) mini(b board.Board) *dom.Element {
	return parts.Mini(b.String(), s.tree.Puzzle.Cols())
}

func (p *Page) boardCard(more ...dom.Node) dom.Node {
	s := &p.boards
	return p.puzzleCard(&s.study,
		dom.El("div.explore-ends",
			captioned(text.Start.String(), s.mini(s.start)),
			parts.Icon("forward"),
			captioned(text.Goal.String(), s.mini(s.goal))),
		dom.If(s.par < 0, dom.El("p").Text(text.Unreachable.String())),
		dom.Group(more),
	)
}

// wideNotice says why the board shown is not the one asked for.
func (s *boardStudy) wideNotice() dom.Node {
	return dom.If(s.tooWide != "", dom.El("p.explore-notice").Text(text.ExploreTooWide.With(text.PuzzleName(s.tooWide))))
}

func (p *Page) boardMenu() dom.Node {
	if !p.aboutBoards(p.shown) {
		return nil
	}
	shown := p.boards.tree.Puzzle.Name()
	names := []string{"classic", "sicily1515", "2x3"}
	if !slices.Contains(names, shown) {
		names = append(names, shown)
	}
	options := make([]parts.Option, len(names))
	for i, name := range names {
		options[i] = parts.Option{Value: name, Label: text.PuzzleName(name)}
	}
	return parts.Select("explore-board", shown, options, func(name string) {
		a := link.Address{}.With("puzzle", name)
		if inPlay := p.boards.seat.Game(); inPlay.Rules.Name() == name {
			a = link.Address{}
		}
		p.frame.Visit(onExplore(a, p.shown.name).String())
	}).Label(text.ExploreBoardMenu.String())
}
