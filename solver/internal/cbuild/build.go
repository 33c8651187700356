// Package cbuild builds C and C++ as students write them: for an older standard,
// for Windows, or for GNU's library. It knows the languages and the judges, and
// nothing of the system, so the command line uses it with g++ or clang++ and the
// page with Clang in WebAssembly.
//
// No source is rewritten, so a compiler's message always names the author's own
// line. What is missing is supplied in headers.
package cbuild

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path"
	"slices"

	"magicboard/solver/internal/runner"
)

// A Compiler compiles and links. It may be used by several goroutines at once.
type Compiler interface {
	// Compile lays job.Files out in an empty folder, and there runs the C or C++
	// compiler with job.Args, to which it adds its output file and what its system
	// needs. It returns a program with its Runner and Release, and the warnings.
	// If the compiler refuses, the error is from [runner.Refused].
	Compile(ctx context.Context, job Job) (p *runner.Program, warnings string, err error)
}

// A Job is one run of a compiler.
type Job struct {
	Source   runner.Source // for its name, its data and the judge's files
	Language *runner.Language
	Files    map[string][]byte // by path, with slashes: the sources, their headers, and ours
	Args     []string          // options and sources, as both GCC and Clang take them

	// StandardHeader is set if the job's only source begins by including
	// bits/stdc++.h, and holds the options with which to precompile that header,
	// for a Compiler that cares to. The header is at [StandardHeaderPath].
	StandardHeader []string
}

// A Builder is a [runner.Builder] for C and C++ alone.
type Builder struct {
	Compiler Compiler

	// Sanitizers says that the compiler may have the libraries of -fsanitize, which
	// see an overrun through a pointer too. Without, only arrays of a known size are checked.
	Sanitizers bool
}

// A build is one source on its way to a program.
type build struct {
	Builder
	source   runner.Source
	language *runner.Language
	files    map[string][]byte
	code     []line
	uses     []use // of the habits that are being made up for
	standard *standard
	unusual  bool // the usual standard, or the nearest that the compiler knows, did not do
}

// Build implements [runner.Builder].
func (builder Builder) Build(ctx context.Context, source runner.Source) (*runner.Program, error) {
	name := path.Base(source.Names[0])
	b := &build{Builder: builder, source: source, language: runner.LanguageOf(name)}
	if b.language != runner.C && b.language != runner.CPlusPlus {
		return nil, &runner.NoCompilerError{Name: name, Language: b.language}
	}
	if err := b.read(); err != nil {
		return nil, err
	}
	if !b.hasMain() {
		return nil, &runner.BuildError{Message: runner.With(sayNoMain, name)}
	}
	b.adoptHabits(b.inSource)

	p, warnings, err := b.compileUnderSomeStandard(ctx)
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		refusal.Notes = b.fullWidthNotes()
		return nil, explainRefusal(refusal)
	}
	if err != nil {
		return nil, err
	}
	p.Language = b.language
	p.Notes = slices.Concat(b.habitNotes(), b.standardNotes(), b.guardedFiles())
	if source.Strict && len(p.Notes) > 0 {
		_ = p.Close() // the refusal says more than a failure to tidy up would
		return nil, runner.RefusedAsStrict(name, p.Notes)
	}
	p.Notes = append(p.Notes, b.notesOnCPlusPlus17(ctx)...)
	p.Warnings = crashWarnings(Diagnostics(warnings))
	p.OwnFiles = b.ownFiles()
	p.Checked = b.checked
	return p, nil
}

// compileUnderSomeStandard tries the usual standard, and then those that its
// errors speak for. If all fail, the error is that of the usual one.
func (b *build) compileUnderSomeStandard(ctx context.Context) (*runner.Program, string, error) {
	var first, last *runner.BuildError
	for _, s := range standards[b.language] {
		if first != nil && !s.mayHelp(first.Messages) {
			continue
		}
		b.standard = s
		b.unusual = first != nil
		p, warnings, err := b.compileWithHabits(ctx)
		refusal, refused := errors.AsType[*runner.BuildError](err)
		if !refused {
			return p, warnings, err
		}
		last = refusal
		if first == nil && !unknownStandard.Matches(refusal.Messages) {
			first = refusal
		}
	}
	return nil, "", cmp.Or(first, last)
}

// compileWithHabits compiles again for as long as the errors show a further habit.
func (b *build) compileWithHabits(ctx context.Context) (*runner.Program, string, error) {
	for {
		p, warnings, err := b.Compiler.Compile(ctx, b.job(b.standard))
		refusal, refused := errors.AsType[*runner.BuildError](err)
		if !refused {
			return p, warnings, err
		}
		said := errorLines(refusal.Messages)
		if !b.adoptHabits(func(h *habit) (use, bool) { return b.inErrors(h, said) }) {
			return nil, "", err
		}
	}
}

// job returns the job for the habits so far. The extra arguments follow the sources.
func (b *build) job(s *standard, extra ...string) Job {
	job := Job{Source: b.source, Language: b.language, Files: maps.Clone(b.files)}
	maps.Copy(job.Files, suppliedHeaders())
	maps.Copy(job.Files, b.capitalisedHeaders())

	// Some judges define ONLINE_JUDGE, and programs test it to leave out their own files and logs.
	options := []string{"-O2", "-std=" + s.option, "-DONLINE_JUDGE"}
	job.Args = slices.Concat(options, warningOptions, lenientOptions[b.language], []string{"-idirafter", suppliedFolder})
	if prelude := b.prelude(); prelude != "" {
		job.Files[preludePath] = []byte(prelude)
		job.Args = append(job.Args, "-include", preludePath)
	} else if len(extra) == 0 && b.beginsWithStandardHeader() {
		job.StandardHeader = options
	}

	// Without -x the extension decides, and it may be .CPP or .C.
	if b.language == runner.CPlusPlus {
		job.Args = append(job.Args, "-x", "c++")
	} else {
		job.Args = append(job.Args, "-x", "c")
	}
	for _, name := range b.source.Names {
		job.Args = append(job.Args, AsOperand(name))
	}
	job.Args = slices.Concat(job.Args, extra, []string{"-lm"})
	return job
}

// AsOperand returns a file's name in a form that a compiler does not take for an option.
func AsOperand(name string) string {
	if name[0] == '-' || name[0] == '@' {
		return "./" + name
	}
	return name
}

// lenientOptions make warnings again of what newer compilers have made errors,
// and the compilers of most judges accept.
var lenientOptions = map[*runner.Language][]string{
	runner.C: {
		"-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
		"-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types", "-Wno-error=return-type",
	},
	runner.CPlusPlus: {"-Wno-error=narrowing", "-Wno-register"},
}
