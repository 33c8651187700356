package board

import (
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

// The method's words, as they are learned.
const (
	FlipWord    = "CBC BBB CBC BBB C"
	reverseWord = "CC BB CC"
)

// method coaches the rules of [board.Method] up to one of them, and stops where a later one is needed.
type method struct {
	upTo       board.Reason
	namesStage bool
}

// plan returns the method's steps from a classic board to the solved one.
func plan(position string) []board.Step {
	from, _ := board.Classic().Parse(position) // it was dealt here, or reached by moves
	steps, _ := board.Method(from, board.Classic().Solved())
	return steps
}

// split parts a step into the As and Bs that open it, and the rest.
func split(step board.Step) (grip, word string) {
	word = strings.TrimLeft(step.Word, "AB")
	return strings.TrimSuffix(step.Word, word), word
}

func spell(tiles []int) (spelled string) {
	for _, tile := range tiles {
		spelled += strconv.Itoa(tile)
	}
	return spelled
}

func (m method) Advise(_ game.Puzzle, position string) coach.Advice {
	steps := plan(position)
	if len(steps) == 0 || steps[0].Reason > m.upTo {
		return coach.Advice{}
	}
	grip, word := split(steps[0])
	for _, spaced := range []string{FlipWord, reverseWord} {
		if word == strings.ReplaceAll(spaced, " ", "") {
			word = spaced
		}
	}
	return coach.Word(position, grip+" "+word, spell(steps[0].Tiles))
}

func stepInHand(s coach.Situation) board.Step { return plan(s.Advice.From)[0] }

// inWord reports whether the player is past the step's grip.
func inWord(s coach.Situation) bool {
	grip, _ := split(stepInHand(s))
	return s.Made > len(grip)
}

// Allows lets A and B be played between words, where they spoil nothing. Every
// choice that a rule leaves open is made with them, and the advice is always the
// choice that needs the fewest, so a C that the rule allows is the one advised.
func (method) Allows(s coach.Situation) bool { return s.Last != "C" && !inWord(s) }

func (method) Subject(game.Puzzle) string { return "" }

func (m method) Status(s coach.Situation) string {
	if !m.namesStage {
		return text.LearnYourTurn.String()
	}
	stage := Summary[stepInHand(s).Stage-board.StagePair]
	return text.LearnInStage.With(stage.Title.String())
}

func (method) Reason(s coach.Situation) string {
	const longestPlainStep = 5 // BBB and CC; a longer one is one of the two words
	if inWord(s) && len(s.Advice.Line) > longestPlainStep {
		return text.LearnKeepGoing.String()
	}
	return text.MethodReason(stepInHand(s))
}

var tooEarly = [...]text.Sentence{
	board.SideBySide: text.EarlySideBySide,
	board.Unpaired:   text.EarlyUnpaired,
	board.Crowded:    text.EarlyCrowded,
	board.OddColumn:  text.EarlyOddColumn,
	board.OnlyGrip:   text.EarlyOnlyGrip,
}

func (method) Fault(s coach.Situation) string {
	step := stepInHand(s)
	switch {
	case !inWord(s):
		return tooEarly[step.Reason].Of(step.Tiles...)
	case step.Reason == board.KnightsMove:
		return text.BrokeKnight.Of(step.Tiles...)
	}
	return brokenWord(s)
}

func brokenWord(s coach.Situation) string { return text.BrokeWord.With(s.Last, s.Advice.Line[s.Made]) }

func (m method) Outcome(s coach.Situation) string {
	left := plan(s.Position)
	switch {
	case len(left) == 0:
		return text.LearnSolved.Of(s.Moves)
	case left[0].Stage == board.StagePair:
		return text.LearnSomePaired.String()
	case m.upTo < board.Crowded:
		return text.LearnPaired.String()
	case m.upTo == board.Crowded:
		return text.LearnSpaced.String()
	}
	return text.LearnUpright.String()
}

// drill coaches the flip alone, with no thought of when to use it.
type drill struct{}

func (drill) Advise(p game.Puzzle, position string) coach.Advice {
	if position == p.Goal {
		return coach.Advice{}
	}
	return coach.Word(position, FlipWord, "")
}

// Subject has spaces that keep the word on one line.
func (drill) Subject(game.Puzzle) string { return strings.ReplaceAll(FlipWord, " ", "\u00a0") }

func (drill) Allows(coach.Situation) bool      { return false }
func (drill) Status(coach.Situation) string    { return text.LearnYourTurn.String() }
func (drill) Reason(coach.Situation) string    { return text.LearnKeepGoing.String() }
func (drill) Fault(s coach.Situation) string   { return brokenWord(s) }
func (drill) Outcome(s coach.Situation) string { return text.LearnSolved.Of(s.Moves) }
