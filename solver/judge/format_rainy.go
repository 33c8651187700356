package judge

// Rainy asks for the par of the relabel puzzle.
const Rainy Format = "rainy"

var rainy = definition{Rainy, Spec{
	Judges: "UVALive 7263",
	Layout: StringPairs, Direction: SecondToFirst,
	Answer:  ParAlone,
	Example: "22223\n11122\n222111\n111222\n654\n654\n",
}}
