// Package clang builds and runs C and C++ inside a browser. Clang, itself
// compiled to WebAssembly, runs in one Web Worker and each program in another,
// since only ending its worker stops a program that loops.
//
// This file holds what needs no browser: the options, and how to tell a limit of
// this compiler from a fault of the program.
package clang

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

var (
	sentences runner.Sentences

	sayGaveUp = sentences.Add("limit-compiler",
		"the compiler here ran out of time or memory on this source; that is a limit of this page, and no verdict")
	sayStricter = sentences.Add("limit-stricter",
		"the compiler here refuses something that GNU's may accept, so there is no verdict: {0}")
	sayNeedsConst = sentences.Add("limit-const",
		"the library here compares only with an operator that is const and takes const arguments, which GNU's does not ask; add const and try again")
)

// Messages returns every message of this package, without values.
func Messages() []judge.Message { return slices.Clone(sentences) }

// ErrGaveUp is for a source on which the compiler itself fails.
var ErrGaveUp = &runner.LimitError{Message: sayGaveUp}

// HeaderPath is where a build finds the precompiled header.
const HeaderPath = ".magicboard/standard.pch"

const importsPath = ".magicboard/imports.txt"

// StackSize is what judges commonly give a program in all, and let its stack take.
const StackSize = 256 * runner.Megabyte

// compileOptions bring this toolchain as near to a judge's as it comes.
var compileOptions = []string{
	"-fno-exceptions", "-fno-color-diagnostics",
	"-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL", "-D_WASI_EMULATED_MMAN", "-D_WASI_EMULATED_GETPID",

	// GNU's library keeps what C++17 removed.
	"-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE", "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
	"-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION", "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",

	// GCC only warns of these.
	"-Wno-error=return-mismatch", "-Wno-error=reserved-user-defined-literal", "-Wno-error=dynamic-exception-spec",
}

var linkOptions = []string{
	// An object file would spell out every zero of a global array, which may be 300 MB.
	"-flto",
	fmt.Sprintf("-Wl,--stack-first,-z,stack-size=%d,--max-memory=%d,--strip-all", StackSize, 2*runner.Gigabyte),

	// The program asks web/judge/run.js for memory, which can so stop it at a limit.
	"-Wl,--wrap=sbrk,--allow-undefined-file=" + importsPath,

	"-lwasi-emulated-process-clocks", "-lwasi-emulated-signal", "-lwasi-emulated-mman", "-lwasi-emulated-getpid",
	"-lc-printscan-long-double",
}

// A Command is one run of Clang, but for its output.
type Command struct {
	Args  []string
	Files map[string][]byte
}

// HeaderCommand returns the command that precompiles bits/stdc++.h for a job that begins with it.
func HeaderCommand(job cbuild.Job) Command {
	// The files are laid out afresh for each run, with no times.
	options := []string{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"}
	return Command{
		Args:  slices.Concat([]string{"clang++"}, job.StandardHeader, compileOptions, options, []string{"-x", "c++-header", cbuild.StandardHeaderPath}),
		Files: map[string][]byte{cbuild.StandardHeaderPath: job.Files[cbuild.StandardHeaderPath]},
	}
}

// ProgramCommand returns the command that builds a job. If the job begins with
// the standard header, the output of [HeaderCommand] must be added at [HeaderPath].
func ProgramCommand(job cbuild.Job) Command {
	c := Command{Args: []string{Tool(job)}, Files: map[string][]byte{importsPath: []byte("__wrap_sbrk\n")}}
	if job.StandardHeader != nil {
		c.Args = append(c.Args, "-include-pch", HeaderPath)
	}
	c.Args = slices.Concat(c.Args, compileOptions, job.Args, linkOptions)
	maps.Copy(c.Files, job.Files)
	return c
}

// Tool returns the name of the compiler for a job.
func Tool(job cbuild.Job) string {
	if job.Language == runner.C {
		return "clang"
	}
	return "clang++"
}

var bareMain = regexp.MustCompile(`error: a type specifier is required for all declarations\n.*\|\s*main\s*\(`)

// MendBareMain returns the option that gives main a type, if Clang's messages
// say that it has none. GCC takes that in C++ as it does in C.
func MendBareMain(messages string) (option string, needed bool) {
	return "-Dmain(...)=int main(__VA_ARGS__)", bareMain.MatchString(messages)
}

const maxData = 32 * runner.Megabyte

// DataFiles returns the author's files that a job's sources name, since the program may read them.
func DataFiles(job cbuild.Job) map[string][]byte {
	var code strings.Builder
	for _, name := range job.Source.Names {
		code.Write(job.Files[name])
	}
	data := map[string][]byte{}
	room := maxData
	// A file that cannot be read is one that the program will not find.
	_ = fs.WalkDir(job.Source.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || job.Files[name] != nil || job.Source.Files.Has(name) {
			return nil
		}
		info, err := entry.Info()
		if err != nil || runner.Bytes(info.Size()) > room || !strings.Contains(code.String(), path.Base(name)+`"`) {
			return nil
		}
		room -= runner.Bytes(info.Size())
		data[name], _ = fs.ReadFile(job.Source.FS, name)
		return nil
	})
	return data
}

var (
	firstError = regexp.MustCompile(`(?m)^.*error: .*$`)

	// onlyOnAJudge matches the first error of a source that needs Linux, a PC's processor, or 64-bit addresses.
	onlyOnAJudge = regexp.MustCompile(`'(sys/[\w/]+\.h|bits/[\w.+]+|[a-z]+intrin\.h|execinfo\.h|termios\.h)' file not found|` +
		`(undefined symbol:|undeclared identifier|undeclared function) '?(fork|popen|pipe|alarm|kill|[gs]etrlimit|tmpfile|dup2?|_?setjmp|_?longjmp)\b|` +
		`Setjmp|in asm\b|inline asm|invalid instruction|array is too large|memory too (large|small)|` +
		`(no member named|undeclared identifier) '__\w+'`)

	// GNU's sort takes an operator< that is not const.
	comparesAsConst = regexp.MustCompile(`__algorithm/comp\.h:.* error: invalid operands(?s:.*)(is not marked const|would lose const)`)

	// This library's headers bring in more names than GNU's, unless the source asks for them all.
	clashesWithLibrary = regexp.MustCompile(`error: reference to '\w+' is ambiguous`)
)

// ExplainRefusal returns a [*runner.LimitError] if a judge's compiler may well
// accept the source, and otherwise the refusal.
func ExplainRefusal(refusal *runner.BuildError, source runner.Source) error {
	first := firstError.FindString(refusal.Messages)
	text, _ := fs.ReadFile(source.FS, source.Names[0]) // it has just been compiled
	hasEveryHeader := strings.Contains(string(text), "bits/stdc++.h")
	switch {
	case onlyOnAJudge.MatchString(first), clashesWithLibrary.MatchString(first) && !hasEveryHeader:
		return &runner.LimitError{Message: runner.With(sayStricter, first)}
	case strings.Contains(first, "__algorithm/comp.h") && comparesAsConst.MatchString(refusal.Messages):
		return &runner.LimitError{Message: sayNeedsConst}
	}
	return refusal
}
