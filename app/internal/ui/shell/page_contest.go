package shell

import (
	contestview "magicboard/app/internal/contest/view"
	"magicboard/app/internal/link"
)

func (s *Shell) addContest() { s.frame.Add(&contestview.Page{Frame: s.frame}, link.Contest) }
