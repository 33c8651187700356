package attempt

import (
	"cmp"
	"strconv"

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
			address = link.ToToday(s.Game.Rules)
		}
		fragment = address.String()
	}
	return Entry{fragment, s.Saved().Note()}
}

// Home returns where a visitor who came with no link should be: at the last
// attempt if it is unfinished.
func Home(archive Archive) Entry {
	last, ok := archive.Last("")
	switch {
	case !ok || last.Finished():
		return Entry{}
	case last.Daily != 0 && last.Moves == "":
		// With no date in the address, today's puzzle takes the place of an older one.
		return Entry{link.ToToday(last.Kind().Standard()).String(), last.Note()}
	}
	return Entry{last.Puzzle, last.Note()}
}

// Opened is the address coming to a game: by a link, a reload, Back or Forward.
type Opened struct {
	Address link.Address
	Note    string
}

func (e Opened) apply(c *change) {
	c.Today = game.DateOf(c.Now)
	c.addressStale = true
	c.emit(Began{})

	address := e.Address
	noted, hasNote := readNote(e.Note)
	deleted := hasNote && c.Archive.Deleted(noted.Facts)
	switch {
	case hasNote && !deleted && c.reopen(noted, address):
	case address.Page == link.Daily:
		c.openDaily(address)
	case deleted:
		c.openLink(address.With("moves", "").With("step", ""))
	default:
		c.openLink(address)
	}
	c.offer()
}

// reopen shows the attempt that a history entry is of, as any tab last left it.
// It reports false if that is damaged, or is not what the address means by now.
func (c *change) reopen(noted Saved, address link.Address) bool {
	latest := noted
	if stored, ok := c.Archive.Attempt(noted.ID); ok && stored.Revision >= noted.Revision {
		latest = stored
	}
	a, err := latest.Open()
	if err != nil {
		return false
	}
	dated := address.Get("date") != ""
	if address.Page == link.Daily && !dated && a.outOfDate(c.Today) {
		return false
	}
	if noted.Finished() {
		a.Game = a.Game.Seek(noted.Step)
	}
	c.show(a)
	c.dated = dated
	// An offer's note brings the challenge that it was made under.
	c.Challenge = cmp.Or(noted.Challenge, c.Challenge)
	return true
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
	if address.Get("play") != "1" {
		return
	}
	if address.Get("step") == "" {
		c.Game = g.Seek(0)
		c.Before = g.Start
	}
	c.Playing = c.CanRedo()
}

func (c *change) refuseAddress(err error) {
	if err != nil {
		c.emit(Refuse{err})
		c.addressKept = true
	}
}

// takeChallenge ignores a number that no line could have. Where the par is still
// to be found, useAnswers looks again.
func (c *change) takeChallenge(address link.Address) {
	moves, _ := strconv.Atoi(address.Get("challenge"))
	_, par := c.shortestAt(0)
	if par == 0 || par == Unreachable {
		return
	}
	if moves >= max(par, c.Par, 1) {
		c.Challenge = moves
	}
}

func (c *change) openDaily(address link.Address) {
	kind, date, err := address.Daily(c.Today)
	c.refuseAddress(err)
	c.showDaily(kind, cmp.Or(date, c.Today))
	c.dated = date != 0
	// A faulty link's challenge may be for another puzzle than the one now shown.
	if err == nil {
		c.takeChallenge(address)
	}
}

// showDaily opens a date's puzzle as the player left it.
func (c *change) showDaily(kind game.Kind, date game.Date) {
	if saved, ok := c.Archive.Daily(date, link.PageOfKind(kind)); ok {
		if a, err := saved.Open(); err == nil {
			c.show(a)
			return
		}
	}
	c.begin(game.New(kind.Daily(date)), Player, FromDaily)
	c.Daily = date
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
	c.showDaily(c.Game.Rules.Kind(), c.Today)
	c.push = true
	c.emit(Began{})
}
