package judge

// Sicily asks for any word within a limit, case after case.
const Sicily Format = "sicily"

var sicily = definition{Sicily, Spec{
	Judges: "Sicily 1150, Sicily 1151", Puzzle: "classic",
	Layout: LimitsAndGoals, Direction: FromSolved,
	Answer: CountAndWord, AnyWord: true, Spacing: LooseGaps,
	Example: "5\n4 8 1 3\n5 7 2 6\n1\n4 8 1 3\n5 7 2 6\n0\n1 2 3 4\n8 7 6 5\n-1\n",
}}
