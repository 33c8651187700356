package attempt

import "strings"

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
	c.resumeIfOwn()
	if c.Origin == Watched || c.Finished() {
		c.retry(c.Game.Step())
	}
	c.emit(Shifted{Move: e.Move, From: c.Game.Position()})
	c.authors = c.authors[:c.Game.Step()] + string(Player)
	c.shift(next)
	c.Tried++
	c.Playing = false
	c.Reviewed = false
	if next.Won() {
		c.Celebrating = true
		c.search.stopped = false // a win needs its par, even if that search was cancelled
	}
	c.followHint()
}

// MovedEarly is the moves that were made before the app arrived. They are the
// player's own, unless the position that they were made from is not of this puzzle.
type MovedEarly struct {
	From  string
	Moves []string
}

func (e MovedEarly) apply(c *change) {
	if len(e.Moves) == 0 {
		return
	}
	switch {
	case e.From == c.Game.Position() && c.LineKept():
	case e.From == c.Game.Start:
		// Only the app could know that this daily puzzle had been played.
		c.startOver()
	default:
		return
	}
	for _, move := range e.Moves {
		if !c.Game.Won() {
			Moved{move}.apply(c)
		}
	}
	c.Before = c.Game.Position() // they have been seen
}

// startOver begins the puzzle again beside the present attempt, with what that has cost.
func (c *change) startOver() {
	from := c.Attempt
	c.retry(0)
	c.push = false
	if from.Origin != Watched && !from.Finished() {
		c.Origin = from.Origin
		c.Helped = from.Helped
		c.Tried = from.Tried
	}
	c.emit(Began{})
}

// retry begins a new attempt with the first moves of this one. Whoever retries
// has seen a line or its grades, so it is helped.
func (c *change) retry(step int) {
	from := c.State
	c.begin(from.Game.Seek(step).Made(), Player, FromRetry)
	c.authors = from.authors[:c.Game.Step()]
	c.Tried = strings.Count(c.authors, string(Player))
	c.Helped = true
	c.Par = from.Par
	c.Level = from.Level
	c.Challenge = from.Challenge
	switch {
	case from.Origin == Watched:
		c.Origin = FromLink
	case !from.Finished():
		// The date is still to be won.
		c.Daily = from.Daily
		c.Late = from.Late
		c.AnswerSeen = from.AnswerSeen
		c.dated = from.dated
	}
	c.basis = c.Attempt
	c.push = true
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

// Sought goes along the line, as undo, redo and the review do.
type Sought struct{ Step int }

func (e Sought) apply(c *change) {
	c.resumeIfOwn()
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
	c.Playing = false
	c.Celebrating = false
	c.addressKept = true
	c.search.solveWanted = false
	c.search.dealing = 0
}
