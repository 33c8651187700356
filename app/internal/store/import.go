package store

import (
	"strings"

	"magicboard/app/internal/play/attempt"
)

// Merged counts what an import added or changed.
type Merged struct{ Results, Unfinished, Lessons int }

// Import merges a file into the store. It removes nothing, and the same file a
// second time changes nothing.
func (s *Store) Import(f *File, pause func()) (merged Merged) {
	dailies := firstFinishes(s.Contents(pause).Results)
	for _, incoming := range f.attempts {
		pause()
		for _, a := range s.merge(*incoming) {
			switch of := (dailyOf{a.Daily, a.Page()}); {
			case !a.Finished():
				merged.Unfinished++
			case a.Daily == 0:
				merged.Results++
			case dailies[of] == nil:
				dailies[of] = &a
				merged.Results++
			}
		}
	}
	for _, name := range f.lessons {
		if pause(); !s.LessonDone(name) {
			s.FinishLesson(name)
			merged.Lessons++
		}
	}
	s.flush()
	return merged
}

// merge returns the attempts that it added or changed. What is here already wins a tie.
func (s *Store) merge(a attempt.Saved) (changed []attempt.Saved) {
	have := s.current(a.ID).over(s.v1Original(a))
	kept := have.over(entry{a, true})
	if kept != have {
		s.unsaved[a.ID] = kept
		s.write(a.ID)
	}
	if kept.Saved != have.Saved {
		changed = append(changed, kept.Saved)
	}
	for _, other := range [...]attempt.Saved{have.Saved, a} {
		if wentOwnWay(other, kept.Saved) {
			other.ID = "f-" + digest(other.ID) + "-" + digest(other.Moves+millis(other.Time))
			changed = append(changed, s.merge(other)...)
		}
	}
	return changed
}

// wentOwnWay reports whether a, another copy of kept, was played on elsewhere
// and is not just an earlier state of it.
func wentOwnWay(a, kept attempt.Saved) bool {
	switch {
	case a.ID == "":
		return false
	case a.Puzzle != kept.Puzzle:
		return true
	case a.Finished():
		return !a.Time.Equal(kept.Time)
	}
	return !strings.HasPrefix(kept.Moves, a.Moves) && (a.Time.After(kept.Time) || a.Revision >= kept.Revision)
}
