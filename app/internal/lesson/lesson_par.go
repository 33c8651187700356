package lesson

import (
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
)

var seePar = Lesson{
	Name:  "par",
	Title: text.LessonSeePar,
	Exercises: []Exercise{
		{say: text.LessonSeeParIdea, deal: atPar(5, 6).withCs(1).where(needsNoAFirst), coach: shortest{}, guided: true},
		{say: text.LessonSeeParOne, deal: atPar(5, 6).withCs(1), coach: shortest{}},
		{say: text.LessonSeeParTwo, deal: atPar(5, 6).withCs(2), coach: shortest{}, slips: 2},
	},
}

// needsNoAFirst leaves an A before the C to the exercise that explains it.
func needsNoAFirst(p game.Puzzle) bool { return solve(p, p.Start)[0] != "A" }
