package text

import (
	"strings"

	"magicboard/solver/relabel"
)

// PuzzleName returns the title of a puzzle, given its name in links.
func PuzzleName(name string) string {
	switch name {
	case "classic":
		return classicBoard.String()
	case "sicily1515":
		return sicilyBoard.String()
	case "relabel":
		return RelabelTab.String()
	}
	shape, _, custom := strings.Cut(name, "-")
	shape = strings.Replace(shape, "x", "×", 1)
	if custom {
		return customBoard.With(shape)
	}
	return shape
}

// MoveName says what a move of either puzzle is, given its spelling in links.
func MoveName(move string) string {
	if step, err := relabel.ParseStep(move); err == nil {
		return StepName(step)
	}
	return MoveNamed.With(move)
}

// StepName says what a step of relabel does.
func StepName(step relabel.Step) string {
	if step.Place > 0 {
		return editStep.Of(step.Place, step.To)
	}
	return RelabelStep.Of(step.From, step.To)
}

// Levels is indexed by game.Level.
var Levels = [...]Sentence{Easy, Medium, Hard, Expert}
