package board

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/lesson"
	"magicboard/solver/board"
)

const solved = "12348765"

func toSolved(start string) game.Puzzle {
	return game.Puzzle{Rules: boardgame.Classic(), Start: start, Goal: solved}
}

// play returns a classic board after a word.
func play(position, word string) string { return after(toSolved(position), word) }

func shortestWord(p game.Puzzle) string { return strings.Join(coach.Solve(p, p.Start), "") }

// A condition is something that an exercise asks of its board.
type condition func(game.Puzzle) bool

// where keeps the boards that meet every condition.
func where(deal lesson.Dealer, conditions ...condition) lesson.Dealer {
	return func(random *rand.Rand) game.Puzzle {
		for {
			p := deal(random)
			fails := func(meets condition) bool { return !meets(p) }
			if !slices.ContainsFunc(conditions, fails) {
				return p
			}
		}
	}
}

// mixedBy deals the solved board after one of the words.
func mixedBy(words ...string) lesson.Dealer {
	return func(random *rand.Rand) game.Puzzle {
		word := words[random.IntN(len(words))]
		return toSolved(play(solved, word))
	}
}

// atPar deals a board whose par is from least to most.
func atPar(least, most int, conditions ...condition) lesson.Dealer {
	return where(func(random *rand.Rand) game.Puzzle {
		par := game.Span{Least: least, Most: most}.Pick(random)
		p, _ := boardgame.Classic().Deal(context.Background(), par, random) // every par up to 22 has boards
		return p
	}, conditions...)
}

// partWay deals a board that the method meets on its way, in any grip.
func partWay(random *rand.Rand) game.Puzzle {
	position := atPar(12, 20)(random).Start
	steps := plan(position)
	for _, step := range steps[:random.IntN(len(steps))] {
		position = play(position, step.Word)
	}
	grip := grips[random.IntN(len(grips))]
	return toSolved(play(position, grip))
}

// needing deals a board on which the method finishes its stage with just these steps.
func needing(reasons ...board.Reason) lesson.Dealer {
	return where(partWay, func(p game.Puzzle) bool {
		var found []board.Reason
		steps := plan(p.Start)
		for _, step := range steps {
			if step.Stage == steps[0].Stage {
				found = append(found, step.Reason)
			}
		}
		return slices.Equal(found, reasons)
	})
}

// opening keeps the boards on which the method's first step starts with exactly these As and Bs.
func opening(grip string, deal lesson.Dealer) lesson.Dealer {
	return where(deal, func(p game.Puzzle) bool {
		first, _ := split(plan(p.Start)[0])
		return first == grip
	})
}

// withCs asks that the first shortest word have so many Cs.
func withCs(n int) condition {
	return func(p game.Puzzle) bool { return strings.Count(shortestWord(p), "C") == n }
}

// noAFirst leaves an A before the C to the exercise that explains it.
func noAFirst(p game.Puzzle) bool { return !strings.HasPrefix(shortestWord(p), "A") }

// onePairedColumn keeps the boards on which just one grip fits the rule for two Cs.
func onePairedColumn(p game.Puzzle) bool { return pairedColumns(p.Start) == 1 }

// pairedColumns counts the columns of a classic board whose tiles add up to 9.
func pairedColumns(position string) (paired int) {
	for column := range 4 {
		top, bottom := position[column]-'0', position[column+4]-'0'
		if top+bottom == 9 {
			paired++
		}
	}
	return paired
}
