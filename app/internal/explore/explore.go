// Package explore is the state of the Explore page. It knows nothing of the browser.
//
// A [View] is a value: it is read from a link, written to a link, and each event
// is a method that returns the next value. All that it shows is in its link. The
// reader's own games decide one thing only, through [Secret]. docs/explore.md has the keys.
package explore

import (
	"slices"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// A Kind is one of the views, in the order of their tabs.
type Kind int

const (
	MapKind Kind = iota
	DistancesKind
	SolutionsKind
	SearchKind
	DigitsKind
	CostsKind
	PairsKind
	Kinds // their number
)

var names = [Kinds]string{"map", "distances", "solutions", "search", "digits", "costs", "pairs"}

// String returns the view's name in links.
func (k Kind) String() string { return names[k] }

// OfBoards reports whether the view is about a magic board, and not Relabel.
func (k Kind) OfBoards() bool { return k <= SearchKind }

// A View is all that one view shows.
type View interface {
	Kind() Kind
	// About returns the game that the view is about, or nil if it is the same for all.
	About() *Subject
	// write adds the view's own keys to a link, leaving defaults out.
	write(link.Address) link.Address
}

// Secret reports whether a puzzle's answer would spoil the reader's own unfinished game.
type Secret func(game.Puzzle) bool

// NoSecrets is the [Secret] of a reader with no games.
func NoSecrets(game.Puzzle) bool { return false }

// Read returns the view that a link opens. A value that cannot be read gives its
// default, and the first such is the error.
func Read(a link.Address, secret Secret) (View, error) {
	k := &keys{Address: a, secret: secret}
	v := k.view()
	return v, k.fault
}

func (k *keys) view() View {
	name := k.Get("view")
	kind := Kind(slices.Index(names[:], strings.ToLower(name)))
	if kind < 0 && name != "" {
		k.report(&Error{Problem: NoSuchView, Key: "view", Value: name})
	}
	switch kind {
	case DistancesKind:
		return readDistances(k)
	case SolutionsKind:
		return readSolutions(k)
	case SearchKind:
		return readSearch(k)
	case DigitsKind:
		return readDigits(k)
	case CostsKind:
		return readCosts(k)
	case PairsKind:
		return readPairs(k)
	}
	return readMap(k)
}

// Address returns the link that opens a view as it stands.
func Address(v View) link.Address { return v.write(v.About().address(v.Kind())) }

// Uncovered returns a view with its answer shown, and all else as it was.
func Uncovered(v View) View {
	shown, _ := Read(Address(v).With(answerKey, ""), NoSecrets)
	return shown
}

// Covered returns a view whose link hides the answer from whoever opens it.
func Covered(v View) View {
	hidden, _ := Read(Address(v).With(answerKey, answerHidden), NoSecrets)
	return hidden
}

// OfGame returns the link to a view of a game.
func OfGame(kind Kind, g game.Game) link.Address { return named(gameKeys(g), kind) }

// OfBoard returns the link to a view of the board with some name, and no game.
func OfBoard(kind Kind, name string) link.Address {
	if name == "classic" {
		name = ""
	}
	return named(link.Address{}.With("puzzle", name), kind)
}

func named(a link.Address, kind Kind) link.Address {
	a.Page = link.Explore
	return a.With("view", kind.String())
}
