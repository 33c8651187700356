package learn

import "magicboard/app/internal/text"

var flip = Lesson{
	Name:  "flip",
	Title: text.LessonFlip,
	Exercises: []Exercise{
		{say: text.LessonFlipIdea, deal: mixedBy(FlipWord), coach: drill{}, guided: true},
		{say: text.LessonFlipOwn, deal: mixedBy(FlipWord), coach: drill{}},
	},
}
