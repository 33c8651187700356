package learn

import "magicboard/app/internal/text"

var relabelSpare = Lesson{
	Name:  "spare",
	Title: text.LessonRelabelSpare,
	Exercises: []Exercise{
		{say: text.LessonRelabelSpareIdea, deal: like("111222", "222111"), coach: shortest{}, guided: true},
		{say: text.LessonRelabelSpareOwn, deal: like("111222333", "222333111"), coach: shortest{}},
	},
}
