package explore

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// Tabs remembers how each view was left. It only writes the links of the tabs,
// so what a link opens never depends on it.
type Tabs struct {
	left    [Kinds]View
	last    View
	boards  *Subject     // of the last view of a board
	offered link.Address // the last game of Relabel that was in play
}

// Showing notes the view that is on show.
func (t Tabs) Showing(v View) Tabs {
	t.left[v.Kind()], t.last = v, v
	if v.Kind().OfBoards() {
		t.boards = v.About()
	}
	return t
}

// Offering makes the Pairs tab lead to the game of Relabel in play, if that is a new one.
func (t Tabs) Offering(g game.Game) Tabs {
	if a := OfGame(PairsKind, game.New(g.Puzzle)); !g.FreePlay() && a.String() != t.offered.String() {
		t.left[PairsKind], t.offered = nil, a
	}
	return t
}

// Address returns the link that goes back to a view as it was left. The views of
// a board share one game, and each forgets what held only for another.
func (t Tabs) Address(kind Kind) link.Address {
	switch left := t.left[kind]; {
	case kind.OfBoards():
		return t.boardAddress(kind, t.boards)
	case left != nil:
		return Address(left)
	case kind == PairsKind && !t.offered.Bare():
		return t.offered
	}
	return named(link.Address{}, kind)
}

func (t Tabs) boardAddress(kind Kind, s *Subject) link.Address {
	a, left := s.address(kind), t.left[kind]
	if left == nil {
		return a
	}
	same := func(key string) bool { return left.About().keys.Get(key) == a.Get(key) }
	if same("puzzle") && (kind == DistancesKind || same("start") && same("goal")) {
		return left.write(a)
	}
	return a
}

// Entrance returns the link into Explore from the other pages: to the map of the
// board game in play, or else to where Explore was left. It builds no table.
func (t Tabs) Entrance(inPlay game.Game) link.Address {
	switch {
	case !inPlay.FreePlay():
		return t.boardAddress(MapKind, &Subject{keys: gameKeys(inPlay.Made())})
	case inPlay.Rules.Name() != "classic":
		return t.boardAddress(MapKind, &Subject{keys: link.ToPuzzle(inPlay.Rules.Home())})
	case t.last != nil:
		return Address(t.last)
	}
	return link.Address{Page: link.Explore}
}
