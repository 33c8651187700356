package store

import (
	"slices"
	"strings"

	"magicboard/app/internal/learn/progress"
)

// LessonDone reports whether any tab has finished a lesson.
func (s *Store) LessonDone(name string) bool {
	_, done := s.get(lessonKeys + name)
	return done
}

// FinishLesson marks a lesson as done, and forgets the place where it was left.
func (s *Store) FinishLesson(name string) {
	key, _ := s.locate(placeKeys + name)
	s.remove(key)
	s.markDone(name)
}

func (s *Store) markDone(lesson string) { s.put(lessonKeys+lesson, "done") }

// Lessons returns the names of those that are done, sorted.
func (s *Store) Lessons() []string { return s.namesUnder(lessonKeys) }

// LessonPlace returns where a lesson was left, unless it has been finished since.
func (s *Store) LessonPlace(name string) (progress.Lesson, bool) {
	return readProgress[progress.Lesson](s, placeKeys+name)
}

// SaveLessonPlace replaces a lesson's place.
func (s *Store) SaveLessonPlace(l progress.Lesson) { writeProgress(s, placeKeys+l.Name, l) }

// Practice returns that of a kind of puzzle, or the zero value.
func (s *Store) Practice(kind string) progress.Practice {
	p, _ := readProgress[progress.Practice](s, practiceKeys+kind)
	return p
}

// SavePractice replaces a puzzle's practice. Read it first, as another tab may have added to it.
func (s *Store) SavePractice(p progress.Practice) { writeProgress(s, practiceKeys+p.Puzzle, p) }

// namesUnder returns, sorted, how the keys go on that begin with prefix.
func (s *Store) namesUnder(prefix string) (names []string) {
	for _, key := range s.keysFrom(prefix) {
		names = append(names, strings.TrimPrefix(withoutSpare(key), prefix))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// checked is a type of package progress.
type checked interface{ Check() error }

type progressJSON[T checked] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

func decodeProgress[T checked](value string) (data T, ok bool) {
	var j progressJSON[T]
	if unmarshal(value, &j) != nil || !isReadable(j.Version) || j.Data.Check() != nil {
		return data, false
	}
	return j.Data, true
}

// readProgress decodes afresh, so that the caller may change what it gets.
func readProgress[T checked](s *Store, key string) (T, bool) {
	s.followDeletions()
	_, stored := s.locate(key)
	return decodeProgress[T](stored.value)
}

func writeProgress[T checked](s *Store, key string, data T) {
	if data.Check() != nil {
		return // it would read back as damage
	}
	key, _ = s.locate(key)
	value := marshal(progressJSON[T]{Version, data})
	s.decoded[key] = &decoded{value: value}
	s.put(key, value)
}

// allProgress returns every readable record under a prefix, in the order of their names.
func allProgress[T checked](s *Store, prefix string) (all []T) {
	for _, name := range s.namesUnder(prefix) {
		if data, ok := readProgress[T](s, prefix+name); ok {
			all = append(all, data)
		}
	}
	return all
}
