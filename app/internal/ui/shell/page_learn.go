package shell

import (
	learnview "magicboard/app/internal/learn/view"
	"magicboard/app/internal/link"
)

func (s *Shell) addLearn() {
	s.frame.Add(&learnview.Page{Frame: s.frame, Store: s.store}, link.Learn)
	s.frame.Add(&learnview.Practice{Frame: s.frame, Store: s.store}, link.Practice)
}
