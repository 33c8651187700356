// Package learn lists what is taught of each puzzle. The rules are in the packages
// beneath it: lesson and practice for every puzzle, and one package for each puzzle.
package learn

import (
	"slices"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/kinds"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/learn/board"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/learn/practice"
	"magicboard/app/internal/learn/relabel"
	"magicboard/app/internal/link"
)

var taught = map[game.Kind]struct {
	courses []lesson.Course
	tutor   practice.Tutor
}{
	boardgame.Kind:   {board.Courses, board.Tutor{}},
	relabelgame.Kind: {relabel.Courses, relabel.Tutor{}},
}

// Courses returns those of every puzzle, in the order in which they are taken.
func Courses() (all []lesson.Course) {
	for _, kind := range kinds.All {
		all = append(all, taught[kind].courses...)
	}
	return all
}

// Subject returns a kind of puzzle as it is practised.
func Subject(kind game.Kind) practice.Subject {
	return practice.Subject{Kind: kind, Tutor: taught[kind].tutor}
}

// Tell cuts a line from p.Start into parts, each with its words. It returns nil for a custom board.
func Tell(p game.Puzzle, line []string) []coach.Part {
	return taught[p.Rules.Kind()].tutor.Tell(p, line)
}

// WhyWasted says why a move at p.Start wasted some, given a shortest line from there, or returns "".
func WhyWasted(p game.Puzzle, move string, best []string) string {
	return taught[p.Rules.Kind()].tutor.WhyWasted(p, move, best)
}

// FirstLesson returns the address of a puzzle's first lesson.
func FirstLesson(kind game.Kind) link.Address {
	return lesson.Address(taught[kind].courses[0].Lessons[0].Name)
}

// Lessons returns those of every course, in order.
func Lessons() (all []*lesson.Lesson) {
	for _, course := range Courses() {
		all = append(all, course.Lessons...)
	}
	return all
}

// Named returns a lesson, or nil.
func Named(name string) *lesson.Lesson {
	for _, l := range Lessons() {
		if l.Name == name {
			return l
		}
	}
	return nil
}

// Following returns the lesson after l, or nil after the last.
func Following(l *lesson.Lesson) *lesson.Lesson {
	all := append(Lessons(), nil)
	return all[slices.Index(all, l)+1]
}

// CourseOf returns the course that a lesson is in, and whether it is the last there.
func CourseOf(l *lesson.Lesson) (course lesson.Course, last bool) {
	has := func(c lesson.Course) bool { return slices.Contains(c.Lessons, l) }
	courses := Courses()
	course = courses[slices.IndexFunc(courses, has)]
	return course, course.Lessons[len(course.Lessons)-1] == l
}
