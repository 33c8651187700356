package relabel

import (
	"slices"
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/relabelgame"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/text"
	"magicboard/solver/relabel"
)

// A purpose is what a relabel does for the line that it is in.
type purpose int

const (
	mends   purpose = iota // it puts places right, and none wrong
	spoils                 // it also puts some wrong, for edits to mend
	clears                 // a later relabel goes into the digit that it empties
	parks                  // it waits on a spare digit, from which a later relabel moves it on
	givesUp                // it waits on a digit that is in use
)

// purposeOf looks at the first step of a line, which is a relabel.
func purposeOf(position, goal string, steps []relabel.Step) purpose {
	step, later := steps[0], steps[1:]
	movesOn := slices.ContainsFunc(later, func(s relabel.Step) bool { return s.From == step.To })
	isFollowed := slices.ContainsFunc(later, func(s relabel.Step) bool { return s.Place == 0 && s.To == step.From })
	switch {
	case movesOn && holds(position, step.To):
		return givesUp
	case movesOn:
		return parks
	case isFollowed:
		return clears
	case gainOf(position, goal, step).Spoiled > 0:
		return spoils
	}
	return mends
}

func holds(position string, digit int) bool { return strings.Contains(position, strconv.Itoa(digit)) }

func gainOf(position, goal string, step relabel.Step) relabelgame.Gain {
	return relabelgame.GainOf(position, after(position, step), goal)
}

// after and parse are given only the steps of a game, which are legal.
func after(position string, step relabel.Step) string {
	next, _ := step.Apply(position)
	return next
}

func parse(line []string) []relabel.Step {
	steps := make([]relabel.Step, len(line))
	for i, move := range line {
		steps[i], _ = relabel.ParseStep(move)
	}
	return steps
}

// Tell says what each relabel is for. A run of edits is one part.
func (Tutor) Tell(p game.Puzzle, line []string) []coach.Part {
	var parts []coach.Part
	position, steps := p.Start, parse(line)
	for len(steps) > 0 {
		part, length := tellFirst(position, p.Goal, steps)
		part.Moves = line[:length]
		parts = append(parts, part)
		for _, step := range steps[:length] {
			position = after(position, step)
		}
		line, steps = line[length:], steps[length:]
	}
	return parts
}

// tellFirst returns the first part of a line, and how many steps it has.
func tellFirst(position, goal string, steps []relabel.Step) (part coach.Part, length int) {
	step := steps[0]
	if step.Place == 0 {
		spelled := strconv.Itoa(step.From) + "→" + strconv.Itoa(step.To)
		return coach.Part{Spelled: spelled, Words: relabelWords(position, goal, steps)}, 1
	}
	var edits []string
	for _, edit := range steps {
		if edit.Place == 0 {
			break
		}
		edits = append(edits, "#"+strconv.Itoa(edit.Place)+"→"+strconv.Itoa(edit.To))
	}
	return coach.Part{Spelled: strings.Join(edits, " "), Words: text.TellEdits.Of(len(edits))}, len(edits)
}

func relabelWords(position, goal string, steps []relabel.Step) string {
	step := steps[0]
	gain := gainOf(position, goal, step)
	switch purposeOf(position, goal, steps) {
	case givesUp:
		return text.TellGivesUp.Of(step.From, step.To)
	case parks:
		return text.TellParks.Of(step.From, step.To)
	case clears:
		return text.TellClears.Of(gain.Mended, step.From)
	case spoils:
		return text.TellSpoils.Of(gain.Mended, gain.Spoiled)
	}
	return text.TellMends.Of(gain.Mended)
}

// WhyWasted implements [coach.Teller].
func (Tutor) WhyWasted(p game.Puzzle, move string, _ []string) string {
	step, err := relabel.ParseStep(move)
	switch {
	case err != nil:
		return ""
	case step.Place > 0:
		return text.WhyEdit.String()
	case holds(p.Start, step.To):
		return text.WhyMerge.Of(step.From, step.To)
	}
	return text.WhyRelabel.String()
}
