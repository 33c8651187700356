package wire

import "magicboard/solver/judge"

// The limits of one run in a [Test]. A [Mark] has those of its problem.
const (
	TestSeconds   = 5
	TestMegabytes = 512
)

// Test asks for what magicboard stress does.
type Test struct {
	Format   judge.Format // on its board, if that is a custom one
	MaxLimit int          // as --max-limit; 0 for the format's own
	Strict   bool

	// Name is the file's. If it is empty, the judge decides between C and C++.
	Name   string
	Source []byte
}

// Tested is the result of a [Test].
type Tested struct {
	// Verdict is the command line's id: right, white-space, wrong, crash, hang,
	// memory, flood, unsteady or build-failed. It is not-run at a limit of the
	// page, or for another language, and Summary then says which.
	Verdict string
	Causes  []string      // the ids of Failure's findings, each once
	Summary judge.Message // that no fault was found, the heading of Failure's input, or why it did not run

	Notes       []Note       // whatever the verdict, such as what a real judge would refuse
	OutputNotes []judge.Note // what was overlooked in the program's output

	Refusal *Refusal // for build-failed
	Failure *Failure // if it ran and failed
	Growth  *Growth  // if it is slow, whether or not it failed by that
}

// A Note is a sentence about a program.
type Note struct {
	Message judge.Message
	Line    int    // of the source, from 1; 0 if it is about no line
	Section string // of the editorial; empty if there is none
}

// A Refusal is what the compiler said.
type Refusal struct {
	Messages    string // all of it; empty if a strict test refused the program, as the notes say
	Diagnostics []Diagnostic
}

// A Diagnostic is one error or warning about a line of the source, in the compiler's words.
type Diagnostic struct {
	Line, Column int
	Warning      bool
	Text         string
}

// A Failure is the smallest failing run that was found, and its explanation.
type Failure struct {
	Input          string
	Output, Stderr string // shortened if they are long

	Reason judge.Message // what is wrong with the run, naming no cause; Result.Reason does not survive JSON
	Result *judge.Result // the case that was answered wrongly; nil for a crash, a hang and the like

	Findings []judge.Finding

	// Notes are, in order: the lines that bear on the failure, such as an
	// overrun's; what to try; that it is too slow as well; and closing remarks.
	Notes []Note
}

// Growth says how a slow program's cost grows. A message with no ID is absent.
type Growth struct {
	Reach   judge.Message // of the par: "the greatest that it manages is 14, …"
	Rate    judge.Message // "each further move takes about 3.0 times the time"
	Pattern judge.Message // what that points to, as a noun: "a search with no visited set"
	Advice  judge.Message
	Section string // of the editorial
}

// Mark asks for what magicboard grade does. Its progress carries the rows, in order.
type Mark struct {
	Format   judge.Format
	MaxLimit int
	Seed     string // digits, to repeat an earlier marking; empty to draw one
	Site     string // the page's address, for the links in the CSV and the reports
}

// A Row is what became of one student.
type Row struct {
	Name, ID, File string

	Verdict string // as in [Tested]
	Marked  bool   // false for not-run
	Mark    int    // of 100

	TestsPassed, Tests int

	Causes   []string // the ids of Findings, each once
	Findings []judge.Finding
	Reason   judge.Message   // why it failed or did not build; no ID if it did neither
	Notes    []judge.Message // what was marked or why nothing was, and the lines that bear on a failure
	Link     string          // the fragment, from "#", of the failing case; may be empty

	Report     string // for the student, in English
	ReportName string // a name for its file
}

// Marks is the result of a [Mark].
type Marks struct {
	Seed     string // for the teacher alone: it makes the secret tests
	Complete bool   // false if it was ended early, and holds only the rows so far
	CSV      string
	Reports  []byte `json:"-"` // a zip
}

// Pack asks for what magicboard pack does.
type Pack struct {
	Format judge.Format
	Target string // "icpc" or "hydro"

	// Only an ICPC package states these. Each licence but the public domain needs an owner.
	License, Owner string
}

// A Package is the result of a [Pack].
type Package struct {
	Seed  string // for the teacher alone
	Notes []judge.Message
	Zip   []byte `json:"-"`
}
