package text

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/solver/relabel"
)

// KindWords are the words that differ between kinds of puzzle.
type KindWords struct {
	Tab       Sentence
	SetupHelp func() string
	Move      func(move string) string // says what a move is, given its spelling in links

	effect func(before, after, goal string) string // says what a hinted move does; it may be nil
}

var kindWords = map[game.Kind]KindWords{
	boardgame.Kind: {
		Tab:       BoardTab,
		SetupHelp: TilesSetupHelp.String,
		Move:      func(move string) string { return MoveNamed.With(move) },
	},
	relabelgame.Kind: {
		Tab:       RelabelTab,
		SetupHelp: func() string { return RelabelSetupHelp.Of(relabelgame.MaxDigits) },
		Move:      relabelMove,
		effect:    relabelEffect,
	},
}

// WordsOf returns the words of a kind of puzzle.
func WordsOf(kind game.Kind) KindWords { return kindWords[kind] }

var puzzleNames = map[string]Sentence{"classic": classicBoard, "sicily1515": sicilyBoard, "relabel": RelabelTab}

// PuzzleName returns the title of some rules, given their name in links.
// Those with no title of their own go by their shape.
func PuzzleName(name string) string {
	if title, ok := puzzleNames[name]; ok {
		return title.String()
	}
	shape, _, custom := strings.Cut(name, "-")
	shape = strings.Replace(shape, "x", "×", 1)
	if custom {
		return customBoard.With(shape)
	}
	return shape
}

func relabelMove(move string) string {
	step, err := relabel.ParseStep(move)
	if err != nil {
		return move
	}
	return StepName(step)
}

// StepName says what a step of relabel does.
func StepName(step relabel.Step) string {
	if step.Place > 0 {
		return editStep.Of(step.Place, step.To)
	}
	return RelabelStep.Of(step.From, step.To)
}

func relabelEffect(before, after, goal string) string {
	gain := relabelgame.GainOf(before, after, goal)
	switch {
	case gain.Mended == 0:
		return mendsNone.String()
	case gain.Spoiled > 0:
		return mendsAndSpoils.Of(gain.Mended, gain.Spoiled)
	}
	return mends.Of(gain.Mended)
}

// Levels is indexed by game.Level.
var Levels = [...]Sentence{Easy, Medium, Hard, Expert}
