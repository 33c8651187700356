package lesson

import "magicboard/app/internal/text"

var seePar = Lesson{
	Name:  "par",
	Title: &text.LessonSeePar,
	Exercises: []Exercise{
		{say: &text.LessonSeeParIdea, deal: atPar(5, 6).withCs(1), coach: shortest{}, guided: true},
		{say: &text.LessonSeeParOne, deal: atPar(5, 6).withCs(1), coach: shortest{}},
		{say: &text.LessonSeeParTwo, deal: atPar(5, 6).withCs(2), coach: shortest{}, slips: 2},
	},
}
