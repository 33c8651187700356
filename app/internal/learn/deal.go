package learn

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"magicboard/app/internal/game"
	"magicboard/solver/board"
)

func play(position, word string) string {
	after, _ := game.Classic().Apply(position, strings.ReplaceAll(word, " ", ""))
	return after
}

func toSolved(start string) game.Puzzle {
	p := game.Classic().Home()
	p.Start = start
	return p
}

// mixedBy deals the solved board after one of the words.
func mixedBy(words ...string) dealer {
	return func(random *rand.Rand) game.Puzzle {
		return toSolved(play(game.Classic().Home().Goal, words[random.IntN(len(words))]))
	}
}

// atPar deals a board whose par is from least to most.
func atPar(least, most int) dealer {
	return func(random *rand.Rand) game.Puzzle {
		p, _ := game.Classic().Deal(context.Background(), game.Span{Least: least, Most: most}.Pick(random), random)
		return p
	}
}

// where keeps the puzzles that pass a test.
func (deal dealer) where(wanted func(game.Puzzle) bool) dealer {
	return func(random *rand.Rand) game.Puzzle {
		for {
			if p := deal(random); wanted(p) {
				return p
			}
		}
	}
}

// opening keeps the boards on which the method's first step starts with exactly these As and Bs.
func (deal dealer) opening(grip string) dealer {
	return deal.where(func(p game.Puzzle) bool {
		first, _ := split(plan(p.Start, p.Goal)[0])
		return first == grip
	})
}

// withCs keeps the boards whose first shortest word has so many Cs.
func (deal dealer) withCs(n int) dealer {
	return deal.where(func(p game.Puzzle) bool { return strings.Count(strings.Join(solve(p, p.Start), ""), "C") == n })
}

// partWay deals a board that the method meets on its way, in any grip.
func partWay(random *rand.Rand) game.Puzzle {
	p := atPar(12, 20)(random)
	steps := plan(p.Start, p.Goal)
	for _, step := range steps[:random.IntN(len(steps))] {
		p.Start = play(p.Start, step.Word)
	}
	return toSolved(play(p.Start, "AB"[random.IntN(2):]+"BBB"[random.IntN(4):]))
}

// needing deals a board on which the method finishes its stage with just these steps.
func needing(reasons ...board.Reason) dealer {
	return dealer(partWay).where(func(p game.Puzzle) bool {
		var found []board.Reason
		steps := plan(p.Start, p.Goal)
		for _, step := range steps {
			if step.Stage == steps[0].Stage {
				found = append(found, step.Reason)
			}
		}
		return slices.Equal(found, reasons)
	})
}

// like deals a relabel puzzle of the same shape, with its digits renamed and its places shuffled.
func like(start, goal string) dealer {
	return func(random *rand.Rand) game.Puzzle {
		names := random.Perm(6)
		p := game.Puzzle{Rules: game.Relabel{}}
		for _, place := range random.Perm(len(start)) {
			p.Start += spell([]int{names[start[place]-'1'] + 1})
			p.Goal += spell([]int{names[goal[place]-'1'] + 1})
		}
		return p
	}
}
