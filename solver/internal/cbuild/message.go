package cbuild

import (
	"slices"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

var sentences runner.Sentences

// Messages returns every message of this package, without values.
func Messages() []judge.Message { return slices.Clone(sentences) }

var (
	sayOlder = sentences.Add("older-standard", "it builds only under an older standard, {0}; a judge with a newer one, such as problemtools, refuses it")
	sayNewer = sentences.Add("newer-standard", "it needs {0}; a judge with an older standard, such as Hydro by default, refuses it")

	sayNoMain = sentences.Add("no-main", "{0} does not build: it has no function called main")

	// These begin with a file and a line.
	sayWindowsOnly = sentences.Add("windows-only", "{0}, line {1}: {2} is only on Windows; it is supplied here, but a judge on Linux refuses it")
	sayVoidMain    = sentences.Add("void-main", "{0}, line {1}: a judge may refuse void main, or count its exit status as a crash; write int main, and return 0")
	sayGets        = sentences.Add("uses-gets", "{0}, line {1}: gets builds only under an older standard, C++11 or C99; a judge with a newer one refuses it, so use fgets")
	sayNoHeader    = sentences.Add("no-header", "{0}, line {1}: {2} is used without its header; that is supplied here, but a judge may refuse it")
	sayTakenName   = sentences.Add("taken-name", "{0}, line {1}: on Linux the library has its own {2}; yours is renamed here, but a judge on Linux refuses it")
	sayGuarded     = sentences.Add("guarded-file", "{0}, line {1}: it opens {2} unless ONLINE_JUDGE is defined; HUSTOJ defines that, but on problemtools, DOMjudge and Hydro it would fail")
	sayReadsOwn    = sentences.Add("reads-own-file", "{0}, line {1}: it reads a file of its own, {2}, which the judge does not have; read standard input")
	sayWritesOwn   = sentences.Add("writes-own-file", "{0}, line {1}: it prints into a file of its own, {2}, which the judge does not read; print to standard output")
	sayFullWidth   = sentences.Add("full-width", "{0}, line {1}: “{2}” is a full-width sign from a Chinese input method, so type “{3}” in its place")
	sayWarned      = sentences.Add("compiler-warned", "{0}, line {1}: the compiler warned of this, which may be why: {2}")
)
