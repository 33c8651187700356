// Package generate makes the cases of test inputs: first those that break typical
// solutions, and then random ones.
//
// Users keep seeds, so the bytes of an input for a seed must never change.
package generate

import (
	"bytes"
	"io"
	"slices"

	"magicboard/solver/board"
	"magicboard/solver/internal/formats"
)

// A generator gives the cases for a seed, without end.
type generator struct {
	random
	rules   *formats.Rules
	limit   int            // the greatest
	awkward []formats.Case // still to come

	counts            []int // of boards, by distance
	reachable, boards int
}

func newGenerator(r *formats.Rules, seed uint64, maxLimit int) *generator {
	g := &generator{rules: r, random: random{seed}, limit: greatestLimit(r, maxLimit)}
	if r.Board == nil {
		g.awkward = g.awkwardStrings()
	} else {
		g.countBoards()
		g.awkward = g.awkwardBoards()
	}
	if r.OneCase() {
		g.awkward = g.awkward[min(seed-1, uint64(len(g.awkward))):]
	}
	return g
}

// greatestLimit returns the format's, or the one asked for if that is positive and less.
func greatestLimit(r *formats.Rules, asked int) int {
	if asked > 0 {
		return min(asked, r.MaxLimit())
	}
	return r.MaxLimit()
}

func (g *generator) next() formats.Case {
	switch {
	case len(g.awkward) > 0:
		c := g.awkward[0]
		g.awkward = g.awkward[1:]
		return c
	case g.rules.Board == nil:
		return g.randomStrings()
	}
	return g.randomBoards()
}

// Cases returns the cases of the input that Input makes.
func Cases(r *formats.Rules, seed uint64, count, maxLimit int) []formats.Case {
	g := newGenerator(r, seed, maxLimit)
	cases := make([]formats.Case, count)
	for i := range cases {
		cases[i] = g.next()
	}
	return cases
}

// Input returns an input of so many cases, which are made as it is read. A positive
// maxLimit lowers the greatest limit on a case's moves.
func Input(r *formats.Rules, seed uint64, count, maxLimit int) io.Reader {
	in := &input{generator: newGenerator(r, seed, maxLimit), left: count}
	in.made.Write(r.AppendOpening(nil, count))
	return in
}

type input struct {
	*generator
	left int // cases
	made bytes.Buffer
}

func (in *input) Read(p []byte) (int, error) {
	const maxMade = 64 << 10
	for in.left > 0 && in.made.Len() < min(len(p), maxMade) {
		c := in.next()
		text := in.rules.AppendCase(in.made.AvailableBuffer(), &c)
		in.left--
		if in.left == 0 {
			text = in.rules.AppendClosing(text)
		}
		in.made.Write(text)
	}
	return in.made.Read(p)
}

// Samples returns cases of every kind for a diagnosis to ask from, the least par
// first. Each batch has others.
func Samples(r *formats.Rules, seed uint64, batch, maxLimit int) []formats.Case {
	if r.Board != nil {
		return boardSamples(r, random{seed + uint64(batch)}, greatestLimit(r, maxLimit))
	}
	const files, perFile = 4, 16
	var samples []formats.Case
	for file := range uint64(files) {
		samples = append(samples, Cases(r, seed+uint64(batch)<<8+file, perFile, 0)...)
	}
	return samples
}

func boardSamples(r *formats.Rules, random random, maxLimit int) []formats.Case {
	const perPar, greatestPar = 24, 30
	table, solved := r.Board.Table(), r.Board.Solved()
	counts := table.Counts()
	pick := func(par int) board.Board { return table.At(par, random.below(counts[par])) }
	var samples []formats.Case
	for par := range min(len(counts), greatestPar+1) {
		limits := [...]int{par, par - 1, par + 1, par - 2, par + 2, maxLimit}
		for i := range perPar {
			c := formats.Case{Start: solved, Goal: pick(par), Limit: r.MaxMoves}
			switch {
			case r.Direction == formats.ToSolved:
				c.Start = formats.Renamed(solved, c.Goal, solved)
				c.Goal = solved
			case r.Direction == formats.FirstToSecond:
				c.Start = pick(random.below(len(counts)))
				c.Goal = formats.Renamed(c.Goal, solved, c.Start)
			case r.HasLimits():
				c.Limit = limits[i%len(limits)]
				if c.Limit < 0 || c.Limit > maxLimit {
					continue
				}
			}
			samples = append(samples, c)
		}
	}
	return samples
}

// Examples returns small inputs with which to show a mistake, the smallest first.
func Examples(r *formats.Rules) [][]formats.Case {
	const drawn, most = 500, 24
	all := Cases(r, 1, drawn, 0)
	for i := range all {
		all[i].Limit = max(all[i].Limit, r.MaxMoves)
	}
	// A case should be long enough to tell mistakes apart, and short enough to read.
	cases := slices.DeleteFunc(all, func(c formats.Case) bool {
		count := r.Solve(&c).Count
		return count < 3 || count > 10 || len(c.From) > 20
	})
	var inputs [][]formats.Case
	for i := range min(len(cases), most) {
		if r.OneCase() {
			inputs = append(inputs, cases[i:i+1])
		} else if i > 0 {
			inputs = append(inputs, cases[:i+1])
		}
	}
	return inputs
}
