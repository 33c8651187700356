package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var grip = Lesson{
	Name:  "grip",
	Title: text.LessonGrip,
	Exercises: []Exercise{
		{say: text.LessonGripRing, deal: mixedBy("AB", "ABB"), coach: method{upTo: board.OnlyGrip}, guided: true},
		{say: text.LessonGripOwn, deal: needing(board.OnlyGrip), coach: method{upTo: board.OnlyGrip}},
	},
}
