package shell

import (
	exploreview "magicboard/app/internal/explore/view"
	"magicboard/app/internal/link"
	resultsview "magicboard/app/internal/results/view"
)

func (s *Shell) addPages() {
	s.addPlay()
	s.addLearn()
	s.addContest()
	s.frame.Add(&exploreview.Page{Frame: s.frame, Boards: s.boardGames(), Relabel: s.relabelGames()}, link.Explore)
	s.frame.Add(&resultsview.Page{Frame: s.frame, Store: s.store}, link.Results)
}
