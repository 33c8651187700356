package contest

import (
	"magicboard/app/internal/link"
	"magicboard/solver/judge"
)

// A List is where the user is in the cases. The zero value shows the first of
// those that are not right.
type List struct {
	ShowAll bool
	Page    int
	Typed   string // in Go to case
	Sought  int    // the case that it names
}

// Listing returns the cases to list, or nil.
func (s *State) Listing() *Listing {
	switch {
	case s.Answer == nil:
		return nil
	case s.Check == nil:
		return &s.Answer.Cases
	case s.List.ShowAll || s.Check.NotRight.Total == 0:
		return &s.Check.All
	}
	return &s.Check.NotRight
}

func (s *State) replaceListing(l Listing) {
	if s.Check == nil {
		answer := *s.Answer
		s.Answer = &answer
	} else {
		check := *s.Check
		s.Check = &check
	}
	*s.Listing() = l
}

// Cases returns the page of cases on show, if it has been worked out.
func (s *State) Cases() (cases []judge.Result, atHand bool) {
	if listing := s.Listing(); listing != nil {
		return listing.Page(s.List.Page)
	}
	return nil, true
}

// TurnTo shows a page of the list, counted from 0.
func (s *State) TurnTo(page int) {
	s.List = List{ShowAll: s.List.ShowAll, Page: page}
	s.catchUp()
}

// ShowAll lists every case, or only those that are not right.
func (s *State) ShowAll(all bool) {
	s.List.ShowAll = all
	s.TurnTo(0)
}

// Seek turns to the case with the typed number, or to the last if there are fewer.
func (s *State) Seek(typed string) {
	s.List.Typed, s.List.Sought = typed, 0
	number, ok := wholeNumber(typed)
	if !ok || number == 0 || s.Listing() == nil {
		return
	}
	s.List.ShowAll = true
	s.List.Sought = int(min(number, uint64(s.Listing().Total)))
	s.List.Page = (s.List.Sought - 1) / PageSize
	s.catchUp()
}

// CaseLink returns the fragment that opens a case, or "". If the case has the
// user's moves, they play by themselves.
func CaseLink(r judge.Result) (fragment string, watch bool) {
	hasMoves := r.Replay != "" && r.Replay != r.Link
	playing := r.Replay + "&play=1"
	if hasMoves && len(playing) <= link.MaxLength {
		return playing, true
	}
	return r.Link, false
}
