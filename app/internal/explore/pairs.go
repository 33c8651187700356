package explore

import (
	"strings"
	"unicode"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/link"
	"magicboard/solver/relabel"
)

// The example's best map holds a swap, and still leaves edits.
const exampleStart, exampleGoal = "11112222333345", "22221111444346"

// Strings is a subject that is a game of Relabel.
type Strings struct {
	Subject
	Counts relabel.Pairs
	Best   relabel.Map
	Par    int
}

// Pairs shows why the puzzle's par is what it is.
type Pairs struct {
	*Strings
	Map   relabel.Map
	Draft Draft

	picked bool // the link must name Map
}

// A Draft is what the two fields hold. While it has a fault, the view keeps its last good strings.
type Draft struct {
	Start, Goal string
	Fault       *link.Error // its Key names the field
}

func readPairs(k *keys) Pairs {
	g, err := k.GameOf(relabelgame.Kind)
	k.report(err)
	s := &Strings{Subject: Subject{Game: g, keys: gameKeys(g)}}
	switch {
	case g.Start != k.Get("start") || g.Goal != k.Get("goal"):
		s.Subject = Subject{Game: game.New(game.Puzzle{Rules: relabelgame.Rules{}, Start: exampleStart, Goal: exampleGoal}), Example: true}
	case s.keys.Get("start") == "":
		// A game's link leaves out the strings of free play, but here none means the example.
		s.keys = s.keys.With("start", g.Start).With("goal", g.Goal)
	}
	s.Cover = k.cover(s.Game.Puzzle)
	// A game's strings have been checked.
	s.Counts, _ = relabel.Count(s.Game.Start, s.Game.Goal)
	s.Best, s.Par = s.Counts.Best()

	p := Pairs{Strings: s, Map: s.Best, Draft: Draft{Start: s.Game.Start, Goal: s.Game.Goal}}
	if s.Hidden() {
		p.Map = relabel.Identity()
	}
	if m, given := k.digitMap(); given {
		return p.Choose(m)
	}
	return p
}

func (Pairs) Kind() Kind { return PairsKind }

func (p Pairs) About() *Subject { return &p.Subject }

func (p Pairs) write(a link.Address) link.Address {
	if !p.picked {
		return a
	}
	return a.With("map", p.Map.String())
}

// Choose tries a map.
func (p Pairs) Choose(m relabel.Map) Pairs {
	p.Map, p.picked = m, m != p.Best || p.Hidden()
	return p
}

// Send tries the map that differs from the chosen one in one digit.
func (p Pairs) Send(from, to int) Pairs {
	p.Map[from-1] = uint8(to)
	return p.Choose(p.Map)
}

// Type takes what the two fields hold. Good strings become the puzzle, and a hidden answer stays hidden.
func (p Pairs) Type(start, goal string, secret Secret) Pairs {
	address := link.Address{}.With("start", digitsIn(start)).With("goal", digitsIn(goal))
	if p.Hidden() {
		address = address.With(answerKey, answerHidden)
	}
	k := &keys{Address: address, secret: secret}
	typed := readPairs(k)
	fault, _ := k.fault.(*link.Error)
	if typed.Example && fault == nil {
		fault = &link.Error{Kind: link.MissingKey, Key: "start"}
	}
	if fault == nil && !typed.Game.Puzzle.Same(p.Game.Puzzle) {
		p = typed
	}
	p.Draft = Draft{start, goal, fault}
	return p
}

// digitsIn drops the spaces of a pasted string, and reads the wide digits of a Chinese keyboard.
func digitsIn(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case r >= '０' && r <= '９':
			return r - '０' + '0'
		}
		return r
	}, typed)
}
