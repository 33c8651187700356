package contest

import (
	"magicboard/app/internal/link"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// Address returns the link that opens the page with this choice, but for a
// board that is half typed.
func (c Choice) Address() link.Address {
	a := link.Address{Page: link.Contest}.With("format", string(c.Format))
	if p, err := board.Lookup(c.Puzzle); err == nil {
		a = a.With("puzzle", p.Name())
	}
	if c.Strict {
		return a.With("strict", "1")
	}
	return a
}

// Visit takes the choice that an address makes. One that makes none, as the
// page's own tab does, leaves it alone. The error is that of [judge.ParseFormat].
func (s *State) Visit(a link.Address) error {
	c := Choice{Puzzle: a.Get("puzzle"), Strict: a.Get("strict") == "1"}
	if name := a.Get("format"); name != "" {
		format, err := judge.ParseFormat(name)
		if err != nil {
			return err
		}
		if c.Format = format.Base(); c.Format != format && c.Puzzle == "" {
			c.Puzzle = format.Spec().Puzzle
		}
	}
	if c != (Choice{}) {
		s.Choose(c)
	}
	return nil
}

// CaseLink returns the fragment that opens a case, or "". If the case has the
// user's moves, they play by themselves.
func CaseLink(r judge.Result) (fragment string, watch bool) {
	if playing := r.Replay + "&play=1"; r.Replay != "" && r.Replay != r.Link && len(playing) <= link.MaxLength {
		return playing, true
	}
	return r.Link, false
}
