package attempt

// How an attempt is kept in step with storage, which other tabs write to as well.

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// keep saves what has changed. It never writes over another tab's work: if that
// tab has moved on, this one's attempt goes on under an identity of its own.
func (c *change) keep() {
	if !c.counts() {
		return
	}
	basis := c.basis.stored()
	now := c.stored()
	changed := now != basis
	if !changed && !c.opened {
		return
	}
	stored, found := c.Archive.Attempt(c.ID)
	if !changed && c.Finished() && stored.Finished() {
		return // looking at a result is not playing
	}
	if changed {
		if found && stored.overtakes(basis) {
			c.fork(stored)
		}
		c.revise()
	}
	now.Facts = c.Facts
	c.emit(Save{now})
}

// revise marks the attempt as newer than its basis.
func (c *change) revise() {
	c.Revision++
	switch {
	case !c.Finished():
		c.Time = c.stamp()
	case !c.basis.Finished() && c.dailyTaken():
		c.Daily = 0
		c.Late = false
	}
}

// fork leaves the identity to the other tab. Help taken there was seen by the same person.
func (c *change) fork(theirs Saved) {
	if c.basis.Finished() && theirs.Finished() && theirs.Moves == c.basis.Game.Word() {
		c.Revision = theirs.Revision // one result, which both tabs are adding a par to
		return
	}
	c.ID = c.newID()
	c.Helped = c.Helped || theirs.Helped
	c.AnswerSeen = c.AnswerSeen || theirs.AnswerSeen
	if c.Helped && c.Outcome == Own {
		c.Outcome = Helped
	}
}

// dailyTaken reports whether the date has its result already.
func (c *change) dailyTaken() bool {
	if c.Daily == 0 {
		return false
	}
	result, _ := c.Archive.Daily(c.Daily, link.PageOf(c.Game.Rules))
	return result.Finished() && result.ID != c.ID
}

// overtakes reports whether s holds work that other, of the same identity, lacks.
func (s Saved) overtakes(other Saved) bool {
	if s.Revision != other.Revision {
		return s.Revision > other.Revision
	}
	return s.Moves != other.Moves || s.Step != other.Step || s.Helped != other.Helped
}

// stored is [Attempt.Saved], but for how far back a result is being looked through.
func (a Attempt) stored() Saved {
	if a.Finished() {
		a.Game = a.Game.Seek(len(a.Game.Line()))
	}
	return a.Saved()
}

// Synced is a write by another tab.
type Synced struct{}

func (Synced) apply(c *change) {
	c.refreshOffer()
	mine := c.stored()
	stored, ok := c.Archive.Attempt(c.ID)
	if !ok || !c.counts() || !stored.overtakes(mine) {
		return
	}
	// Both tabs wrote at once, and this one lost.
	if stored.Revision == mine.Revision {
		c.fork(stored)
		c.basis = c.Attempt
		c.opened = true
		return
	}
	theirs, err := stored.Open()
	if err != nil {
		return
	}
	if theirs.Game.Position() != c.Game.Position() {
		c.shift(theirs.Game)
	}
	c.Attempt = theirs
	c.basis = theirs
	c.Playing = false
}

// dropDeleted clears the page of an attempt that has been deleted, here or in
// another tab, before any event could save it again.
func (c *change) dropDeleted() {
	if !c.counts() || !c.Archive.Deleted(c.Facts) {
		return
	}
	was := c.State
	if was.Daily != 0 {
		c.showDaily(was.Game.Rules.Kind(), was.Daily)
		c.dated = was.dated
	} else {
		c.begin(game.New(was.Game.Puzzle), Player, FromLink)
	}
	_, par := c.shortestAt(0)
	c.setPar(par)
	c.markLate()
	// Nothing is written until the player does something.
	c.basis = c.Attempt
	c.opened = false
	c.emit(Began{})
}
