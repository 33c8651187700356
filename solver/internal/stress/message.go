package stress

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

var sentences runner.Sentences

// Messages returns, without values, all that can be said of a program while it
// is built and tested, but for what package judge says itself.
func Messages() []judge.Message {
	return slices.Concat(runner.Messages(), cbuild.Messages(), []judge.Message(sentences))
}

// What is being done.
var (
	sayRound       = sentences.Add("stress-round", "round {0} of {1}, {2} {2|case|cases} right so far")
	sayAgain       = sentences.Add("stress-again", "running the same input again")
	sayAsking      = sentences.Add("stress-asking", "asking further cases, to tell causes apart")
	sayShrinking   = sentences.Add("stress-shrinking", "shrinking: down to {0} {0|case|cases}, {1} bytes")
	sayTimingPar   = sentences.Add("stress-timing-par", "timing one case of par {0}")
	sayTimingCases = sentences.Add("stress-timing-cases", "timing {0} {0|case|cases}")
	sayTrying1150  = sentences.Add("stress-trying-1150", "trying Sicily 1150's limits")
	sayTryingEasy  = sentences.Add("stress-trying-easy", "trying easy cases, in case it is wrong as well")
	sayTryingAlone = sentences.Add("stress-trying-alone", "trying each case alone")
	sayChecking    = sentences.Add("stress-checking", "building it again, with its indexes checked")

	sayRoundFailed = sentences.Add("stress-round-failed", "round {0} (seed {1}) failed; looking for a smaller input")
	sayMisspaced   = sentences.Add("stress-misspaced", "note: an answer differs in white space alone; still looking for a wrong one")
)

// What is wrong with a run.
var (
	sayCrash       = sentences.Add("run-crash", "the program ended with {0}")
	sayHang        = sentences.Add("run-hang", "the program did not finish in {0} and was stopped")
	sayMemory      = sentences.Add("run-memory", "the program used over {0} and was stopped")
	sayFlood       = sentences.Add("run-flood", "the program wrote over {0} bytes and was stopped")
	sayUnreadable  = sentences.Add("run-unreadable", "the output cannot be read: {0}")
	sayNotAccepted = sentences.Add("run-not-accepted", "the answers can be made out, but the output is not in the form that the problem asks for")
	sayReserves    = sentences.Add("run-reserves", "it reserves {0} of memory, used or not; a judge that gives {1} of address space, as problemtools and Hydro count it, would stop it")
	sayOverrun     = sentences.Add("run-overrun", "{0}, line {1}: an index passes the end of its array here")
	sayTestTheRead = sentences.Add("run-test-the-read", "a loop that tests feof or eof() before it reads answers the last case twice: test the read itself")
	sayOnlyFirst   = sentences.Add("run-only-first", "it answers the first case and then stops: read and answer every case of the input")
	sayWroteFiles  = sentences.Add("run-wrote-files", "it printed nothing, but wrote {0}")
)

// What a search came to.
var (
	sayNoFault       = sentences.Add("stress-no-fault", "no fault found: {0} {0|case|cases} right in {1} {1|round|rounds}")
	saySmallestInput = sentences.Add("stress-smallest", "smallest failing input found")
	sayCutShortInput = sentences.Add("stress-cut-short", "smallest failing input found before the search was stopped")
	sayUnsteadyInput = sentences.Add("stress-unsteady", "unsteady: the program failed once on this input, and passed it when run again")
	sayLongInput     = sentences.Add("stress-long-input", "it is too slow on an input of {0} cases, which begins")

	sayAlsoSlow      = sentences.Add("stress-also-slow", "It is also too slow on harder inputs")
	sayAlsoSlowAbove = sentences.Add("stress-also-slow-above", "It is also too slow above a limit of {0}, which is as far as Sicily 1150 goes")
	sayAlsoMemory    = sentences.Add("stress-also-memory", "It also runs out of memory on harder inputs")
	sayNearMemory    = sentences.Add("stress-near-memory", "It may be close to the limit of memory")
	sayNoCause       = sentences.Add("stress-no-cause", "No cause can be named from such answers: look for a variable that is never set, an index out of range, or a use of time or chance")
	sayTogether      = sentences.Add("stress-together", "It fails only with these cases together: look at whether it reads them all, and at what is kept, or printed, between cases")
	sayEachAlone     = sentences.Add("stress-each-alone", "It fails only with these cases together: each of them passes alone")
	sayPasses1150    = sentences.Add("stress-passes-1150", "It would pass Sicily 1150, where no limit is over {0}: it answered {1} such cases rightly and in time")
)

// How a program's cost grows.
var (
	sayReach         = sentences.Add("growth-reach", "the greatest that it manages is {0}, in {1} and {2} for one case")
	sayPerCase       = sentences.Add("growth-per-case", "the time is in step with the number of cases, at about {0} each")
	sayTimePerMove   = sentences.Add("growth-time", "each further move takes about {0} times the time")
	sayMemoryPerMove = sentences.Add("growth-memory", "each further move takes about {0} times the memory")
	sayNotEvenOne    = sentences.Add("growth-not-even-one", "it does not finish even one case of par 1")
)

func withNumbers(m judge.Message, numbers ...int) judge.Message {
	var values []string
	for _, n := range numbers {
		values = append(values, strconv.Itoa(n))
	}
	return runner.With(m, values...)
}

// RoughTime shows a time to two or three figures, as "1.5 s" or "120 ms".
func RoughTime(d time.Duration) string {
	switch {
	case d >= time.Second:
		return fmt.Sprintf("%.1f s", d.Seconds())
	case d >= 10*time.Millisecond:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
}

// RoughMemory shows a peak, which is 0 if the run ended too soon to be measured.
func RoughMemory(b runner.Bytes) string {
	if b == 0 {
		return "unmeasured"
	}
	return b.String()
}
