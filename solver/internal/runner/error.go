package runner

import (
	"regexp"
	"strings"

	"magicboard/solver/judge"
)

var (
	sayRefused    = sentences.Add("build-refused", "{0} does not build: {1} refused it")
	sayOverLimit  = sentences.Add("build-over-limit", "{0} does not build: {1} took more than {2}")
	sayStrict     = sentences.Add("build-strict", "{0} is refused, as some judges would refuse it and the test is strict")
	sayNoCompiler = sentences.Add("no-compiler", "{0} is {1} and needs {2}, which is not installed or not on PATH")
	sayOnlyC      = sentences.Add("only-c", "{0} is not C or C++, which are all that can be built here")

	sayRecursion  = sentences.Add("limit-recursion", "the program's calls go deeper than the browser allows; that is a limit of this page, and no verdict")
	sayMemory     = sentences.Add("limit-memory", "this device has too little memory for the test; that is a limit of this page, and no verdict")
	sayExceptions = sentences.Add("limit-exceptions", "the compiler here has no exceptions (try and throw); that is its limit, and no verdict")
	sayExtension  = sentences.Add("limit-extension", "the compiler here lacks {0}, which GNU's has; that is its limit, and no verdict")
)

// A BuildError says that a program does not build, by a fault of its own.
type BuildError struct {
	Message     judge.Message
	Tool        string       // the compiler's name, such as g++
	Messages    string       // all that it printed
	Diagnostics []Diagnostic // those of Messages that name a line
	Notes       []Note       // what would help, or what a strict test refused
}

// Refused returns the error for a source that a compiler refused.
func Refused(name, tool, messages string) *BuildError {
	return &BuildError{Message: With(sayRefused, name, tool), Tool: tool, Messages: messages}
}

// OverLimit returns the error for a source on which a compiler passed a limit, such as "2 GB".
func OverLimit(name, tool, limit string) *BuildError {
	return &BuildError{Message: With(sayOverLimit, name, tool, limit), Tool: tool}
}

// RefusedAsStrict returns the error for a source that builds, but not on every judge.
func RefusedAsStrict(name string, notes []Note) *BuildError {
	return &BuildError{Message: With(sayStrict, name), Notes: notes}
}

func (e *BuildError) Error() string { return e.Message.String() }

// Summary says why in one line: the first note, or else the first error that was printed.
func (e *BuildError) Summary() string {
	if len(e.Notes) > 0 {
		return e.Notes[0].String()
	}
	errorLine := regexp.MustCompile(`(?im)^.*(error:|fatal:|undefined reference|multiple definition|\.go:\d+:).*$`)
	if line := errorLine.FindString(e.Messages); line != "" {
		return line
	}
	return e.Error()
}

// A NoCompilerError says that a program's language cannot be built here, which
// is no fault of the program's.
type NoCompilerError struct {
	Name     string
	Language *Language
	Tools    []string // any of which would do; none in the page, where nothing can be installed
}

// Message gives the error's words.
func (e *NoCompilerError) Message() judge.Message {
	if len(e.Tools) == 0 {
		return With(sayOnlyC, e.Name)
	}
	return With(sayNoCompiler, e.Name, e.Language.Name, strings.Join(e.Tools, " or "))
}

func (e *NoCompilerError) Error() string { return e.Message().String() }

// A LimitError says that this runner or builder cannot do what a real judge
// can. It says nothing about the program, so it is never a verdict or a mark.
type LimitError struct{ Message judge.Message }

func (e *LimitError) Error() string { return e.Message.String() }

// The limits of a runner in a browser.
var (
	ErrRecursion  = &LimitError{sayRecursion}
	ErrMemory     = &LimitError{sayMemory}
	ErrExceptions = &LimitError{sayExceptions}
)

// LacksExtension returns the error for a GNU header or function that the compiler lacks.
func LacksExtension(name string) *LimitError { return &LimitError{With(sayExtension, name)} }
