package judge

// Baekjoon1682 is [BZOJ1331] on a board whose C turns the other way, and whose
// D swaps two corners.
const Baekjoon1682 Format = "baekjoon1682"

var baekjoon1682 = definition{Baekjoon1682, Spec{
	Judges: "Baekjoon 1682", Puzzle: "2x4-12348765-A87651234-B41235876-C13648275-D52348761",
	Layout: OneGoal, OneCase: true, Clockwise: true, Direction: FromSolved,
	Answer:  ParAlone,
	Example: "4 8 1 3 6 2 7 5\n",
}}
