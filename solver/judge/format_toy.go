package judge

// Toy asks for the par from each board back to the solved one.
const Toy Format = "toy"

var toy = definition{Toy, Spec{
	Judges: "Tsinghua DSA Toy", Puzzle: "classic",
	Layout: CountedBoards, Clockwise: true, Direction: ToSolved,
	Answer:  ParAlone,
	Example: "3\n4 1 2 3 6 7 8 5\n1 2 3 4 5 6 7 8\n3 1 4 8 5 2 6 7\n",
}}
