package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var pair = Lesson{
	Name:  "pair",
	Title: text.LessonPair,
	Exercises: []Exercise{
		{say: text.LessonPairIdea, deal: needing(board.Unpaired, board.SideBySide).opening("B"), coach: method{upTo: board.Unpaired}, guided: true},
		{say: text.LessonPairOwn, deal: needing(board.SideBySide, board.Unpaired, board.SideBySide), coach: method{upTo: board.Unpaired}, slips: 1},
	},
}
