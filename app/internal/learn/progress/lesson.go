package progress

import "time"

// A Lesson is where a lesson was left. The seed deals the exercise's puzzle
// again and the inputs are played on it, so any values give a state that the
// lesson could have reached, even in a release that has changed the lesson.
type Lesson struct {
	Name     string    `json:"name"`
	Time     time.Time `json:"time"`
	Exercise int       `json:"exercise,omitempty"` // counted from 0
	Seed     uint32    `json:"seed,omitempty"`
	Inputs   []string  `json:"inputs,omitempty"` // moves as links spell them, "hint" and "back"
}

// Check returns [ErrDamaged] if the lesson has no name or a number is out of range.
func (l Lesson) Check() error {
	if l.Name == "" || l.Exercise < 0 || len(l.Inputs) > MaxMoves {
		return ErrDamaged
	}
	return nil
}

// Merge returns the later of two copies.
func (l Lesson) Merge(other Lesson) Lesson {
	if l.Name == "" || other.Time.After(l.Time) {
		return other
	}
	return l
}
