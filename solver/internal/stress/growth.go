package stress

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

// A Pattern is what a program's growth points to.
type Pattern struct {
	ID      string
	Summary string
	Advice  string
	Section string // of the editorial
}

var (
	NoVisitedSet = &Pattern{"no-visited-set", "a search with no visited set",
		"remember each board that you reach, and never search on from one twice", "visited-set"}
	Revisits = &Pattern{"revisits", "a search that meets boards again, or that looks through a list of those it has seen",
		"keep the visited boards in a hash set, or in an array by rank", "visited-set"}
	SlowSteps = &Pattern{"slow-steps", "a search that is sound, but slow for each board",
		"keep a board in one number or short string, and its parent in place of its word", "visited-set"}
	SearchPerCase = &Pattern{"search-per-case", "a search for each case",
		"search once, before the first case, and look each answer up in that one table", "one-table"}
	NeverEnds = &Pattern{"never-ends", "a program that never ends, or that is slow before its first answer",
		"check that it stops at the end of the input, then time what it does first", "end-of-input"}
)

// Growth is how a program's cost grows with its input.
type Growth struct {
	Pattern *Pattern // nil if nothing was shown

	Par     int           // the greatest that it manages in a single case; 0 if not known
	AtPar   program.Usage // what that takes
	Factor  float64       // for each further move; 0 if not known
	Of      string        // what Factor multiplies: "time" or "memory"
	PerCase time.Duration // for each further case; 0 if not known
}

const (
	// Differences below these are noise.
	leastTime   = 20 * time.Millisecond
	leastMemory = 2 << 20

	// leastSearch is less than any search takes, and more than any look-up.
	leastSearch = 100 * time.Microsecond

	// visitedBoard is more memory than any visited set takes for a board.
	visitedBoard = 4 << 10

	// maxSteps is how many of the last moves a factor is measured over.
	maxSteps = 4
)

// explainSlowness measures a program that hung or ran out of memory. It returns
// the smallest trial that it saw fail.
func (t *Tester) explainSlowness(ctx context.Context, failed Trial) (Growth, Trial) {
	var farthest Trial
	top := t.deepest(failed.Cases)
	if top > 0 {
		t.Status(fmt.Sprintf("timing one case of par %d", top))
		var ok bool
		if farthest, ok = t.probe(ctx, t.casesAt(top, 1), true); !ok {
			return Growth{}, failed
		}
		if farthest.Outcome == Hung || farthest.Outcome == OutOfMemory {
			return t.growthWithPar(ctx, top, failed)
		}
	}
	if failed.Outcome != Hung {
		return Growth{}, failed
	}
	growth, _ := t.growthWithCases(ctx, failed)
	// A program may search for each case and yet have hung for another reason.
	if growth.PerCase*time.Duration(len(failed.Cases)) < t.Limits.Time/2 {
		return Growth{}, failed
	}
	if top > 0 && farthest.Ending == program.Finished {
		growth.Par, growth.AtPar = top, farthest.Usage
	}
	return growth, failed
}

// deepest returns how many moves deep the cases make a search go, or 0 if they have no board.
func (t *Tester) deepest(cases []judge.Case) (depth int) {
	puzzle := t.Format.Puzzle()
	if puzzle == nil {
		return 0
	}
	limited := t.Format.MaxLimit() > 0
	for _, c := range cases {
		par := c.Par
		if par < 0 {
			par = puzzle.MaxPar()
		}
		if limited {
			par = min(par, c.Limit)
		}
		depth = max(depth, par)
	}
	return depth
}

// casesAt returns cases of one par, beginning with the one that a search meets last.
func (t *Tester) casesAt(par, count int) []judge.Case {
	puzzle := t.Format.Puzzle()
	table, direction := puzzle.Table(), t.Format.Spec().Direction
	boards := table.Counts()[par]
	cases := make([]judge.Case, count)
	for i := range cases {
		word, _ := table.AppendWord(nil, puzzle.Solved(), table.At(par, boards-1-i%boards))
		cases[i] = solvedBy(puzzle, direction, puzzle.Solved(), string(word))
		cases[i].Limit = par
	}
	return cases
}

// growthWithPar asks one case of each par in turn, until the program is stopped.
func (t *Tester) growthWithPar(ctx context.Context, top int, failed Trial) (Growth, Trial) {
	var steps []program.Usage // from par 1
	for par := 1; par <= top; par++ {
		t.Status(fmt.Sprintf("timing one case of par %d", par))
		trial, ok := t.probe(ctx, t.casesAt(par, 1), false)
		switch {
		case !ok || trial.Outcome == Crashed || trial.Outcome == Flooded:
			return Growth{}, failed
		case !trial.Outcome.Stopped():
			steps = append(steps, trial.Usage)
		case par == 1 && trial.Outcome == Hung:
			return Growth{Pattern: NeverEnds}, trial
		case par == 1:
			return Growth{}, trial
		default:
			return t.readSteps(steps, trial.Outcome), trial
		}
	}
	return Growth{}, failed
}

// readSteps says what the costs at par 1, 2, 3 and so on point to.
func (t *Tester) readSteps(steps []program.Usage, stopped Outcome) Growth {
	puzzle := t.Format.Puzzle()
	moves, last := float64(len(puzzle.Moves())), steps[len(steps)-1]
	share := last.Time.Seconds() / t.Limits.Time.Seconds()
	if stopped == OutOfMemory {
		share = float64(last.Memory) / float64(t.Limits.Memory)
	}
	if share < 1/(4*moves) { // no growth leaps so far: that case itself is the trouble
		return Growth{}
	}

	g := Growth{Par: len(steps), AtPar: last, Of: "time"}
	var span int
	if g.Factor, span = factor(costs(steps), leastTime.Seconds()); span == 0 {
		var memory []float64
		for _, step := range steps {
			memory = append(memory, float64(step.Memory))
		}
		g.Of = "memory"
		g.Factor, span = factor(memory, leastMemory)
	}
	if span == 0 {
		return Growth{Par: g.Par, AtPar: last}
	}
	// A sound search grows as the boards within reach do.
	within := func(par int) (boards float64) {
		for _, count := range puzzle.Table().Counts()[:par+1] {
			boards += float64(count)
		}
		return boards
	}
	sound := math.Pow(within(g.Par)/within(g.Par-span), 1/float64(span))
	hoards := float64(last.Memory-steps[0].Memory) > max(visitedBoard*within(g.Par), 8*leastMemory)
	// Looking through a list squares a sound search's growth, which can come close to the number of moves.
	branches := g.Factor >= 0.85*moves && math.Abs(g.Factor-moves) < math.Abs(g.Factor-sound*sound)
	// Between the bands, or on too few steps, a noisy clock could tip the reading, so there is none.
	switch excess := g.Factor / sound; {
	case excess >= 1.3 && branches, excess >= 1.15 && hoards:
		g.Pattern = NoVisitedSet
	case excess >= 1.3:
		g.Pattern = Revisits
	case excess < 1.15 && span >= 3 && !hoards:
		g.Pattern = SlowSteps
	}
	return g
}

// costs returns each run's seconds: of processor time, which other work on the
// machine does not change, unless the program spends its time waiting.
func costs(runs []program.Usage) []float64 {
	first, last := runs[0], runs[len(runs)-1]
	waits := last.CPU-first.CPU < (last.Time-first.Time)/10
	seconds := make([]float64, len(runs))
	for i, run := range runs {
		if seconds[i] = run.CPU.Seconds(); waits {
			seconds[i] = run.Time.Seconds()
		}
	}
	return seconds
}

// factor returns the mean ratio of each of the last values to the one before,
// once the cost of starting is taken off, and how many ratios that is. It
// returns zeros unless at least two stand clear of the noise.
func factor(values []float64, noise float64) (mean float64, span int) {
	start, last := slices.Min(values), len(values)-1
	noise = max(noise, start/2)
	for span < min(maxSteps, last) && values[last-span-1]-start >= noise {
		span++
	}
	if span < 2 || values[last]-start < noise {
		return 0, 0
	}
	return math.Pow((values[last]-start)/(values[last-span]-start), 1/float64(span)), span
}

// growthWithCases times 1, 2, 4 and more cases that are alike, up to as many as
// the round has. It also returns a trial that failed, if one did.
func (t *Tester) growthWithCases(ctx context.Context, round Trial) (growth Growth, failed *Trial) {
	cases := slices.Clone(round.Cases)
	slices.Reverse(cases) // the random ones first
	if top := t.deepest(cases); top > 0 {
		counts := t.Format.Puzzle().Table().Counts()[:top+1]
		cases = t.casesAt(slices.Index(counts, slices.Max(counts)), len(cases))
	}
	var runs []program.Usage
	for count := 1; count <= len(cases) && len(cases) > 1; count *= 2 {
		t.Status("timing " + tally.Of(count, "case"))
		trial, ok := t.probe(ctx, cases[:count], true)
		if ok && trial.Outcome > Misspaced && failed == nil {
			failed = &trial
		}
		if !ok || trial.Ending != program.Finished {
			break
		}
		runs = append(runs, trial.Usage)
		startsSlowly := count == 1 && round.Outcome != Hung && round.Time < 2*trial.Time
		if startsSlowly || len(runs) >= 3 && trial.Time > 3*runs[0].Time+10*leastTime {
			break
		}
	}
	if perCase := timePerCase(runs); perCase >= leastSearch {
		growth = Growth{Pattern: SearchPerCase, PerCase: perCase}
	}
	return growth, failed
}

// timePerCase returns the time for each further case, given the runs of 1, 2, 4
// and more cases, or 0 unless their time is in step with their number.
func timePerCase(runs []program.Usage) time.Duration {
	last := len(runs) - 1
	if last < 1 {
		return 0
	}
	seconds := costs(runs)
	each := func(i int) float64 { return (seconds[i] - seconds[0]) / float64(int(1)<<i-1) }
	grows := seconds[last] >= 1.7*seconds[0]+2*leastTime.Seconds()
	steadily := last == 1 || each(last) < 2*each(last-1) && each(last-1) < 2*each(last)
	if !grows || !steadily {
		return 0
	}
	return time.Duration(each(last) * float64(time.Second))
}
