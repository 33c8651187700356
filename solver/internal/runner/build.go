package runner

import (
	"context"
	"io/fs"

	"magicboard/solver/judge"
)

// A Builder makes programs of sources. It may be used by several goroutines at once.
type Builder interface {
	// Build returns a program that the caller must close. The error is a
	// [*BuildError] if the fault is the source's. Any other, such as a
	// [*LimitError] or a [*NoCompilerError], says nothing about the program.
	Build(ctx context.Context, source Source) (*Program, error)
}

// A Source is one program as its author left it.
type Source struct {
	FS    fs.FS    // all of the author's files: sources, headers and data
	Names []string // within FS: the sources, all in one language, or one executable
	Files Files    // the judge's

	// Strict refuses what some real judge would, where otherwise there is a note.
	Strict bool
}

// A Program is a solution that is ready to run.
type Program struct {
	Runner
	Language *Language // nil for an executable or a command

	// Notes are worth saying whatever the verdict, such as what a real judge would refuse.
	Notes []Note

	// Warnings could explain a crash. The likeliest is first.
	Warnings []Note

	// OwnFiles are the lines that open a file which the judge does not have.
	// They could explain an output that has nothing to do with the input.
	OwnFiles []Note

	// Caveats are worth saying only if the program fails, as they could be why.
	Caveats []Note

	// Checked builds the program again with its indexes checked, so that its runs
	// tell their Overrun. It is nil where the language or the compiler cannot.
	Checked func(ctx context.Context) (*Program, error)

	// Release is nil if there is nothing for Close to do.
	Release func() error
}

// Close frees all that was made for the program.
func (p *Program) Close() error {
	if p.Release == nil {
		return nil
	}
	return p.Release()
}

// A Place is a line of a source file, counted from 1. The zero Place is none.
type Place struct {
	File string
	Line int
}

// A Note is a sentence about a program. If it has a Place, its words name that too.
type Note struct {
	Message judge.Message
	Place
}

func (n Note) String() string { return n.Message.String() }

// A Diagnostic is one error or warning from a compiler, in the compiler's words.
type Diagnostic struct {
	Place
	Column  int // 0 if it is not given
	Warning bool
	Text    string
}
