package judge

// AcWing is [USACO] with no line for an empty word.
const AcWing Format = "acwing"

var acwing = definition{AcWing, Spec{
	Judges: "AcWing 1107", Puzzle: "classic",
	Layout: OneGoal, OneCase: true, Clockwise: true, Direction: FromSolved,
	Answer:  CountThenAnyMoves,
	Example: "5 1 8 6 3 7 2 4\n",
}}
