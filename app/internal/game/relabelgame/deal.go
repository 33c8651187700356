package relabelgame

// Two random strings make a dull puzzle: edits alone are nearly as good as
// anything. So the goal is the start under a random map, with a few places
// disturbed, and a draw is kept only if it is worth playing.

import (
	"context"
	"errors"
	"math/rand/v2"

	"magicboard/app/internal/game"
	"magicboard/solver/relabel"
)

var levels = [...]struct {
	pars   game.Span
	digits int
}{
	game.Easy:   {game.Span{Least: 2, Most: 3}, 6},
	game.Medium: {game.Span{Least: 4, Most: 5}, 8},
	game.Hard:   {game.Span{Least: 6, Most: 7}, 12},
	game.Expert: {game.Span{Least: 8, Most: 10}, 16},
}

func (Rules) Pars() game.Span {
	return game.Span{Least: levels[game.Easy].pars.Least, Most: levels[game.Expert].pars.Most}
}

func (Rules) Level(level game.Level) game.Span { return levels[level].pars }

// leastSaving is how many steps relabelling must save over edits alone.
const leastSaving = 2

func (r Rules) Deal(ctx context.Context, par int, random *rand.Rand) (game.Puzzle, error) {
	if par != r.Pars().Clamp(par) {
		return game.Puzzle{}, errors.New("no relabel puzzle is dealt at that par")
	}
	level := game.LevelOf(r, par)
	length := levels[level].digits
	for ctx.Err() == nil {
		start, goal := drawStrings(length, par, random)
		pairs, err := relabel.Count(start, goal)
		if err != nil {
			return game.Puzzle{}, err
		}
		if pairs.Edits(relabel.Identity()) < par+leastSaving {
			continue
		}
		_, least := pairs.Best()
		if least != par {
			continue
		}
		if level < game.Hard || greedyLoses(pairs, par) {
			return game.Puzzle{Rules: r, Start: start, Goal: goal}, nil
		}
	}
	return game.Puzzle{}, ctx.Err()
}

// drawStrings must go on drawing in this order, since the daily puzzles come from it.
func drawStrings(length, par int, random *rand.Rand) (start, goal string) {
	digit := func() byte { return '1' + byte(random.IntN(relabel.Digits)) }
	used := random.Perm(relabel.Digits)[:min(par+1, 4+random.IntN(3))]
	var image [relabel.Digits]byte
	for i := range image {
		image[i] = digit()
	}
	from, to := make([]byte, length), make([]byte, length)
	for i := range from {
		d := used[random.IntN(len(used))]
		from[i] = '1' + byte(d)
		to[i] = image[d]
	}
	for range random.IntN(par - 1) {
		to[random.IntN(length)] = digit()
	}
	return string(from), string(to)
}

// greedyLoses reports whether some relabel mends more places than an edit can,
// and each of those that mend the most wastes a step.
func greedyLoses(pairs relabel.Pairs, par int) bool {
	most := 0
	for x := range pairs {
		for y := range pairs {
			most = max(most, pairs[x][y]-pairs[x][x])
		}
	}
	if most < 2 {
		return false
	}
	for x := range pairs {
		for y := range pairs {
			if pairs[x][y]-pairs[x][x] != most {
				continue
			}
			after := pairs
			for goal, count := range pairs[x] {
				after[x][goal] = 0
				after[y][goal] += count
			}
			if _, left := after.Best(); left < par {
				return false
			}
		}
	}
	return true
}
