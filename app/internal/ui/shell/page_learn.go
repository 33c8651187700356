package shell

import (
	learnview "magicboard/app/internal/learn/view"
	"magicboard/app/internal/link"
	"magicboard/app/internal/ui/old/frame"
)

func (s *Shell) addLearn() {
	frame.Add(s.frame, func(f *frame.Frame) frame.Page { return learnview.New(f, s.store) }, link.Learn)
}
