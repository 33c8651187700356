package attempt

import (
	"cmp"
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// An Entry is a place in the tab's history.
type Entry struct {
	Fragment string // with its #
	Note     string // [Saved.Note], or "" for a link that was followed or pasted
}

// Entry returns the place that leads back to the attempt as it stands.
func (s State) Entry() Entry { return s.entry }

func (s State) locate() Entry {
	fragment, _ := link.GameFragment(s.Game)
	if s.Daily != 0 {
		address := link.ToDaily(s.Game.Rules, s.Daily)
		if !s.dated && s.Daily == s.Today {
			address = address.With("date", "")
		}
		fragment = address.String()
	}
	return Entry{fragment, s.Saved().Note()}
}

// Home returns where a visitor who came with no link should be: at the last
// attempt if it is unfinished.
func Home(archive Archive) Entry {
	if last, ok := archive.Last(""); ok && !last.Finished() {
		return Entry{last.Puzzle, last.Note()}
	}
	return Entry{}
}

// Opened is the address coming to a game: by a link, a reload, Back or Forward.
type Opened struct {
	Address link.Address
	Note    string
}

func (e Opened) apply(c *change) {
	c.Today, c.addressStale = game.DateOf(c.Now), true
	c.emit(Began{})
	dated := e.Address.Get("date") != ""
	switch a, ok := e.noted(c.Archive); {
	case ok && !(e.Address.Page == link.Daily && !dated && a.outOfDate(c.Today)):
		c.show(a)
		c.dated = dated
	case e.Address.Page == link.Daily:
		c.openDaily(e.Address)
	default:
		c.openLink(e.Address)
	}
	c.offer()
}

// noted returns the attempt that the history entry is of, as any tab last left it.
func (e Opened) noted(archive Archive) (Attempt, bool) {
	noted, ok := readNote(e.Note)
	// So version 1 marked the entries of the player's own games.
	if strings.HasPrefix(e.Note, "played") {
		g, _ := e.Address.Game()
		noted, ok = archive.Version1(link.PuzzleFragment(g.Puzzle))
	}
	if !ok {
		return Attempt{}, false
	}
	latest := noted
	if stored, ok := archive.Attempt(noted.ID); ok && stored.Revision >= noted.Revision {
		latest = stored
	}
	a, err := latest.Open()
	if noted.Finished() {
		a.Game = a.Game.Seek(noted.Step)
	}
	return a, err == nil
}

// outOfDate reports whether today's puzzle should take this one's place: it is
// of an earlier date, and was not being played as today began.
func (a Attempt) outOfDate(today game.Date) bool {
	if a.Daily == 0 || a.Daily >= today {
		return false
	}
	return len(a.Game.Line()) == 0 || a.Finished()
}

func (c *change) openLink(address link.Address) {
	g, err := address.Game()
	c.refuseAddress(err)
	if len(g.Line()) == 0 {
		c.begin(g, Player, FromLink)
		c.takeChallenge(address)
		return
	}
	c.begin(g, Link, Watched)
	if address.Get("play") == "1" {
		if address.Get("step") == "" {
			c.Game, c.Before = g.Seek(0), g.Start
		}
		c.Playing = c.CanRedo()
	}
}

func (c *change) refuseAddress(err error) {
	if err != nil {
		c.emit(Refuse{err})
		c.addressKept = true
	}
}

// takeChallenge ignores a number that no line could have.
func (c *change) takeChallenge(address link.Address) {
	moves, _ := strconv.Atoi(address.Get("challenge"))
	if _, par := c.shortestAt(0); moves >= max(par, 1) && par != 0 && par != Unreachable {
		c.Challenge = moves
	}
}

func (c *change) openDaily(address link.Address) {
	rules, date, err := address.Daily(c.Today)
	c.refuseAddress(err)
	c.showDaily(rules, cmp.Or(date, c.Today))
	c.dated = date != 0
	c.takeChallenge(address)
}

// showDaily opens a date's puzzle as the player left it.
func (c *change) showDaily(rules game.Rules, date game.Date) {
	if saved, ok := c.Archive.Daily(date, link.PageOf(rules)); ok {
		if a, err := saved.Open(); err == nil {
			c.show(a)
			return
		}
	}
	c.begin(game.New(game.Daily(rules, date)), Player, FromDaily)
	c.Daily = date
}

// offer points an untouched puzzle to the player's unfinished attempt at it, and
// a board's home to the last one on that board.
func (c *change) offer() {
	if len(c.Game.Line()) > 0 || c.Daily != 0 || c.Finished() || c.Origin == FromRetry {
		return
	}
	puzzle := link.ToPuzzle(c.Game.Puzzle)
	if !c.Game.FreePlay() {
		for _, other := range c.Archive.Unfinished(puzzle.String()) {
			if other.Moves != "" && other.ID != c.ID {
				c.Offer = other
				return
			}
		}
	} else if last, ok := c.Archive.Last(puzzle.Page); ok && !last.Finished() {
		if theirs, _ := link.Read(last.Puzzle); puzzle.Bare() || theirs.Get("puzzle") == puzzle.Get("puzzle") {
			c.Offer = last
		}
	}
}

// Clocked is time passing. At midnight, today's puzzle takes the place of
// yesterday's, unless that is being played.
type Clocked struct{}

func (Clocked) apply(c *change) {
	following := c.Daily == c.Today && !c.dated
	c.Today = game.DateOf(c.Now)
	if !following || !c.outOfDate(c.Today) {
		return
	}
	c.emit(Locate{Entry: c.locate()})
	c.showDaily(c.Game.Rules, c.Today)
	c.push = true
	c.emit(Began{})
}

// Synced is a write by another tab.
type Synced struct{}

func (Synced) apply(c *change) {
	mine := c.stored()
	stored, ok := c.Archive.Attempt(c.ID)
	if !ok || !c.counts() || !stored.overtakes(mine) {
		return
	}
	// Both tabs wrote at once, and this one lost.
	if stored.Revision == mine.Revision {
		c.fork(stored)
		c.basis, c.opened = c.Attempt, true
		return
	}
	if a, err := stored.Open(); err == nil {
		if a.Game.Position() != c.Game.Position() {
			c.shift(a.Game)
		}
		c.Attempt, c.basis, c.Playing = a, a, false
	}
}
