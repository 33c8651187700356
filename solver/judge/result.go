package judge

// A Verdict is a judge's ruling on one case.
type Verdict int

const (
	Right      Verdict = iota + 1
	WhiteSpace         // right but for spaces or line breaks, which some judges refuse
	Wrong              // Fault says how, and Causes may say why
	Missing            // the output ends before the answer is complete
	LeftOver           // Count lines of output follow the last case; the Case is zero
)

// A Fault says how an answer is [Wrong], and names the fields of [Result] that
// tell more.
type Fault int

const (
	Unreadable      Fault = iota + 1 // Output is not an answer in this format
	WrongPar                         // Count is not Par
	CountMismatch                    // Count is not the length of Word
	MissesGoal                       // Word ends at Reached, not at Goal
	NotShortest                      // Word reaches the goal, but is longer than Par
	NotFirst                         // Word is a shortest one, but not the alphabetically first
	OverLimit                        // Word reaches the goal, but is longer than Limit
	FalseImpossible                  // the answer is -1, but Par moves reach the goal
)

// A Cause is a common mistake. It is named only when making it reproduces the
// user's answer, though on one case that can be chance.
type Cause int

const (
	StartIsGoal   Cause = iota + 1 // a start that is already the goal is not handled
	LimitOffByOne                  // the limit is taken as one more or one less
	CappedAtSix                    // no more than six relabels are tried
	Backwards                      // solved from the goal to the start
	WrongSide                      // the tiles are renamed on the wrong side
	TileOrder                      // clockwise boards are read row by row, or the reverse
)

// A Result is the ruling on one case. Its String method words it in English.
type Result struct {
	Case
	Format  Format
	Verdict Verdict
	Fault   Fault   // zero unless the verdict is Wrong
	Causes  []Cause // every mistake that reproduces the answer; often none

	Output     string // the user's own lines, which may hold anything; shortened if long
	OutputLine int    // where they begin; 0 if there are none
	Count      int    // the number that the user gave
	Word       string // the user's moves, in capitals
	Reached    string // the board at which they end, row by row; empty if there is no word to follow
	Replay     string // Link, with the user's moves made
}
