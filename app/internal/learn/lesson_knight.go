package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var knight = Lesson{
	Name:  "knight",
	Title: text.LessonKnight,
	Exercises: []Exercise{
		{say: text.LessonKnightIdea, deal: needing(board.KnightsMove, board.SideBySide), coach: method{upTo: board.KnightsMove}, guided: true},
		{say: text.LessonKnightOwn, deal: needing(board.SideBySide, board.KnightsMove, board.SideBySide), coach: method{upTo: board.KnightsMove}},
	},
}
