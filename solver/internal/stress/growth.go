package stress

import (
	"context"
	"math"
	"slices"
	"strconv"
	"time"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A Pattern is what a program's growth points to.
type Pattern struct {
	ID      string
	Summary judge.Message // a noun: "a search for each case"
	Advice  judge.Message
	Section string // of the editorial
}

func newPattern(id, section, summary, advice string) *Pattern {
	return &Pattern{
		ID:      id,
		Summary: sentences.Add("pattern-"+id, summary),
		Advice:  sentences.Add("advice-"+id, advice),
		Section: section,
	}
}

var (
	NoVisitedSet = newPattern("no-visited-set", "visited-set",
		"a search with no visited set",
		"remember each board that you reach, and never search on from one twice")
	Revisits = newPattern("revisits", "visited-set",
		"a search that meets boards again, or that looks through a list of those it has seen",
		"keep the visited boards in a hash set, or in an array by rank")
	SlowSteps = newPattern("slow-steps", "visited-set",
		"a search that is sound, but slow for each board",
		"keep a board in one number or short string, and its parent in place of its word")
	SearchPerCase = newPattern("search-per-case", "one-table",
		"a search for each case",
		"search once, before the first case, and look each answer up in that one table")
	NeverEnds = newPattern("never-ends", "end-of-input",
		"a program that never ends, or that is slow before its first answer",
		"check that each loop ends, such as the search and the reading of the input, then time what it does first")
)

// Growth is how a program's cost grows with its input.
type Growth struct {
	Pattern *Pattern // nil if nothing was shown

	Par      int           // the greatest that it manages in a single case; 0 if not known
	AtPar    runner.Usage  // what that takes
	Factor   float64       // for each further move; 0 if not known
	OfMemory bool          // Factor multiplies the memory, and not the time
	PerCase  time.Duration // for each further case; 0 if not known
}

// Reach words Par and AtPar, as the rest of a sentence on the par. It is for a Par above 0.
func (g Growth) Reach() judge.Message {
	return runner.With(sayReach, strconv.Itoa(g.Par), RoughTime(g.AtPar.Time), RoughMemory(g.AtPar.Memory))
}

// Rate words how the cost grows. It is for a Growth with a Pattern or a Factor.
func (g Growth) Rate() judge.Message {
	factor := strconv.FormatFloat(g.Factor, 'f', 1, 64)
	switch {
	case g.PerCase > 0:
		return runner.With(sayPerCase, RoughTime(g.PerCase))
	case g.Factor > 0 && g.OfMemory:
		return runner.With(sayMemoryPerMove, factor)
	case g.Factor > 0:
		return runner.With(sayTimePerMove, factor)
	}
	return sayNotEvenOne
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
	top := t.deepest(failed.Cases...)
	if top > 0 {
		t.Status(withNumbers(sayTimingPar, top))
		var ok bool
		farthest, ok = t.probe(ctx, t.casesAt(top, 1))
		if !ok {
			return Growth{}, failed
		}
		if farthest.Outcome.tooCostly() {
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
	if top > 0 && farthest.Ending == runner.Finished {
		growth.Par, growth.AtPar = top, farthest.Usage
	}
	return growth, failed
}

// deepest returns how many moves deep the cases make a search go, or 0 if they have no board.
func (t *Tester) deepest(cases ...judge.Case) (depth int) {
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
		cases[i].Par = par
		cases[i].Limit = par
	}
	return cases
}

// growthWithPar asks one case of each par in turn, until the program is stopped.
func (t *Tester) growthWithPar(ctx context.Context, top int, failed Trial) (Growth, Trial) {
	var steps []runner.Usage // from par 1
	for par := 1; par <= top; par++ {
		t.Status(withNumbers(sayTimingPar, par))
		trial, ok := t.probe(ctx, t.casesAt(par, 1))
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
func (t *Tester) readSteps(steps []runner.Usage, stopped Outcome) Growth {
	puzzle := t.Format.Puzzle()
	moves, last := float64(len(puzzle.Moves())), steps[len(steps)-1]
	share := last.Time.Seconds() / t.Limits.Time.Seconds()
	if stopped == OutOfMemory {
		share = float64(last.Memory) / float64(t.Limits.Memory)
	}
	if share < 1/(4*moves) { // no growth leaps so far: that case itself is the trouble
		return Growth{}
	}

	g := Growth{Par: len(steps), AtPar: last}
	var span int
	g.Factor, span = factor(seconds(steps), leastTime.Seconds())
	if span == 0 {
		var memory []float64
		for _, step := range steps {
			memory = append(memory, float64(step.Memory))
		}
		g.OfMemory = true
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

func seconds(runs []runner.Usage) []float64 {
	all := make([]float64, len(runs))
	for i, run := range runs {
		all[i] = run.Time.Seconds()
	}
	return all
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
	if top := t.deepest(cases...); top > 0 {
		counts := t.Format.Puzzle().Table().Counts()[:top+1]
		cases = t.casesAt(slices.Index(counts, slices.Max(counts)), len(cases))
	}
	var runs []runner.Usage
	for count := 1; count <= len(cases) && len(cases) > 1; count *= 2 {
		t.Status(withNumbers(sayTimingCases, count))
		trial, ok := t.probe(ctx, cases[:count])
		if ok && trial.Outcome > Misspaced && failed == nil {
			failed = &trial
		}
		if !ok || trial.Ending != runner.Finished {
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
func timePerCase(runs []runner.Usage) time.Duration {
	last := len(runs) - 1
	if last < 1 {
		return 0
	}
	took := seconds(runs)
	each := func(i int) float64 { return (took[i] - took[0]) / float64(int(1)<<i-1) }
	grows := took[last] >= 1.7*took[0]+2*leastTime.Seconds()
	steadily := last == 1 || each(last) < 2*each(last-1) && each(last-1) < 2*each(last)
	if !grows || !steadily {
		return 0
	}
	return time.Duration(each(last) * float64(time.Second))
}
