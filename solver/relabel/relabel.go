// Package relabel solves the puzzle of "Today Is a Rainy Day" (ICPC Beijing
// 2015): turn one string of the digits 1 to 6 into another of the same length.
//
// A [Step] is an edit, which changes one place, or a relabel, which changes
// every X into Y. The par is the fewest steps; it depends on the direction.
// [Par] and [Solve] answer a puzzle. [Map] and [Pairs] show the working.
//
// A table of all 46,656 maps is built on first use. Everything in the package
// is safe for concurrent use.
package relabel

// Relabels can go first. A relabel treats each place by its own digit alone, so
// an edit can be put off to the end, where it writes the goal's digit, without
// changing any other place. A shortest script is therefore a cheapest run of
// relabels for some map, then one edit for each place which that map leaves wrong.

// Digits is the number of different digits: they run from 1 to Digits.
const Digits = 6

// Par returns the fewest steps that turn start into goal.
// The error is an [*Error].
func Par(start, goal string) (int, error) {
	pairs, err := Count(start, goal)
	if err != nil {
		return 0, err
	}
	_, par := pairs.Best()
	return par, nil
}

// Solve returns a shortest script that turns start into goal: the relabels,
// then the edits from left to right. The error is an [*Error].
func Solve(start, goal string) ([]Step, error) {
	pairs, err := Count(start, goal)
	if err != nil {
		return nil, err
	}
	best, _ := pairs.Best()
	script := best.Steps()
	for i := range len(start) {
		if to := goal[i] - '0'; best[start[i]-'1'] != to {
			script = append(script, Step{Place: i + 1, To: int(to)})
		}
	}
	return script, nil
}

// Check returns an [*Error] unless text holds only the digits 1 to 6.
func Check(text string) error {
	for i, r := range text {
		if r < '1' || r > '0'+Digits {
			return &Error{Kind: BadDigit, Position: i + 1, Text: string(r)}
		}
	}
	return nil
}
