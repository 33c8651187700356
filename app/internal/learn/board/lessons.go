// Package board is all that Learn knows of the magic board: its lessons and their
// coaches, the method's summary, how a line is told, and what makes a board hard.
package board

import (
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

var toSummary = lesson.Link{Label: text.SummaryShort, Icon: "list", To: lesson.Address(SummaryName)}

// Courses are the board's lessons, in the order in which they are taken.
var Courses = []lesson.Course{
	{
		Title: text.CourseMethod, Lessons: methodLessons, Aside: toSummary,
		After: lesson.Link{Label: text.LearnPlay, To: link.Address{Page: link.PageOfKind(boardgame.Kind)}},
	},
	{
		Title: text.CourseShorter, Lessons: shorterLessons, Aside: toSummary,
		After: lesson.Link{Label: text.PracticeTitle, To: link.ToPractice(boardgame.Kind)},
	},
}

var shortest = coach.Shortest{Teller: Tutor{}}

// pictured shows a board, with the tiles that matter picked out.
func pictured(position, picked string) lesson.Picture {
	return lesson.Picture{Tiles: position, Goal: solved, Picked: picked}
}

var methodLessons = []*lesson.Lesson{
	{Name: "moves", Title: text.LessonMoves, Picture: pictured(solved, ""), Exercises: []lesson.Exercise{
		{Task: text.LessonMovesA, Deal: mixedBy("A"), Coach: shortest, Guided: true},
		{Task: text.LessonMovesB, Deal: mixedBy("BBB"), Coach: shortest, Guided: true},
		{Task: text.LessonMovesC, Deal: mixedBy("CCC"), Coach: shortest, Guided: true},
		{Task: text.LessonMovesTwo, Deal: mixedBy("ABBB", "BB", "CC"), Coach: shortest, Slips: 1},
	}},
	{Name: "way-back", Title: text.LessonWayBack, Picture: pictured("41235876", "45"), Exercises: []lesson.Exercise{
		{Task: text.LessonWayBackB, Deal: mixedBy("B"), Coach: shortest, Guided: true},
		{Task: text.LessonWayBackOwn, Deal: mixedBy("C", "AB"), Coach: shortest, Slips: 1},
	}},
	{Name: "grip", Title: text.LessonGrip, Picture: pictured("65873412", "1"), Exercises: []lesson.Exercise{
		{Task: text.LessonGripRing, Deal: mixedBy("AB", "ABB"), Coach: method{upTo: board.OnlyGrip}, Guided: true},
		{Task: text.LessonGripOwn, Deal: needing(board.OnlyGrip), Coach: method{upTo: board.OnlyGrip}},
	}},
	{Name: "partners", Title: text.LessonPartners, Picture: pictured("31842567", "18"), Exercises: []lesson.Exercise{
		{Task: text.LessonPartnersIdea, Deal: opening("B", needing(board.SideBySide, board.SideBySide)), Coach: method{upTo: board.SideBySide}, Guided: true},
		{Task: text.LessonPartnersEdge, Deal: opening("BB", needing(board.SideBySide, board.SideBySide)), Coach: method{upTo: board.SideBySide}, Guided: true},
		{Task: text.LessonPartnersOwn, Deal: needing(board.SideBySide, board.SideBySide, board.SideBySide), Coach: method{upTo: board.SideBySide}},
	}},
	{Name: "knight", Title: text.LessonKnight, Picture: pictured("21346578", "27"), Exercises: []lesson.Exercise{
		{Task: text.LessonKnightIdea, Deal: needing(board.KnightsMove, board.SideBySide), Coach: method{upTo: board.KnightsMove}, Guided: true},
		{Task: text.LessonKnightOwn, Deal: needing(board.SideBySide, board.KnightsMove, board.SideBySide), Coach: method{upTo: board.KnightsMove}},
	}},
	{Name: "flip", Title: text.LessonFlip, Picture: pictured("67843215", "123678"), Exercises: []lesson.Exercise{
		{Task: text.LessonFlipIdea, Deal: mixedBy(FlipWord), Coach: drill{}, Guided: true},
		{Task: text.LessonFlipOwn, Deal: mixedBy(FlipWord), Coach: drill{}},
	}},
	{Name: "pair", Title: text.LessonPair, Picture: pictured("12348756", "46"), Exercises: []lesson.Exercise{
		{Task: text.LessonPairIdea, Deal: opening("B", needing(board.Unpaired, board.SideBySide)), Coach: method{upTo: board.Unpaired}, Guided: true},
		{Task: text.LessonPairOwn, Deal: needing(board.SideBySide, board.Unpaired, board.SideBySide), Coach: method{upTo: board.Unpaired}, Slips: 1},
	}},
	{Name: "space", Title: text.LessonSpace, Picture: pictured("13248675", "1836"), Exercises: []lesson.Exercise{
		{Task: text.LessonSpaceIdea, Deal: opening("B", needing(board.Crowded)), Coach: method{upTo: board.Crowded}, Guided: true},
		{Task: text.LessonSpaceOwn, Deal: needing(board.Crowded), Coach: method{upTo: board.Crowded}},
	}},
	{Name: "upright", Title: text.LessonUpright, Picture: pictured("12358764", "1234"), Exercises: []lesson.Exercise{
		{Task: text.LessonUprightIdea, Deal: opening("BB", needing(board.OddColumn)), Coach: method{upTo: board.TwoAndTwo}, Guided: true},
		{Task: text.LessonUprightOwn, Deal: needing(board.TwoAndTwo, board.OddColumn), Coach: method{upTo: board.TwoAndTwo}, Slips: 1},
	}},
	{Name: "home", Title: text.LessonHome, Picture: pictured("43215678", "1234"), Exercises: []lesson.Exercise{
		{Task: text.LessonHomeIdea, Deal: mixedBy("CCBBCCA", "CCBBCCABB"), Coach: method{upTo: board.OnlyGrip}, Guided: true},
		{Task: text.LessonHomeOwn, Deal: needing(board.Backwards, board.OnlyGrip), Coach: method{upTo: board.OnlyGrip}},
	}},
	{Name: "whole", Title: text.LessonWhole, Picture: pictured("61835472", ""), Praise: text.LearnMethodDone, Exercises: []lesson.Exercise{
		{Task: text.LessonWholeStages, Deal: atPar(16, 22), Coach: method{upTo: board.OnlyGrip, namesStage: true}, Slips: 3},
		{Task: text.LessonWholeOwn, Deal: atPar(16, 22), Coach: method{upTo: board.OnlyGrip}, Slips: 1},
	}},
}

var shorterLessons = []*lesson.Lesson{
	{Name: "shorten", Title: text.LessonShorten, Picture: pictured("41725863", ""), Exercises: []lesson.Exercise{
		{Task: text.LessonShortenCancel, Deal: atPar(4, 5, withCs(2)), Coach: trimming{shortest, addNothing}},
		{Task: text.LessonShortenGrip, Deal: atPar(5, 6, withCs(2)), Coach: trimming{shortest, wrapB}},
	}},
	{Name: "par", Title: text.LessonSeePar, Picture: pictured("13648275", "2367"), Exercises: []lesson.Exercise{
		{Task: text.LessonSeeParIdea, Deal: atPar(5, 6, withCs(1), noAFirst), Coach: shortest, Guided: true},
		{Task: text.LessonSeeParOne, Deal: atPar(5, 6, withCs(1)), Coach: shortest},
		{Task: text.LessonSeeParTwo, Deal: atPar(5, 6, withCs(2), onePairedColumn), Coach: shortest, Slips: 2},
	}},
}
