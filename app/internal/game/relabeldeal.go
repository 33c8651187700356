package game

// Two random strings make a dull puzzle: edits alone are nearly as good as
// anything. So the goal is the start under a random map, with a few places
// disturbed, and a draw is kept only if it is worth playing.

import (
	"context"
	"errors"
	"math/rand/v2"

	"magicboard/solver/relabel"
)

// relabelSaving is how many steps relabelling must save over edits alone.
const relabelSaving = 2

func (r Relabel) Deal(ctx context.Context, par int, random *rand.Rand) (Puzzle, error) {
	if par != r.Pars().Clamp(par) {
		return Puzzle{}, errors.New("no relabel puzzle is dealt at that par")
	}
	level := LevelOf(r, par)
	length := [...]int{6, 8, 12, 16}[level]
	for ctx.Err() == nil {
		start, goal := drawStrings(length, par, random)
		pairs, err := relabel.Count(start, goal)
		if err != nil {
			return Puzzle{}, err
		}
		if pairs.Edits(relabel.Identity()) < par+relabelSaving {
			continue
		}
		if _, least := pairs.Best(); least == par && (level < Hard || greedyLoses(pairs, par)) {
			return Puzzle{r, start, goal}, nil
		}
	}
	return Puzzle{}, ctx.Err()
}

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
		from[i], to[i] = '1'+byte(d), image[d]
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
				after[x][goal], after[y][goal] = 0, after[y][goal]+count
			}
			if _, left := after.Best(); left < par {
				return false
			}
		}
	}
	return true
}
