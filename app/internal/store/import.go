package store

import (
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"magicboard/app/internal/play/attempt"
)

// Merged counts what an import added or changed.
type Merged struct {
	Results, Unfinished int
	Lessons             int // that are done
	Records             int // of practice, and of lessons in progress
}

// Import merges a file into the store. It removes nothing, and the same file a
// second time changes nothing.
func (s *Store) Import(f *File, pause func()) (merged Merged) {
	hasResult := map[dailyOf]bool{}
	for of := range firstFinishes(s.Contents(pause).Results) {
		hasResult[of] = true
	}
	for _, incoming := range f.attempts {
		pause()
		for _, a := range s.merge(*incoming) {
			of := dailyOf{a.Daily, a.Page()}
			switch {
			case !a.Finished():
				merged.Unfinished++
			case a.Daily == 0 || !hasResult[of]:
				hasResult[of] = true
				merged.Results++
			}
		}
	}
	merged.Records = s.mergeProgress(f, pause)
	for _, name := range f.lessons {
		pause()
		if !s.LessonDone(name) {
			s.markDone(name)
			merged.Lessons++
		}
	}
	s.flush()
	return merged
}

// merge returns the attempts that it added or changed. What is here already wins a tie.
func (s *Store) merge(a attempt.Saved) (changed []attempt.Saved) {
	have := s.current(a.ID)
	kept := have.over(entry{Saved: a, imported: true})
	if kept != have {
		s.hold(kept)
		s.write(a.ID)
	}
	if kept.Saved != have.Saved {
		changed = append(changed, kept.Saved)
	}
	for _, other := range [...]attempt.Saved{have.Saved, a} {
		if wentOwnWay(other, kept.Saved) {
			// The id depends on the copy alone, so that a second import finds it.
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
	case strings.HasPrefix(kept.Moves, a.Moves):
		return false
	}
	return a.Time.After(kept.Time) || a.Revision >= kept.Revision
}

// mergeProgress returns how many records it added or changed.
func (s *Store) mergeProgress(f *File, pause func()) (changed int) {
	for _, incoming := range f.practice {
		pause()
		have := s.Practice(incoming.Puzzle)
		kept := have.Merge(incoming)
		if marshal(kept) != marshal(have) {
			s.SavePractice(kept)
			changed++
		}
	}
	for _, incoming := range f.places {
		pause()
		have, _ := s.LessonPlace(incoming.Name)
		kept := have.Merge(incoming)
		// An old file must not reopen a lesson that has been finished here.
		if marshal(kept) != marshal(have) && !s.LessonDone(incoming.Name) {
			s.SaveLessonPlace(kept)
			changed++
		}
	}
	return changed
}

func digest(text string) string {
	hash := fnv.New32a()
	hash.Write([]byte(text))
	return strconv.FormatUint(uint64(hash.Sum32()), 36)
}

func millis(t time.Time) string { return strconv.FormatInt(t.UnixMilli(), 10) }
