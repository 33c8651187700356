package learn

import (
	"strconv"
	"strings"

	"magicboard/app/internal/game"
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

func plan(position, goal string) []board.Step {
	from, _ := board.Classic().Parse(position)
	to, _ := board.Classic().Parse(goal)
	steps, _ := board.Method(from, to)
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

func (m method) advise(p game.Puzzle, position string) advice {
	steps := plan(position, p.Goal)
	if len(steps) == 0 || steps[0].Reason > m.upTo {
		return advice{}
	}
	grip, word := split(steps[0])
	for _, spaced := range []string{FlipWord, reverseWord} {
		if word == strings.ReplaceAll(spaced, " ", "") {
			word = spaced
		}
	}
	return wordAdvice(position, grip+" "+word, spell(steps[0].Tiles))
}

func (method) step(s State) board.Step { return plan(s.advice.from, s.Puzzle.Goal)[0] }

func (m method) inWord(s State) bool {
	grip, _ := split(m.step(s))
	return s.made > len(grip)
}

// allows lets A and B be played between words, where they spoil nothing. Every
// choice that a rule leaves open is made with them, and the advice is always the
// choice that needs the fewest, so a C that the rule allows is the one advised.
func (m method) allows(s State) bool { return s.last != "C" && !m.inWord(s) }

func (method) subject(game.Puzzle) string { return "" }

var stageNames = [...]text.Sentence{
	board.StagePair: text.StagePair, board.StageSpace: text.StageSpace,
	board.StageUpright: text.StageUpright, board.StageHome: text.StageHome,
}

func (m method) status(s State) string {
	if !m.namesStage {
		return text.LearnYourTurn.String()
	}
	return text.LearnInStage.With(stageNames[m.step(s).Stage].String())
}

func (m method) reason(s State) string {
	if m.inWord(s) && len(s.advice.line) > 5 {
		return text.LearnKeepGoing.String()
	}
	return text.MethodReason(m.step(s))
}

func (m method) achieved(s State) text.Sentence {
	switch {
	case plan(s.Position, s.Puzzle.Goal)[0].Stage == board.StagePair:
		return text.LearnSomePaired
	case m.upTo < board.Crowded:
		return text.LearnPaired
	case m.upTo == board.Crowded:
		return text.LearnSpaced
	}
	return text.LearnUpright
}

var tooEarly = [...]text.Sentence{
	board.SideBySide: text.EarlySideBySide, board.Unpaired: text.EarlyUnpaired, board.Crowded: text.EarlyCrowded,
	board.OddColumn: text.EarlyOddColumn, board.OnlyGrip: text.EarlyOnlyGrip,
}

func (m method) fault(s State) string {
	step := m.step(s)
	switch {
	case !m.inWord(s):
		return tooEarly[step.Reason].With(strings.Split(s.advice.picked, "")...)
	case step.Reason == board.KnightsMove:
		return text.BrokeKnight.Of(step.Tiles...)
	}
	return brokenWord(s)
}

func brokenWord(s State) string { return text.BrokeWord.With(s.last, s.advice.line[s.made]) }
