package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var whole = Lesson{
	Name:  "whole",
	Title: text.LessonWhole,
	Exercises: []Exercise{
		{say: text.LessonWholeStages, deal: atPar(16, 22), coach: method{upTo: board.OnlyGrip, namesStage: true}, slips: 3},
		{say: text.LessonWholeOwn, deal: atPar(16, 22), coach: method{upTo: board.OnlyGrip}, slips: 1},
	},
}
