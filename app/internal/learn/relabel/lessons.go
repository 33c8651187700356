// Package relabel is all that Learn knows of the relabel puzzle: its lessons,
// how a line is told, and what makes a puzzle hard.
package relabel

import (
	"math/rand/v2"
	"strconv"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/solver/relabel"
)

// Courses are relabel's lessons, in the order in which they are taken.
var Courses = []lesson.Course{{
	Title: text.CourseRelabel, Lessons: lessons,
	Aside: lesson.Link{Label: text.PracticeTitle, Icon: "chart", To: link.ToPractice(relabelgame.Kind)},
	After: lesson.Link{Label: text.LearnPlay, To: link.Address{Page: link.PageOfKind(relabelgame.Kind)}},
}}

var shortest = coach.Shortest{Teller: Tutor{}}

// pictured shows a string above its goal.
func pictured(start, goal string) lesson.Picture { return lesson.Picture{Tiles: start + goal} }

var lessons = []*lesson.Lesson{
	{Name: "relabel", Title: text.LessonRelabelMany, Picture: pictured("1111", "4444"), Exercises: []lesson.Exercise{
		{Task: text.LessonRelabelManyIdea, Deal: like("111123", "444423"), Coach: shortest, Guided: true},
		{Task: text.LessonRelabelManyEdit, Deal: like("111222", "444225"), Coach: shortest, Guided: true},
		{Task: text.LessonRelabelManyOwn, Deal: like("111112", "333312"), Coach: shortest},
	}},
	{Name: "order", Title: text.LessonRelabelOrder, Picture: pictured("1122", "2233"), Exercises: []lesson.Exercise{
		{Task: text.LessonRelabelOrderIdea, Deal: like("111222", "222333"), Coach: shortest, Guided: true},
		{Task: text.LessonRelabelOrderOwn, Deal: like("112233", "223344"), Coach: shortest},
	}},
	{Name: "spare", Title: text.LessonRelabelSpare, Picture: pictured("3355", "5533"), Exercises: []lesson.Exercise{
		{Task: text.LessonRelabelSpareIdea, Deal: like("111222", "222111"), Coach: shortest, Guided: true},
		{Task: text.LessonRelabelSpareOwn, Deal: like("111222333", "222333111"), Coach: shortest},
	}},
	{Name: "give-up", Title: text.LessonRelabelGiveUp, Picture: pictured("1126", "2216"), Exercises: []lesson.Exercise{
		{Task: text.LessonRelabelGiveUpIdea, Deal: like("111122223456", "222211113456"), Coach: shortest, Guided: true},
		{Task: text.LessonRelabelGiveUpOwn, Deal: like("111122223345566", "222211113345566"), Coach: shortest},
	}},
}

// like deals a puzzle of the same shape, with its digits renamed and its places shuffled.
func like(start, goal string) lesson.Dealer {
	return func(random *rand.Rand) game.Puzzle {
		names := random.Perm(relabel.Digits)
		renamed := func(digit byte) string { return strconv.Itoa(names[digit-'1'] + 1) }
		p := game.Puzzle{Rules: relabelgame.Rules{}}
		for _, place := range random.Perm(len(start)) {
			p.Start += renamed(start[place])
			p.Goal += renamed(goal[place])
		}
		return p
	}
}
