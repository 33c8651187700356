package judge

import (
	"bytes"
	"io"
	"strconv"
)

// Options say what [Generate] makes.
type Options struct {
	// Seed fixes the bytes, on every platform. Where a file holds one case,
	// seeds 1, 2, 3 and so on give the awkward cases in turn.
	Seed uint64

	// Cases is the number of cases. Zero means 100, or 1 where that is the most.
	Cases int

	// MaxLimit, if positive, is the greatest limit N in the Sicily formats.
	// Sicily 1150 promises 10. No limit is ever over [Format.MaxLimit].
	MaxLimit int
}

// Notes returns a note for each option that the format cannot follow as given.
func (o Options) Notes(f Format) []Note {
	switch most := f.MaxLimit(); {
	case o.MaxLimit <= most:
		return nil
	case most == 0:
		return []Note{{Kind: LimitUnused, Format: f}}
	default:
		return []Note{{Kind: LimitCapped, Format: f, Number: most, Text: strconv.Itoa(o.MaxLimit)}}
	}
}

// MaxLimit returns the greatest limit that [Generate] sets: 30, or the board's
// greatest par if that is more. It is 0 if the format's inputs have no limits.
func (f Format) MaxLimit() int {
	if r, err := newRules(f); err == nil {
		return r.maxLimit()
	}
	return 0
}

func (r *rules) maxLimit() int {
	const usual = 30 // well past the farthest board of any judge's
	if r.Layout != LimitsAndGoals {
		return 0
	}
	return max(usual, r.puzzle.MaxPar())
}

const defaultCases = 100

// Generate returns a valid input. The cases that break typical solutions come
// first and random ones follow. Cases are made as they are read, so the input
// can be any size: copy it to an [io.Writer], or give it to [NewReader] to have
// it case by case with the answers. The error is an [*Error].
func Generate(format Format, options Options) (io.Reader, error) {
	r, err := newRules(format)
	if err != nil {
		return nil, err
	}
	cases := options.Cases
	if cases == 0 {
		if cases = defaultCases; r.OneCase {
			cases = 1
		}
	}
	if err := r.checkCaseCount(cases); err != nil {
		return nil, err
	}
	g := &generator{rules: r, random: random{options.Seed}, left: cases, limit: r.maxLimit()}
	if options.MaxLimit > 0 {
		g.limit = min(options.MaxLimit, g.limit)
	}
	if g.puzzle == nil {
		g.awkward = g.awkwardStrings()
	} else {
		g.countBoards()
		g.awkward = g.awkwardBoards()
	}
	if r.OneCase {
		g.awkward = g.awkward[min(options.Seed-1, uint64(len(g.awkward))):]
	}
	g.made.Write(r.appendOpening(nil, cases))
	return g, nil
}

type generator struct {
	*rules
	random
	limit   int       // the greatest
	awkward []problem // still to come
	left    int       // cases
	made    bytes.Buffer

	counts            []int // of boards, by distance
	reachable, boards int
}

func (g *generator) Read(p []byte) (int, error) {
	for g.left > 0 && g.made.Len() < min(len(p), readSize) {
		next := g.next()
		text := g.appendCase(g.made.AvailableBuffer(), &next)
		if g.left--; g.left == 0 {
			text = g.appendClosing(text)
		}
		g.made.Write(text)
	}
	return g.made.Read(p)
}

func (g *generator) next() (p problem) {
	switch {
	case len(g.awkward) > 0:
		p, g.awkward = g.awkward[0], g.awkward[1:]
		return p
	case g.puzzle == nil:
		return g.randomStrings()
	}
	return g.randomBoards()
}
