package learn

import (
	"strings"

	"magicboard/app/internal/text"
)

var shorten = Lesson{
	Name:  "shorten",
	Title: text.LessonShorten,
	Exercises: []Exercise{
		{say: text.LessonShortenCancel, deal: atPar(4, 5).withCs(2), coach: trimming{pad: addNothing}},
		{say: text.LessonShortenGrip, deal: atPar(5, 6).withCs(2), coach: trimming{pad: wrapB}},
	},
}

func addNothing(word string) string { return word[:1] + "BBBB" + word[1:3] + "AA" + word[3:] }

func wrapB(word string) string { return strings.ReplaceAll(word, "B", "ABA") }
