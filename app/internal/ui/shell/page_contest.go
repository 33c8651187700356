package shell

import (
	contestview "magicboard/app/internal/contest/view"
	"magicboard/app/internal/link"
	"magicboard/app/internal/ui/old/frame"
)

func (s *Shell) addContest() {
	frame.Add(s.frame, func(f *frame.Frame) frame.Page { return contestview.New(f) }, link.Contest)
}
