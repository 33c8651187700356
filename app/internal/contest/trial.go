package contest

import "magicboard/solver/cmd/pagejudge/wire"

// The verdicts of a program that the page treats apart, by the command line's ids.
const (
	Right      = "right"
	WhiteSpace = "white-space"
	NotRun     = "not-run" // a limit of the page, or another language: it says nothing of the program
)

// A Run is how a job of the judge's worker stands: a test, or a marking.
type Run struct {
	Running   bool
	Progress  wire.Progress
	Cancelled bool
	Fault     *wire.Fault
}

func startedRun() Run { return Run{Running: true, Progress: wire.Progress{Stage: wire.Starting}} }

// A Lack is why a job cannot begin. The zero Lack is none.
type Lack int

const (
	LacksCompiler Lack = iota + 1 // the site was published without one
	LacksJudge                    // none is chosen, or its board is refused
	LacksSource
	LacksCSource // the program is in another language
	LacksSeed    // what is typed is no number
)

// NoCompiler reports whether the site is known to have none.
func (s *State) NoCompiler() bool { return s.Stock != nil && !s.Stock.Testing.Offered }

// Download returns the bytes that the next test or marking would fetch.
func (s *State) Download() int {
	if s.Stock == nil || s.NoCompiler() {
		return 0
	}
	return s.Stock.Testing.Missing
}

// lack returns what any job would lack. A detected format will not do for a
// judge: several share an input, and a verdict by the wrong one would be false.
func (s *State) lack() Lack {
	switch {
	case s.NoCompiler():
		return LacksCompiler
	case s.Choice.Format == "" || s.Choice.Refusal() != nil:
		return LacksJudge
	}
	return 0
}

// A Trial is the latest test of the user's program.
type Trial struct {
	Run
	Choice Choice       // as it was when the test began
	Tested *wire.Tested // nil until it has ended with a result

	source string
}

// BeginTest returns the request for a test of the program, or else what is lacking.
func (s *State) BeginTest() (wire.Test, Lack) {
	source := s.Boxes[Program]
	switch {
	case source.Content == OtherLanguage:
		return wire.Test{}, LacksCSource
	case s.lack() != 0:
		return wire.Test{}, s.lack()
	case source.Blank():
		return wire.Test{}, LacksSource
	}
	s.Trial = Trial{Run: startedRun(), Choice: s.Choice, source: string(source.Data)}
	return wire.Test{
		Format:   s.Choice.OnBoard(),
		MaxLimit: s.Choice.MaxLimit(),
		Strict:   s.Choice.Strict,
		Name:     sourceName(source.Name),
		Source:   source.Data,
	}, 0
}

// ReportTest takes the test's progress.
func (s *State) ReportTest(progress wire.Progress) { s.Trial.Progress = progress }

// FinishTest takes the test's result, or its fault.
func (s *State) FinishTest(tested *wire.Tested, fault *wire.Fault) {
	s.Trial.Run = Run{Fault: fault}
	s.Trial.Tested = tested
}

// CancelTest ends the test with no result.
func (s *State) CancelTest() {
	if s.Trial.Running {
		s.Trial.Run = Run{Cancelled: true}
	}
}

// TrialOutdated reports whether the result is of another source or judge than
// those on show. It stays, since the user reads it while mending the program.
func (s *State) TrialOutdated() bool {
	if s.Trial.Tested == nil {
		return false
	}
	return s.Trial.Choice != s.Choice || s.Trial.source != string(s.Boxes[Program].Data)
}
