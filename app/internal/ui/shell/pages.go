package shell

import (
	exploreview "magicboard/app/internal/explore/view"
	"magicboard/app/internal/link"
	resultsview "magicboard/app/internal/results/view"
	"magicboard/app/internal/ui/old/frame"
)

func (s *Shell) addPages() {
	s.addPlay()
	s.addLearn()
	s.addContest()
	s.frame.Add(&exploreview.Page{Frame: s.frame, Boards: s.boardGames(), Relabel: s.relabelGames()}, link.Explore)
	frame.Add(s.frame, func(f *frame.Frame) frame.Page { return resultsview.New(f, s.store) }, link.Results)
}
