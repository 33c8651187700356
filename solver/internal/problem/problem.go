// Package problem defines what a program is judged by: the tests, the limits
// and the rule for output. A package for a judge and a class's marks are both
// made from it, so that they agree. It knows a format only by its [judge.Spec].
package problem

import (
	"cmp"
	cryptorand "crypto/rand"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
	"magicboard/solver/variant"
)

const (
	usualCases = 10_000
	mostCases  = 50_000 // which keeps making the tests to a few seconds

	// There are fewer pairs of strings, because each tries 46,656 maps.
	usualStringCases = 200
	mostStringCases  = 1_000
)

// MaxDigits is the greatest length of a string of the relabel puzzle.
const MaxDigits = 110

// MemoryLimit is in MiB.
const MemoryLimit = 256

// Java and Python have this many times the time limit.
const (
	JavaAllowance   = 2
	PythonAllowance = 5
)

// Allowance returns how many times the time limit a language has. An executable's is nil.
func Allowance(language *runner.Language) int {
	switch language {
	case runner.Java:
		return JavaAllowance
	case runner.Python:
		return PythonAllowance
	}
	return 1
}

// A Problem is a format on a board, with its tests and limits.
type Problem struct {
	judge.Spec
	Format judge.Format
	Puzzle *board.Puzzle // nil for the relabel puzzle
	Report variant.Report

	// Seed makes the secret tests, so students must not see it. Nothing else
	// depends on it, and it cannot be worked out from the tests.
	Seed uint64

	MaxCases int // in one test
	MaxLimit int // the greatest N, where cases state one
	Seconds  int // of processor time for one test, before any [Allowance]

	Samples, Secret []Test
	Wrong, Slow     []Mistake // those that these tests defeat
}

// DrawSeed returns a seed that nobody can guess.
func DrawSeed() uint64 {
	var seed [8]byte
	cryptorand.Read(seed[:]) // which never fails
	return binary.LittleEndian.Uint64(seed[:])
}

// New makes the problem. Of the options, Cases is the most in one test.
func New(format judge.Format, options judge.Options) (*Problem, error) {
	p := withoutTests(format, options)
	usual, most := usualCases, mostCases
	switch {
	case p.OneCase:
		usual, most = 1, 1
	case p.Puzzle == nil:
		usual, most = usualStringCases, mostStringCases
	}
	p.MaxCases = cmp.Or(options.Cases, usual)
	if p.MaxCases > most {
		return nil, fmt.Errorf("a test in the %s format holds at most %d cases, not %d", format.Base(), most, p.MaxCases)
	}

	// The samples are public, so they come from no seed.
	public := p.kit(rand.New(rand.NewPCG(0, 0)))
	// ChaCha8 is a cipher: a student who is shown a failing case learns nothing of the others.
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], p.Seed)
	secret := p.kit(rand.New(rand.NewChaCha8(key)))

	p.Seconds = secret.seconds()
	err := p.makeTests(public.sample(), secret)
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Generated makes a problem whose tests are what [judge.Generate] writes for
// each of some seeds in a row. They promise none of what New's tests do.
func Generated(format judge.Format, options judge.Options, rounds int) (*Problem, error) {
	p := withoutTests(format, options)
	for range rounds {
		cases, err := GenerateCases(format, options)
		if err != nil {
			return nil, err
		}
		p.MaxCases = len(cases)
		p.Secret = append(p.Secret, Test{Name: "generated", Cases: cases})
		options.Seed++
	}
	p.Seconds = p.kit(nil).seconds()
	return p, p.writeOut(p.Secret)
}

func withoutTests(format judge.Format, options judge.Options) *Problem {
	p := &Problem{Spec: format.Spec(), Format: format, Puzzle: format.Puzzle(), Seed: options.Seed, MaxLimit: format.MaxLimit()}
	if options.MaxLimit > 0 {
		p.MaxLimit = min(p.MaxLimit, options.MaxLimit)
	}
	if p.Puzzle != nil {
		p.Report, _ = variant.Assess(p.Puzzle) // a format's board always has a table
	}
	return p
}

// A kit draws the cases of one of the two puzzles.
type kit interface {
	seconds() int
	sample() []judge.Case
	// edges returns the awkward cases, the most telling first.
	edges() []group
	// anyCase draws a case. For a board, every goal is as likely as any other.
	anyCase() judge.Case
	// largest returns the groups that fill a test each.
	largest() []group
	// candidates returns varied cases, the simplest first, among which to look
	// for one that shows a mistake.
	candidates() ([]judge.Case, error)
	slow() []Mistake
}

func (p *Problem) kit(random *rand.Rand) kit {
	if p.Puzzle == nil {
		return stringKit{p, random}
	}
	return boardKit{p, p.Puzzle.Table(), random}
}

// A Mistake is a way to write a program that fails.
type Mistake struct {
	Name  string
	About string // what such a program does

	// Fails predicts whether the program fails a test. For a slow one it says so
	// only with room to spare for a fast machine.
	Fails func(cases []judge.Case) bool
}

// Tests returns the samples and then the secret tests. A program sits them all.
func (p *Problem) Tests() []Test { return slices.Concat(p.Samples, p.Secret) }

// Options returns the options of pack and grade that make these tests again.
func (p *Problem) Options() string {
	format, puzzle, custom := strings.Cut(string(p.Format), "@")
	options := "--format " + format
	if custom {
		options += " --puzzle " + puzzle
	}
	if !p.OneCase {
		options += fmt.Sprint(" --cases ", p.MaxCases)
	}
	if p.MaxLimit > 0 {
		options += fmt.Sprint(" --max-limit ", p.MaxLimit)
	}
	if len(p.Samples) == 0 { // it was Generated
		options += fmt.Sprint(" --rounds ", len(p.Secret))
	}
	return options + fmt.Sprint(" --seed ", p.Seed)
}

// HasLimit reports whether a word can be too long.
func (p *Problem) HasLimit() bool { return p.Layout == judge.LimitsAndGoals || p.MaxMoves > 0 }

// AllReached reports whether the moves reach every board.
func (p *Problem) AllReached() bool { return p.Report.Reached == p.Report.Boards }

// Limit returns the most moves that an answer to c may have.
func (p *Problem) Limit(c judge.Case) int {
	switch {
	case p.Layout == judge.LimitsAndGoals:
		return c.Limit
	case p.MaxMoves > 0:
		return p.MaxMoves
	}
	return math.MaxInt32
}

// Word returns the reference solution's word for a case of a board, or false for its -1.
func (p *Problem) Word(c judge.Case) (string, bool) {
	word, found := p.Puzzle.Table().AppendWord(nil, p.board(c.Start), p.board(c.Goal))
	return string(word), found && len(word) <= p.Limit(c)
}

func (p *Problem) board(spelled string) board.Board { return must(p.Puzzle.Parse(spelled)) }

// must is for calls that fail only on values that this package never makes.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
