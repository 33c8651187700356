package explore

import (
	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/link"
	"magicboard/solver/board"
)

// A Board is a subject on a board that has a full table. Its search begins at the start.
type Board struct {
	Subject
	Tree        *diagram.Tree
	Start, Goal board.Board
	Par         int // -1 if the goal cannot be reached

	goal diagram.Node
}

// recent saves working out the last board's tree and layout for each view of it.
var recent struct {
	tree   *diagram.Tree
	layout *diagram.Layout
}

func treeOf(rules boardgame.Rules) *diagram.Tree {
	if recent.tree == nil || recent.tree.Puzzle.Name() != rules.Name() {
		recent.tree, recent.layout = diagram.NewTree(rules.Puzzle), nil
	}
	return recent.tree
}

func layoutOf(tree *diagram.Tree) *diagram.Layout {
	if recent.layout == nil || recent.layout.Tree != tree {
		recent.layout = diagram.NewLayout(tree)
	}
	return recent.layout
}

// readBoard reads the link's game. With nothing to solve, it takes the example's goal.
func readBoard(k *keys, example func(*diagram.Tree) diagram.Node) *Board {
	g, err := k.GameOf(boardgame.Kind)
	k.report(err)
	rules := g.Rules.(boardgame.Rules)
	b := &Board{Subject: Subject{Game: g, keys: gameKeys(g)}}
	if g.FreePlay() {
		b.keys = link.ToPuzzle(rules.Home())
	}
	if rules.Table() == nil {
		b.TooWide, rules = rules.Name(), boardgame.Classic()
	}
	b.Tree = treeOf(rules)
	b.Example = g.FreePlay() || b.TooWide != ""
	if b.Example {
		goal := b.Tree.Board(rules.Solved(), example(b.Tree))
		b.Game = game.New(b.Puzzle(rules.Solved(), goal))
	}
	b.Start, b.Goal = b.parse(b.Game.Start), b.parse(b.Game.Goal)
	b.Par = b.Tree.Puzzle.Table().Par(b.Start, b.Goal)
	b.goal, _ = b.Tree.Find(b.Start, b.Goal)
	b.Cover = k.cover(b.Game.Puzzle)
	return b
}

func hardest(t *diagram.Tree) diagram.Node { return diagram.Node(t.Len() - 1) }

// About returns the subject, for the views that embed a Board.
func (b *Board) About() *Subject { return &b.Subject }

// parse is for the positions of a game, which are known to be good.
func (b *Board) parse(position string) board.Board {
	at, _ := b.Tree.Puzzle.Parse(position)
	return at
}

// Puzzle returns a puzzle on the same board.
func (b *Board) Puzzle(start, goal board.Board) game.Puzzle {
	return game.Puzzle{Rules: boardgame.Of(b.Tree.Puzzle), Start: start.String(), Goal: goal.String()}
}

// At returns a node's board.
func (b *Board) At(n diagram.Node) board.Board { return b.Tree.Board(b.Start, n) }

// GoalNode returns the goal's node if it has one that may be shown, and else the start's.
func (b *Board) GoalNode() (n diagram.Node, shown bool) {
	if b.Hidden() || b.Par < 0 {
		return 0, false
	}
	return b.goal, true
}

// Withholds reports whether a node's word is the hidden answer.
func (b *Board) Withholds(n diagram.Node) bool { return b.Hidden() && b.Par > 0 && n == b.goal }
