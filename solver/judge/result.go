package judge

// A Verdict is a judge's ruling on one case.
type Verdict int

const (
	Right      Verdict = iota + 1
	WhiteSpace         // right but for spaces or line breaks that this judge is not known to accept
	Wrong              // Fault says how, and a [Diagnosis] may say why
	Missing            // the output ends before the answer is complete
	LeftOver           // Count lines of output follow the last case; the Case is zero
)

// String returns an id, such as "white-space".
func (v Verdict) String() string {
	return idOf(int(v), "right", "white-space", "wrong", "missing", "left-over")
}

// A Fault says how an answer is [Wrong], and names the fields of [Result] that
// tell more.
type Fault int

const (
	Unreadable      Fault = iota + 1 // Output is not an answer in this format, or has Extra before it
	WrongPar                         // Count is not Par
	CountMismatch                    // Count is not the length of Word
	MissesGoal                       // Word ends at Reached, not at Goal
	NotShortest                      // Word reaches the goal, but is longer than Par
	NotFirst                         // Word is a shortest one, but not the alphabetically first
	OverLimit                        // Word reaches the goal, but is longer than Limit
	FalseImpossible                  // the answer is -1, but Par moves reach the goal
	NoLine                           // Par is 0, and the output goes straight on to a later case
)

// String returns an id, such as "misses-goal".
func (f Fault) String() string {
	return idOf(int(f), "unreadable", "wrong-par", "count-mismatch", "misses-goal", "not-shortest", "not-first",
		"over-limit", "false-impossible", "no-line")
}

// A Cause is a common mistake in a program.
type Cause int

const (
	StartIsGoal   Cause = iota + 1 // a start that is already the goal is not handled
	LimitOffByOne                  // the limit is taken as one more or one less
	CappedAtSix                    // no more than six relabels are tried
	Backwards                      // solved from the goal to the start
	WrongSide                      // the tiles are renamed on the wrong side
	TileOrder                      // clockwise boards are read row by row, or the reverse
	WordReversed                   // the word is printed last move first
	OtherMoves                     // the program's moves are not the judge's
	MoveOrder                      // the word is shortest, but ties are broken in another order
	NotInverted                    // the goal is renamed by the start, where the start's inverse is needed

	// No output shows these two, so a [Diagnosis] never finds them. They take
	// further runs of the program, as the command's stress makes.
	StateKept   // something is not cleared between cases
	OutOfBounds // an index passes an array's end
)

var causeIDs = [...]string{
	"start-is-goal", "limit-off-by-one", "capped-at-six", "backwards", "wrong-side", "tile-order",
	"word-reversed", "other-moves", "move-order", "not-inverted", "state-kept", "out-of-bounds",
}

// Causes returns every cause.
func Causes() []Cause {
	all := make([]Cause, len(causeIDs))
	for i := range all {
		all[i] = Cause(i + 1)
	}
	return all
}

// String returns an id, such as "word-reversed".
func (c Cause) String() string { return idOf(int(c), causeIDs[:]...) }

// idOf returns the id of a constant counted from 1, or "" if it is none.
func idOf(constant int, ids ...string) string {
	if constant < 1 || constant > len(ids) {
		return ""
	}
	return ids[constant-1]
}

// MaxLeftOver is the most lines that a [Checker] reads after the last case.
const MaxLeftOver = 1000

// A Result is the ruling on one case. Its String method words it in English.
type Result struct {
	Case
	Format  Format
	Verdict Verdict
	Fault   Fault // zero unless the verdict is Wrong

	// Causes holds those of StartIsGoal to TileOrder that reproduce this one
	// answer. That can be chance, and other answers can refute it: to say what is
	// wrong with a program, use a [Diagnosis].
	Causes []Cause

	Output     string // the user's own lines, which may hold anything; shortened if long
	OutputLine int    // where they begin; 0 if there are none
	Extra      string // the start of a prompt or of debug lines before the answer
	Endless    bool   // more than MaxLeftOver lines are left over, and the rest was not read
	Count      int    // the number that the user gave
	Word       string // the user's moves, in capitals
	Reached    string // the board at which they end, row by row; empty if there is no word to follow
	Replay     string // Link, with the user's moves made

	evidence *observation // nil if the result says nothing about the program's answers
}
