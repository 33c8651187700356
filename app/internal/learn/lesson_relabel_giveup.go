package learn

import "magicboard/app/internal/text"

var relabelGiveUp = Lesson{
	Name:  "give-up",
	Title: text.LessonRelabelGiveUp,
	Exercises: []Exercise{
		{say: text.LessonRelabelGiveUpIdea, deal: like("111122223456", "222211113456"), coach: shortest{}, guided: true},
		{say: text.LessonRelabelGiveUpOwn, deal: like("111122223345566", "222211113345566"), coach: shortest{}},
	},
}
