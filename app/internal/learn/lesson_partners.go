package learn

import (
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var partners = Lesson{
	Name:  "partners",
	Title: text.LessonPartners,
	Exercises: []Exercise{
		{say: text.LessonPartnersIdea, deal: needing(board.SideBySide, board.SideBySide).opening("B"), coach: method{upTo: board.SideBySide}, guided: true},
		{say: text.LessonPartnersEdge, deal: needing(board.SideBySide, board.SideBySide).opening("BB"), coach: method{upTo: board.SideBySide}, guided: true},
		{say: text.LessonPartnersOwn, deal: needing(board.SideBySide, board.SideBySide, board.SideBySide), coach: method{upTo: board.SideBySide}},
	},
}
