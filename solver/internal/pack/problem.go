// Package pack turns a format and a board into a problem that a judge imports:
// statements, tests, a validator, a checker, and right, wrong and slow solutions.
// It knows a format only by its [judge.Spec].
package pack

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"magicboard/solver/board"
	"magicboard/solver/judge"
	"magicboard/solver/variant"
)

const (
	// mostCases keeps packing to a few seconds.
	mostCases = 50_000
	// mostStringCases is lower because each case tries 46,656 maps.
	mostStringCases = 1_000

	usualCases       = 10_000
	usualStringCases = 200
	maxDigits        = 110
)

// MemoryLimit is in MiB.
const MemoryLimit = 256

// A Problem is everything that goes into a package, for either judge.
type Problem struct {
	judge.Spec
	Puzzle *board.Puzzle // nil for the relabel puzzle
	Report variant.Report

	MaxCases int // in one test
	MaxLimit int // the greatest N, where cases state one
	Seconds  int // the time limit

	Samples, Secret []Test
	Wrong, Slow     []Mistake // those that these tests defeat

	format judge.Format
	random *rand.Rand
}

// New makes the problem. Of the options, Cases is the most in one test.
func New(format judge.Format, options judge.Options) (*Problem, error) {
	p := &Problem{
		Spec: format.Spec(), Puzzle: format.Puzzle(), MaxLimit: format.MaxLimit(),
		format: format, random: rand.New(rand.NewPCG(options.Seed, 0)),
	}
	if options.MaxLimit > 0 {
		p.MaxLimit = min(p.MaxLimit, options.MaxLimit)
	}
	usual, most := usualCases, mostCases
	switch {
	case p.OneCase:
		usual, most = 1, 1
	case p.Puzzle == nil:
		usual, most = usualStringCases, mostStringCases
	}
	if p.MaxCases = cmp.Or(options.Cases, usual); p.MaxCases > most {
		return nil, fmt.Errorf("a test in the %s format holds at most %d cases, not %d", format.Base(), most, p.MaxCases)
	}

	var kit kit = stringKit{p}
	if p.Puzzle != nil {
		p.Report, _ = variant.Assess(p.Puzzle)
		kit = boardKit{p, p.Puzzle.Table()}
	}
	p.Seconds = kit.seconds()
	return p, p.makeTests(kit)
}

// A kit is what differs between the two puzzles.
type kit interface {
	seconds() int
	sample() []judge.Case
	groups() []group
	// candidates returns varied cases, the simplest first, among which to look
	// for one that shows a mistake.
	candidates() ([]judge.Case, error)
	wrong() []Mistake
	slow() []Mistake
}

// A Mistake is a way to write a program that fails.
type Mistake struct {
	Name  string // of its source file, and of its branches in the templates
	About string // what such a program does

	// fails predicts whether the program fails a test. For a slow one it says so
	// only with room to spare for a fast machine.
	fails func(cases []judge.Case) bool
}

// HasLimit reports whether a word can be too long.
func (p *Problem) HasLimit() bool { return p.Layout == judge.LimitsAndGoals || p.MaxMoves > 0 }

// AllReached reports whether the moves reach every board.
func (p *Problem) AllReached() bool { return p.Report.Reached == p.Report.Boards }

// NeedsChecker reports whether comparing tokens would misjudge some output.
func (p *Problem) NeedsChecker() bool { return p.AnyWord || p.Answer == judge.WordAlone }
