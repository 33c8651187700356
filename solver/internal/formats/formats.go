// Package formats holds the rules of the contest formats: how a case is read,
// written and answered, and how an input's shape tells its format. Package judge
// gives them their public names.
//
// A new format is a row of the table below and a constant in package judge. A new
// shape of input is a row of layouts, and a new shape of answer is a Form.
package formats

// A Spec is all that there is to a format. Its fields and constants are those of
// judge.Spec, in the same order, and are documented there.
type Spec struct {
	Name string

	Judges    string
	Puzzle    string
	Clockwise bool
	Direction Direction
	AnyWord   bool
	Example   string

	Layout   Layout
	Answer   Form
	Spacing  Spacing
	MaxMoves int

	InputFile, OutputFile string
}

// A Direction says from where to where a format's cases are solved.
type Direction int

const (
	FromSolved Direction = iota + 1
	ToSolved
	FirstToSecond
	SecondToFirst
)

// A Layout is the shape of an input.
type Layout int

const (
	LimitsAndGoals Layout = iota + 1
	OneGoal
	BoardPairs
	CountedBoards
	StringPairs
)

// A Form is the shape of an answer.
type Form int

const (
	CountAndWord Form = iota + 1
	CountThenWord
	CountThenAnyMoves
	CountThenMoveLines
	WordAlone
	ParAlone
)

// A Spacing says what white space a judge is known to accept besides its own.
type Spacing int

const (
	ExactSpacing Spacing = iota
	LooseEnds
	LooseGaps
)

// Of the formats that share a layout, detection picks the first.
var table = [...]Spec{
	{
		Name: "sicily", Judges: "Sicily 1150, Sicily 1151", Puzzle: "classic",
		Layout: LimitsAndGoals, Direction: FromSolved,
		Answer: CountAndWord, AnyWord: true, Spacing: LooseGaps,
		Example: "5\n4 8 1 3\n5 7 2 6\n1\n4 8 1 3\n5 7 2 6\n0\n1 2 3 4\n8 7 6 5\n-1\n",
	},
	{
		Name: "sicily1515", Judges: "Sicily 1515", Puzzle: "sicily1515",
		Layout: LimitsAndGoals, Direction: FromSolved,
		Answer: CountAndWord, AnyWord: true, Spacing: LooseGaps,
		Example: "6\n4 1 2 3\n8 5 6 7\n1\n4 1 2 3\n8 5 6 7\n22\n4 6 2 8\n1 5 3 7\n-1\n",
	},
	{
		Name: "usaco", Judges: "USACO msquare, Luogu P2730, ybt 1449", Puzzle: "classic",
		Layout: OneGoal, Clockwise: true, Direction: FromSolved,
		Answer: CountThenWord, Spacing: LooseEnds,
		InputFile: "msquare.in", OutputFile: "msquare.out",
		Example: "3 1 4 8 5 2 6 7\n",
	},
	{
		Name: "acwing", Judges: "AcWing 1107", Puzzle: "classic",
		Layout: OneGoal, Clockwise: true, Direction: FromSolved,
		Answer:  CountThenAnyMoves,
		Example: "5 1 8 6 3 7 2 4\n",
	},
	{
		Name: "ioi96", Judges: "IOI 1996 Magic Squares", Puzzle: "classic",
		Layout: OneGoal, Clockwise: true, Direction: FromSolved,
		Answer: CountThenMoveLines, AnyWord: true, MaxMoves: 300,
		Example: "4 8 1 3 6 2 7 5\n",
	},
	{
		Name: "hdu1430", Judges: "HDU 1430", Puzzle: "classic",
		Layout: BoardPairs, Clockwise: true, Direction: FirstToSecond,
		Answer:  WordAlone,
		Example: "12345678\n48136275\n63728145\n63728145\n27184536\n81726354\n",
	},
	{
		Name: "toy", Judges: "Tsinghua DSA Toy", Puzzle: "classic",
		Layout: CountedBoards, Clockwise: true, Direction: ToSolved,
		Answer:  ParAlone,
		Example: "3\n4 1 2 3 6 7 8 5\n1 2 3 4 5 6 7 8\n3 1 4 8 5 2 6 7\n",
	},
	{
		Name: "rainy", Judges: "UVALive 7263",
		Layout: StringPairs, Direction: SecondToFirst,
		Answer:  ParAlone,
		Example: "22223\n11122\n222111\n111222\n654\n654\n",
	},
	{
		Name: "bzoj1331", Judges: "BZOJ 1331, Tyvj 2252", Puzzle: "classic",
		Layout: OneGoal, Clockwise: true, Direction: FromSolved,
		Answer:  ParAlone,
		Example: "3 4 1 2 7 8 5 6\n",
	},
	{
		Name: "baekjoon1682", Judges: "Baekjoon 1682", Puzzle: "2x4-12348765-A87651234-B41235876-C13648275-D52348761",
		Layout: OneGoal, Clockwise: true, Direction: FromSolved,
		Answer:  ParAlone,
		Example: "4 8 1 3 6 2 7 5\n",
	},
}

// Names returns the name of every format.
func Names() []string {
	names := make([]string, len(table))
	for i := range table {
		names[i] = table[i].Name
	}
	return names
}

// OneCase reports whether a file holds exactly one case.
func (s *Spec) OneCase() bool { return s.Layout == OneGoal }

// HasLimits reports whether each case states a limit on its moves.
func (s *Spec) HasLimits() bool { return s.Layout == LimitsAndGoals }

// WantsWord reports whether an answer holds moves, and not only their number.
func (s *Spec) WantsWord() bool { return s.Answer != ParAlone }
