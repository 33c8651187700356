package learn

import "magicboard/app/internal/text"

var relabelMany = Lesson{
	Name:  "relabel",
	Title: text.LessonRelabelMany,
	Exercises: []Exercise{
		{say: text.LessonRelabelManyIdea, deal: like("111123", "444423"), coach: shortest{}, guided: true},
		{say: text.LessonRelabelManyEdit, deal: like("111222", "444225"), coach: shortest{}, guided: true},
		{say: text.LessonRelabelManyOwn, deal: like("111112", "333312"), coach: shortest{}},
	},
}
