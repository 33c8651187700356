package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var upright = Lesson{
	Name:  "upright",
	Title: text.LessonUpright,
	Exercises: []Exercise{
		{say: text.LessonUprightIdea, deal: needing(board.OddColumn).opening("BB"), coach: method{upTo: board.TwoAndTwo}, guided: true},
		{say: text.LessonUprightOwn, deal: needing(board.TwoAndTwo, board.OddColumn), coach: method{upTo: board.TwoAndTwo}, slips: 1},
	},
}
