package attempt

import (
	"strings"
)

// Moved is a move of the player's own.
type Moved struct{ Move string }

func (e Moved) apply(c *change) {
	if c.Still() {
		return
	}
	next, err := c.Game.Play(e.Move)
	if err != nil {
		c.emit(Refuse{err})
		return
	}
	if c.Origin == Watched || c.Finished() {
		c.retry(c.Game.Step())
	}
	c.emit(Shifted{Move: e.Move, From: c.Game.Position()})
	c.authors = c.authors[:c.Game.Step()] + string(Player)
	c.shift(next)
	c.Tried++
	c.Playing, c.Reviewed, c.Celebrating = false, false, next.Won()
	// A win needs its par, even if the search for it was cancelled.
	c.search.stopped = c.search.stopped && !next.Won()
	c.followHint()
}

// retry begins a new attempt with the first moves of this one. Whoever retries
// has seen a line or its grades, so it is helped.
func (c *change) retry(step int) {
	from := c.State
	c.begin(from.Game.Seek(step).Made(), Player, FromRetry)
	c.authors = from.authors[:c.Game.Step()]
	c.Tried = strings.Count(c.authors, string(Player))
	c.Helped, c.Par, c.Level, c.push = true, from.Par, from.Level, true
	if from.Origin == Watched {
		c.Origin = FromLink
	} else if !from.Finished() {
		c.Daily, c.Late, c.dated = from.Daily, from.Late, from.dated
	}
	c.basis = c.Attempt
}

// Retried begins again from a step of the line, and keeps the attempt before.
type Retried struct{ Step int }

func (e Retried) apply(c *change) {
	if c.Game.Seek(e.Step).Won() {
		return
	}
	c.retry(e.Step)
	c.emit(Began{Asked: true})
}

// Sought goes along the line, as undo, redo and the scrubber do.
type Sought struct{ Step int }

func (e Sought) apply(c *change) {
	c.Playing = false
	c.seek(e.Step)
}

func (c *change) seek(step int) {
	next := c.Game.Seek(step)
	if next.Step() == c.Game.Step() {
		return
	}
	shifted := Shifted{From: c.Game.Position(), Replayed: true}
	if next.Step() == c.Game.Step()+1 {
		shifted.Move = next.Line()[c.Game.Step()]
	}
	c.emit(shifted)
	c.shift(next)
	c.followHint()
}

// Restarted goes back to the start. A result is left as it is, so there it is a retry.
type Restarted struct{}

func (Restarted) apply(c *change) {
	if c.Finished() {
		Retried{}.apply(c)
	} else {
		Sought{}.apply(c)
	}
}

// Played starts or pauses the playback.
type Played struct{ On bool }

func (e Played) apply(c *change) {
	if e.On && !c.CanRedo() {
		c.seek(0)
	}
	c.Playing = e.On && c.CanRedo()
}

// Ticked is the time for the playback's next move.
type Ticked struct{}

func (Ticked) apply(c *change) {
	if c.Playing {
		c.seek(c.Game.Step() + 1)
		c.Playing = c.CanRedo()
	}
}

// Left stops whatever would change the game while another page is shown.
type Left struct{}

func (Left) apply(c *change) {
	c.Playing, c.Celebrating, c.addressKept = false, false, true
	c.search.solveWanted, c.search.dealing = false, 0
}
