package learn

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
		{say: text.LessonSeeParTwo, deal: atPar(5, 6).withCs(2).where(hasOnePairedColumn), coach: shortest{}, slips: 2},
	},
}

// needsNoAFirst leaves an A before the C to the exercise that explains it.
func needsNoAFirst(p game.Puzzle) bool { return solve(p, p.Start)[0] != "A" }

// hasOnePairedColumn keeps the boards on which just one grip fits the exercise's rule.
func hasOnePairedColumn(p game.Puzzle) bool {
	paired := 0
	for column := range 4 {
		if p.Start[column]-'0'+p.Start[column+4]-'0' == 9 {
			paired++
		}
	}
	return paired == 1
}
