package judge

// IOI96 asks for any word to one goal. Up to 300 moves earned full marks.
const IOI96 Format = "ioi96"

var ioi96 = definition{IOI96, Spec{
	Judges: "IOI 1996 Magic Squares", Puzzle: "classic",
	Layout: OneGoal, OneCase: true, Clockwise: true, Direction: FromSolved,
	Answer: CountThenMoveLines, AnyWord: true, MaxMoves: 300,
	Example: "4 8 1 3 6 2 7 5\n",
}}
