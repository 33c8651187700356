// Package lesson is what a lesson is made of, and the rules of taking one, as one pure step.
//
// To add a lesson, put it in the Courses of its puzzle's package, learn/board or
// learn/relabel, and give its sentences their words in package text. A task has
// room for four lines on a phone. The tests take every lesson in those lists.
package lesson

import (
	"math/rand/v2"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
)

// A Course is a run of lessons under one heading.
type Course struct {
	Title   text.Sentence
	Lessons []*Lesson
	Aside   Link // at hand in each of its lessons
	After   Link // offered when its last lesson is finished
}

// A Link leads out of a lesson.
type Link struct {
	Label text.Sentence
	Icon  string
	To    link.Address
}

// A Lesson is a few exercises on one idea.
type Lesson struct {
	Name      string // in links and saved progress, so it never changes
	Title     text.Sentence
	Picture   Picture
	Exercises []Exercise
	Praise    text.Sentence // said at its end in place of the usual words, if there is one
}

// A Picture is two rows of tiles that show an idea.
type Picture struct {
	Tiles  string // row by row
	Goal   string // which gives the tiles their partners, or ""
	Picked string // the tiles that stand out, or "" for all
}

// An Exercise is a kind of puzzle, dealt afresh until the player gets one right.
type Exercise struct {
	Task   text.Sentence
	Deal   Dealer
	Coach  coach.Coach
	Guided bool // the advice is shown unasked, and slips do not count
	Slips  int  // how many wrong moves and hints still pass
}

// A Dealer draws a puzzle.
type Dealer func(*rand.Rand) game.Puzzle

// Address returns the address of a lesson or of something to read, or of the list for "".
func Address(name string) link.Address { return link.Address{Page: link.Learn}.With("lesson", name) }
