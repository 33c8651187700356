package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var home = Lesson{
	Name:  "home",
	Title: text.LessonHome,
	Exercises: []Exercise{
		{say: text.LessonHomeIdea, deal: mixedBy("CCBBCCA", "CCBBCCABB"), coach: method{upTo: board.OnlyGrip}, guided: true},
		{say: text.LessonHomeOwn, deal: needing(board.Backwards, board.OnlyGrip), coach: method{upTo: board.OnlyGrip}},
	},
}
