package learn

import "magicboard/app/internal/text"

var wayBack = Lesson{
	Name:  "way-back",
	Title: text.LessonWayBack,
	Exercises: []Exercise{
		{say: text.LessonWayBackB, deal: mixedBy("B"), coach: shortest{}, guided: true},
		{say: text.LessonWayBackOwn, deal: mixedBy("C", "AB"), coach: shortest{}, slips: 1},
	},
}
