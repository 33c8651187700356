// Package learn holds the lessons as data, and their rules as one pure step.
// docs/learn.md says how to add a lesson.
package learn

import (
	"math/rand/v2"
	"slices"

	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
)

// A Course is a run of lessons under one heading.
type Course struct {
	Title   text.Sentence
	Lessons []*Lesson
}

// Courses lists every lesson, in the order in which they are taken.
var Courses = []Course{
	{text.CourseMethod, []*Lesson{&moves, &wayBack, &grip, &partners, &knight, &flip, &pair, &space, &upright, &home, &whole}},
	{text.CourseShorter, []*Lesson{&shorten, &seePar}},
	{text.CourseRelabel, []*Lesson{&relabelMany, &relabelOrder, &relabelSpare, &relabelGiveUp}},
}

// A Lesson is a few exercises on one idea.
type Lesson struct {
	Name      string // in links and saved progress, so it never changes
	Title     text.Sentence
	Exercises []Exercise
}

// An Exercise is a kind of puzzle, dealt afresh until the player gets one right.
type Exercise struct {
	say    text.Sentence
	deal   dealer
	coach  coach
	guided bool // the advice is shown unasked, and slips do not count
	slips  int  // how many wrong moves and hints still pass
}

// A dealer draws a puzzle.
type dealer func(*rand.Rand) game.Puzzle

// All returns the lessons in order.
func All() (all []*Lesson) {
	for _, course := range Courses {
		all = append(all, course.Lessons...)
	}
	return all
}

// Named returns a lesson, or nil.
func Named(name string) *Lesson {
	for _, l := range All() {
		if l.Name == name {
			return l
		}
	}
	return nil
}

// Following returns the next lesson, or nil after the last.
func (l *Lesson) Following() *Lesson {
	all := append(All(), nil)
	return all[slices.Index(all, l)+1]
}

// EndsCourse reports whether the lesson is the last under its heading.
func (l *Lesson) EndsCourse() bool {
	return slices.ContainsFunc(Courses, func(c Course) bool { return c.Lessons[len(c.Lessons)-1] == l })
}
