package learn

import "magicboard/app/internal/text"

var relabelOrder = Lesson{
	Name:  "order",
	Title: text.LessonRelabelOrder,
	Exercises: []Exercise{
		{say: text.LessonRelabelOrderIdea, deal: like("111222", "222333"), coach: shortest{}, guided: true},
		{say: text.LessonRelabelOrderOwn, deal: like("112233", "223344"), coach: shortest{}},
	},
}
