// Package attempt is the rules of play, for every puzzle: whose a move is, what
// counts, and what is kept. They are one pure function, [Step]. A page turns
// clicks, keys, links, timers and other tabs' writes into events, draws the
// state, and carries out the effects.
package attempt

import (
	"math/rand/v2"
	"strconv"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// A State is all that a game page shows. Step never changes one.
type State struct {
	Attempt
	Today game.Date
	Offer Saved // an unfinished attempt to go on with instead, if it has an ID

	Before      string // the position that the tiles come from
	Turn        int    // counts changes of position
	Playing     bool   // the page is to send Ticked
	Celebrating bool   // the player's own move has just won

	search search
	entry  Entry
	dated  bool // its address names the daily puzzle's date
}

// The World is what a step knows of everything outside the state.
type World struct {
	Now     time.Time // in the player's present zone
	Seed    uint64    // for identities and scrambles
	Archive Archive
}

// An Event is something that happened.
type Event interface{ apply(*change) }

// An Effect is something for the page to do: one of the types below.
type Effect interface{ effect() }

type (
	// Save stores an attempt, as the last one played.
	Save struct{ Saved }
	// Locate changes the address, in a new history entry or in the present one.
	Locate struct {
		Entry
		Push bool
	}
	// Began says that another attempt is shown, and whether it was asked for on this page.
	Began struct{ Asked bool }
	// Shifted says that the position has changed, by one move if there is a Move.
	Shifted struct {
		Move, From string
		Replayed   bool // the move was on the line already
	}
	// Advised says that a hint has something new to tell.
	Advised struct{}
	// Refuse shows a fault.
	Refuse struct{ Err error }
)

func (Save) effect()    {}
func (Locate) effect()  {}
func (Began) effect()   {}
func (Shifted) effect() {}
func (Advised) effect() {}
func (Refuse) effect()  {}

// Step applies an event. The first event of the zero State must be [Opened].
func Step(s State, e Event, w World) (State, []Effect) {
	c := &change{State: s, World: w, basis: s.Attempt, random: rand.New(rand.NewPCG(w.Seed, 0))}
	if c.Today == 0 {
		c.Today = game.DateOf(w.Now)
	}
	if _, opening := e.(Opened); !opening {
		c.dropDeleted()
	}
	e.apply(c)
	c.useAnswers()
	c.markLate()
	c.finish()
	c.keep()
	c.entry = c.locate()
	addressChanges := c.addressStale || c.push || c.entry != s.entry
	if addressChanges && !c.addressKept {
		c.emit(Locate{c.entry, c.push})
	}
	return c.State, c.effects
}

// A change is a step under way, on its own copy of the state.
type change struct {
	State
	World
	random  *rand.Rand
	effects []Effect

	basis        Attempt // the attempt as it was last saved or loaded
	opened       bool    // it is to be saved even if it has not changed
	push         bool
	addressStale bool
	addressKept  bool // it has a fault, and stays as typed, to be mended
}

func (c *change) emit(e Effect) { c.effects = append(c.effects, e) }

func (c *change) newID() string { return strconv.FormatUint(c.random.Uint64()>>8, 36) }

// begin starts an attempt in which every move so far has one author.
func (c *change) begin(g game.Game, by Author, origin Origin) {
	facts := Facts{ID: c.newID(), Origin: origin, Time: c.stamp()}
	c.show(Attempt{Facts: facts, Game: g, authors: by.times(len(g.Line()))})
}

// show puts another attempt on the page.
func (c *change) show(a Attempt) {
	next := State{Attempt: a, Today: c.Today, Before: a.Game.Position(), Turn: c.Turn + 1}
	if was := c.Game; was.Rules != nil && was.Rules.Name() == a.Game.Rules.Name() {
		if len(was.Goal) == len(a.Game.Goal) {
			next.Before = was.Position()
		}
		if was.Goal == a.Game.Goal {
			next.search.lines = c.search.lines
		}
	}
	c.State = next
	c.basis = a
	c.opened = true
}

// ask begins an attempt in a new history entry, so that Back returns to this one.
func (c *change) ask(g game.Game, by Author, origin Origin) {
	c.begin(g, by, origin)
	c.push = true
	c.emit(Began{Asked: true})
}

// shift goes to another position of the same puzzle.
func (c *change) shift(g game.Game) {
	c.Before = c.Game.Position()
	c.Game = g
	c.Turn++
	c.Offer = Saved{}
	c.Celebrating = false
	c.search.solveWanted = false
}

func (c *change) stamp() time.Time { return c.Now.UTC().Truncate(time.Millisecond) }

// markLate marks a daily puzzle that is begun after its date, or that is still
// open when a second midnight has passed.
func (c *change) markLate() {
	if c.Daily == 0 || c.Finished() {
		return
	}
	today := game.DateOf(c.Now)
	if len(c.basis.Game.Line()) == 0 {
		c.Late = today > c.Daily
	} else {
		c.Late = c.Late || today > c.Daily+1
	}
}

// finish makes a result of an attempt that has come to its goal.
func (c *change) finish() {
	if c.Finished() || !c.counts() || !c.Game.Won() {
		return
	}
	c.Game = c.Game.Made()
	c.authors = c.authors[:c.Game.Step()]
	c.Time = c.stamp()
	c.Playing = false
	c.dropHint()

	byPlayer := c.allBy(Player, len(c.authors))
	if !byPlayer {
		c.seeAnswer()
	}
	if c.Helped || !byPlayer {
		c.Outcome = Helped
		return
	}
	c.Outcome = Own
	// A scramble that comes up a second time is still new to the player.
	if c.Origin != FromScramble {
		c.Again = c.Again || c.Archive.PlayedBefore(link.PuzzleFragment(c.Game.Puzzle), c.ID)
	}
}

// counts reports whether the attempt is saved, and can become a result.
func (s State) counts() bool {
	return s.Origin != Watched && !s.Game.FreePlay() && !s.search.hopeless
}
