package attempt

import (
	"cmp"

	"magicboard/app/internal/link"
)

// offer looks for an attempt that the player may rather go on with than begin
// this one: their own at the same puzzle, or at a board's home the last on that board.
func (c *change) offer() {
	c.Offer = Saved{}
	untouched := len(c.Game.Line()) == 0 && c.Daily == 0 && !c.Finished() && c.Origin != FromRetry
	linksMoves := c.Origin == Watched && c.EndsBy(Link)
	switch {
	case untouched && c.Game.FreePlay():
		c.Offer = c.lastUnderTheseRules()
	case untouched || linksMoves:
		c.Offer = c.ownAtThisPuzzle()
	}
	if c.Offer.ID != "" {
		c.Offer.Challenge = cmp.Or(c.Challenge, c.Offer.Challenge)
	}
}

// refreshOffer searches again only if the attempt on offer has changed or gone,
// since an import in another tab brings thousands of writes.
func (c *change) refreshOffer() {
	if c.Offer.ID == "" {
		return
	}
	stored, ok := c.Archive.Attempt(c.Offer.ID)
	if !ok || stored.Revision != c.Offer.Revision {
		c.offer()
	}
}

// ownAtThisPuzzle prefers the attempt that stands as the page does, and then the latest.
func (c *change) ownAtThisPuzzle() (found Saved) {
	for _, own := range c.Archive.Unfinished(link.PuzzleFragment(c.Game.Puzzle)) {
		switch {
		case own.Moves == "" || own.ID == c.ID:
		case c.standsAs(own):
			return own
		case found.ID == "":
			found = own
		}
	}
	return found
}

func (s State) standsAs(other Saved) bool {
	return other.Moves == s.Game.Word() && other.Step == s.Game.Step()
}

// lastUnderTheseRules takes any variant for the standard rules, whose home is their whole page's.
func (c *change) lastUnderTheseRules() Saved {
	home := link.ToPuzzle(c.Game.Puzzle)
	last, ok := c.Archive.Last(home.Page)
	if !ok || last.Finished() {
		return Saved{}
	}
	theirs, _ := link.Read(last.Puzzle)
	if !home.Bare() && theirs.Get("puzzle") != home.Get("puzzle") {
		return Saved{}
	}
	return last
}

// resumeIfOwn takes up the offer when the moves being watched are exactly its own,
// as after a bookmark, so that playing on without pressing Continue costs nothing.
func (c *change) resumeIfOwn() {
	if c.Origin != Watched || c.Offer.ID == "" || !c.standsAs(c.Offer) {
		return
	}
	if own, err := c.Offer.Open(); err == nil {
		c.show(own)
	}
}
