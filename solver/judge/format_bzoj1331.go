package judge

// BZOJ1331 asks for the par to one goal.
const BZOJ1331 Format = "bzoj1331"

var bzoj1331 = definition{BZOJ1331, Spec{
	Judges: "BZOJ 1331, Tyvj 2252", Puzzle: "classic",
	Layout: OneGoal, OneCase: true, Clockwise: true, Direction: FromSolved,
	Answer:  ParAlone,
	Example: "3 4 1 2 7 8 5 6\n",
}}
