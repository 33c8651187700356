package stress

import (
	"time"

	"magicboard/solver/internal/problem"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// What a plan has unless the user says otherwise.
const (
	UsualRounds  = 100
	UsualCases   = 50 // in a round, where a file holds more than one
	UsualTime    = time.Minute
	UsualTimeout = 5 * time.Second
	UsualMemory  = 2 * runner.Gigabyte

	// UsualAddressSpace is the memory that judges commonly give.
	UsualAddressSpace = 256 * runner.Megabyte
)

// A Plan says what a program is tested on, and by what rules.
type Plan struct {
	Format judge.Format
	judge.Options
	Rounds int
	Limits runner.Limits

	// Time is by the clock. No run starts after it, but for a hang's second run
	// and the one run with indexes checked.
	Time time.Duration

	// AddressSpace is what a judge that limits the address space would give;
	// 0 for Limits.Memory. A program that reserves more gets a note.
	AddressSpace runner.Bytes

	// Strict wants white space byte for byte, and fails a program that reserves too much.
	Strict bool

	// Accepts, if it is set, has the last word on the output of a run that finished.
	Accepts func(cases []judge.Case, output []byte) bool
}

// UsualPlan returns the plan for a user who has chosen only the format.
func UsualPlan(format judge.Format) Plan {
	plan := Plan{
		Format:       format,
		Options:      judge.Options{Seed: 1},
		Rounds:       UsualRounds,
		Limits:       runner.Limits{Time: UsualTimeout, Memory: UsualMemory},
		Time:         UsualTime,
		AddressSpace: UsualAddressSpace,
	}
	if !format.Spec().OneCase {
		plan.Cases = UsualCases
	}
	return plan
}

// FilesOf returns the files that a format's judge offers, such as USACO's.
func FilesOf(format judge.Format) runner.Files {
	spec := format.Spec()
	return runner.Files{Input: spec.InputFile, Output: spec.OutputFile}
}

// Round returns the cases of a round, counted from 0. Each has the next seed.
func (p Plan) Round(round int) ([]judge.Case, error) {
	p.Seed += uint64(round)
	return problem.GenerateCases(p.Format, p.Options)
}

// perRun returns how many of so many cases one input can hold.
func (p Plan) perRun(cases int) int {
	if p.Format.Spec().OneCase {
		return 1
	}
	return cases
}
