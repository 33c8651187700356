package judge

// USACO asks for the alphabetically first shortest word to one goal.
const USACO Format = "usaco"

var usaco = definition{USACO, Spec{
	Judges: "USACO msquare, Luogu P2730, ybt 1449", Puzzle: "classic",
	Layout: OneGoal, OneCase: true, Clockwise: true, Direction: FromSolved,
	Answer: CountThenWord, Spacing: LooseEnds,
	InputFile: "msquare.in", OutputFile: "msquare.out",
	Example: "3 1 4 8 5 2 6 7\n",
}}
