package judge

// HDU1430 asks for the alphabetically first shortest word between two boards.
const HDU1430 Format = "hdu1430"

var hdu1430 = definition{HDU1430, Spec{
	Judges: "HDU 1430", Puzzle: "classic",
	Layout: BoardPairs, Clockwise: true, Direction: FirstToSecond,
	Answer:  WordAlone,
	Example: "12345678\n48136275\n63728145\n63728145\n27184536\n81726354\n",
}}
