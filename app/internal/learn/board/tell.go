package board

// On every built-in board A and B only change the grip, and C turns four tiles.
// So a line is a run of turns, each a grip and then one to three Cs, and a turn is
// told by what it does to partners, which are the tiles that share a column of the goal.

import (
	"slices"
	"strconv"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

// isBuiltIn is false for a custom board, whose letters may do anything.
func isBuiltIn(rules game.Rules) bool { return slices.Contains(board.Names(), rules.Name()) }

// Tell implements [coach.Teller].
func (Tutor) Tell(p game.Puzzle, line []string) []coach.Part {
	if !isBuiltIn(p.Rules) {
		return nil
	}
	var parts []coach.Part
	for word := strings.Join(line, ""); word != ""; {
		grip, cs := firstTurn(word)
		part := tellTurn(p, grip, cs)
		parts = append(parts, part)
		p.Start = after(p, grip+cs)
		word = word[len(part.Moves):]
	}
	return parts
}

// firstTurn returns the As and Bs that open a word, and the Cs that follow them.
func firstTurn(word string) (grip, cs string) {
	fromCs := strings.TrimLeft(word, "AB")
	rest := strings.TrimLeft(fromCs, "C")
	return strings.TrimSuffix(word, fromCs), strings.TrimSuffix(fromCs, rest)
}

// after returns the puzzle's start after a word, which may have spaces.
func after(p game.Puzzle, word string) string {
	position, _ := p.Rules.Apply(p.Start, strings.ReplaceAll(word, " ", "")) // the words are this package's, or a game's
	return position
}

func tellTurn(p game.Puzzle, grip, cs string) coach.Part {
	part := coach.Part{Moves: strings.Split(grip+cs, ""), Spelled: strings.TrimSpace(grip + " " + cs)}
	end := after(p, grip+cs)
	switch {
	case cs != "":
		part.Picked = turnedTiles(p, grip)
		part.Words = turnEffect(p.Start, end, p.Goal, len(cs))
	case end == p.Goal:
		part.Words = text.TellLastGrip.With(number(p.Goal[0]))
	default:
		part.Words = text.TellGrip.String()
	}
	return part
}

// turnedTiles returns the four tiles that a C would turn after a grip.
func turnedTiles(p game.Puzzle, grip string) string {
	before, turned := after(p, grip), after(p, grip+"C")
	var tiles []byte
	for place := range len(before) {
		if before[place] != turned[place] {
			tiles = append(tiles, before[place])
		}
	}
	return string(tiles)
}

// turnEffect names the one thing that a person would notice of a turn.
func turnEffect(start, end, goal string, cs int) string {
	if paired := newPairs(start, end, goal, shareColumn); len(paired) > 0 {
		return sayPairs(paired, text.TellPairsOne, text.TellPairsTwo)
	}
	if parted := newPairs(end, start, goal, shareColumn); len(parted) > 0 {
		return sayPairs(parted, text.TellPartsOne, text.TellPartsTwo)
	}
	if near := newPairs(start, end, goal, sideBySide); len(near) > 0 {
		return text.TellSideBySide.With(near[:2]...)
	}
	if cs == 2 {
		return text.TellSwaps.String()
	}
	return text.TellPrepares.String()
}

func sayPairs(tiles []string, one, two text.Sentence) string {
	if len(tiles) == 2 {
		return one.With(tiles...)
	}
	return two.With(tiles...)
}

// A relation holds, or does not, between two places of a board of two rows.
type relation func(a, b, cols int) bool

func shareColumn(a, b, cols int) bool { return a%cols == b%cols }

// sideBySide counts the two ends of a row, since the edges touch.
func sideBySide(a, b, cols int) bool {
	sameRow := a/cols == b/cols
	return sameRow && ((a+1)%cols == b%cols || (b+1)%cols == a%cols)
}

// newPairs returns the numbers of the partners, two by two, that are related on the second board and were not on the first.
func newPairs(first, second, goal string, related relation) (tiles []string) {
	cols := len(goal) / 2
	for column := range cols {
		top, bottom := goal[column], goal[column+cols]
		holdsOn := func(position string) bool {
			return related(strings.IndexByte(position, top), strings.IndexByte(position, bottom), cols)
		}
		if holdsOn(second) && !holdsOn(first) {
			tiles = append(tiles, number(top), number(bottom))
		}
	}
	return tiles
}

// number returns what a tile shows: 10 for a.
func number(tile byte) string {
	value, _ := strconv.ParseInt(string(tile), 16, 0)
	return strconv.Itoa(int(value))
}

// WhyWasted implements [coach.Teller]. A and B can be played in either order, so
// if one of them wasted moves, the grip of no shortest line has that letter.
func (Tutor) WhyWasted(p game.Puzzle, move string, best []string) string {
	if !isBuiltIn(p.Rules) || len(best) == 0 {
		return ""
	}
	grip, cs := firstTurn(strings.Join(best, ""))
	switch {
	case move == "C" && cs == "":
		return text.EarlyOnlyGrip.String()
	case move == "C" && grip == "A":
		return text.WhyAFirst.String()
	case move == "C":
		return text.WhyWrongFour.With(numbers(turnedTiles(p, grip))...)
	case grip == "":
		return text.WhyCWasNext.With(move)
	case move == "A":
		return text.WhyNoA.String()
	}
	return text.WhyNoB.String()
}

func numbers(tiles string) (all []string) {
	for _, tile := range []byte(tiles) {
		all = append(all, number(tile))
	}
	return all
}
