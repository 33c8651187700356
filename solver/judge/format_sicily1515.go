package judge

// Sicily1515 is [Sicily] with other moves.
const Sicily1515 Format = "sicily1515"

var sicily1515 = definition{Sicily1515, Spec{
	Judges: "Sicily 1515", Puzzle: "sicily1515",
	Layout: LimitsAndGoals, Direction: FromSolved,
	Answer: CountAndWord, AnyWord: true, Spacing: LooseGaps,
	Example: "6\n4 1 2 3\n8 5 6 7\n1\n4 1 2 3\n8 5 6 7\n22\n4 6 2 8\n1 5 3 7\n-1\n",
}}
