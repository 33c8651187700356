package learn

import "magicboard/app/internal/text"

var moves = Lesson{
	Name:  "moves",
	Title: text.LessonMoves,
	Exercises: []Exercise{
		{say: text.LessonMovesA, deal: mixedBy("A"), coach: shortest{}, guided: true},
		{say: text.LessonMovesB, deal: mixedBy("BBB"), coach: shortest{}, guided: true},
		{say: text.LessonMovesC, deal: mixedBy("CCC"), coach: shortest{}, guided: true},
		{say: text.LessonMovesTwo, deal: mixedBy("ABBB", "BB", "CC"), coach: shortest{}, slips: 1},
	},
}
