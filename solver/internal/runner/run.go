// Package runner says what it is to build a contestant's program and to run it,
// and does neither. The command line does them with processes (package program)
// and the page with WebAssembly, so that stress and grade serve both.
package runner

import (
	"context"
	"strings"
	"time"
)

// A Runner runs one program, one run at a time.
type Runner interface {
	// Run gives the program input and waits for its end. Whatever the program
	// does is told by the Run. The error is that of ctx, or a [*LimitError], or
	// says why the program could not start.
	Run(ctx context.Context, input string, limits Limits) (Run, error)
}

// Files names the files that a judge offers beside standard input and output.
// Either may be empty. The input is put in Input too, and what the program
// writes to Output, if anything, is taken in place of what it prints.
type Files struct{ Input, Output string }

// Has ignores letter case, as the disks of Windows and macOS do.
func (f Files) Has(name string) bool {
	return name != "" && (strings.EqualFold(name, f.Input) || strings.EqualFold(name, f.Output))
}

// Limits bound one run.
type Limits struct {
	Time   time.Duration // of the processor, so that a busy machine changes no verdict
	Memory Bytes         // resident, since Java and Go reserve far more than they use
}

const (
	// MaxStderr is how many bytes a run keeps, from the end of standard error.
	MaxStderr = 16 << 10

	// MaxWritten bounds the files that a run writes beside its output, such as logs.
	MaxWritten = 256 * Megabyte
)

// MaxOutput returns the most bytes that a run on input may print. No right
// output comes near it.
func MaxOutput(input string) int { return 1<<20 + 10*len(input) }

// An Ending is how a run ended.
type Ending int

const (
	Finished    Ending = iota // with exit status 0, within the limits
	Crashed                   // with any other status, or by a signal or a trap
	Hung                      // over Limits.Time, or asleep or blocked for as long
	OutOfMemory               // over Limits.Memory
	Flooded                   // over MaxOutput or MaxWritten
)

// Usage is what a run took. A figure that the system does not tell is 0.
type Usage struct {
	Time     time.Duration // what counts against the limit: CPU, or the time asleep if that is longer
	CPU      time.Duration
	Memory   Bytes // the resident peak
	Reserved Bytes // the peak of the address space, used or not
}

// Max returns the greater of each figure.
func (u Usage) Max(v Usage) Usage {
	return Usage{
		Time:     max(u.Time, v.Time),
		CPU:      max(u.CPU, v.CPU),
		Memory:   max(u.Memory, v.Memory),
		Reserved: max(u.Reserved, v.Reserved),
	}
}

// A Run is what a program did with one input.
type Run struct {
	Usage
	Ending Ending
	Exit   string // of a crash, in the system's words: "exit status 3", "signal: aborted"

	Output []byte
	Stderr []byte   // at most MaxStderr bytes, from its end
	Wrote  []string // files that it wrote, and that are not taken as its output

	// Overrun is where an index passed an array's end. Only a program from
	// [Program.Checked] tells.
	Overrun Place
}
