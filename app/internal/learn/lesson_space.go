package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var space = Lesson{
	Name:  "space",
	Title: text.LessonSpace,
	Exercises: []Exercise{
		{say: text.LessonSpaceIdea, deal: needing(board.Crowded).opening("B"), coach: method{upTo: board.Crowded}, guided: true},
		{say: text.LessonSpaceOwn, deal: needing(board.Crowded), coach: method{upTo: board.Crowded}},
	},
}
