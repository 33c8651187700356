package pack

import (
	"strings"

	"magicboard/solver/judge"
	"magicboard/solver/relabel"
)

// A stringKit makes the tests and mistakes of the relabel puzzle.
type stringKit struct{ *Problem }

func (k stringKit) seconds() int { return 1 + k.MaxCases/usualStringCases }

func pair(start, goal string) judge.Case { return judge.Case{Start: start, Goal: goal} }

func (k stringKit) sample() []judge.Case {
	return []judge.Case{pair("131412", "535562"), pair("426", "426"), pair("11112222", "22221111")}
}

func (k stringKit) groups() []group {
	long := k.digits(maxDigits)
	everyDigit := strings.Repeat("123456", 4)
	return []group{
		{"equal", "The strings are already equal.", 2, []judge.Case{pair("1", "1"), pair(long, long)}},
		{"shortest", "Strings of one digit.", 2, repeat(12, func() judge.Case { return pair(k.digits(1), k.digits(1)) })},
		{"swap", "Two digits change places by way of a spare one.", 2, []judge.Case{pair("333555", "555333"), pair("12121212", "21212121")}},
		{"no-spare", "All six digits are in use, so none is spare.", 2, []judge.Case{
			pair(everyDigit, strings.Repeat("234561", 4)), pair(everyDigit, strings.Repeat("214365", 4)),
		}},
		{"random", "Strings of any length, relabelled and then edited at random.", 5,
			repeat(min(50, 5*k.MaxCases), func() judge.Case { return k.related(1 + k.random.IntN(maxDigits)) })},
		{"largest", "The most cases allowed, at the greatest length, relabelled and then edited.", 1,
			repeat(k.MaxCases, func() judge.Case { return k.related(maxDigits) })},
		{"largest-unrelated", "The most cases allowed, at the greatest length, with nothing in common.", 1,
			repeat(k.MaxCases, func() judge.Case { return pair(k.digits(maxDigits), k.digits(maxDigits)) })},
	}
}

// candidates are the generator's first cases, which hold the rare ones that
// need seven relabels.
func (k stringKit) candidates() (cases []judge.Case, err error) {
	input, err := judge.Generate(k.format, judge.Options{Seed: k.random.Uint64(), Cases: 20})
	if err != nil {
		return nil, err
	}
	r := judge.NewReader(input, k.format)
	for r.Next() {
		cases = append(cases, r.Case())
	}
	return cases, r.Err()
}

func (k stringKit) digits(length int) string {
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = byte('1' + k.random.IntN(relabel.Digits))
	}
	return string(digits)
}

// related returns a pair that calls for relabels, as unrelated strings seldom do.
func (k stringKit) related(length int) judge.Case {
	start, becomes, goal := k.digits(length), k.digits(relabel.Digits), []byte(k.digits(length))
	noise := k.random.IntN(4)
	for i := range goal {
		if k.random.IntN(6) >= noise {
			goal[i] = becomes[start[i]-'1']
		}
	}
	return pair(start, string(goal))
}

func (k stringKit) wrong() []Mistake {
	return []Mistake{
		{"backwards", "turns the goal into the start", anyCase(func(c judge.Case) bool {
			return must(relabel.Par(c.Goal, c.Start)) != must(relabel.Par(c.Start, c.Goal))
		})},
		{"capped-at-six", "tries no more than six relabels", anyCase(func(c judge.Case) bool {
			pairs := must(relabel.Count(c.Start, c.Goal))
			best, par := pairs.Best()
			if best.Cost() <= 6 {
				return false
			}
			for m := range relabel.Maps() {
				if cost := m.Cost(); 0 <= cost && cost <= 6 && cost+pairs.Edits(m) == par {
					return false
				}
			}
			return true
		})},
	}
}

func (k stringKit) slow() []Mistake {
	// A start with all six digits makes that program look up 1.6 million strings.
	const tooManyFullSearches = 30 // in a second
	return []Mistake{{"search-each-case", "searches afresh for each case, through whole strings", func(cases []judge.Case) bool {
		full := 0
		for _, c := range cases {
			if !strings.ContainsFunc("123456", func(digit rune) bool { return !strings.ContainsRune(c.Start, digit) }) {
				full++
			}
		}
		return full > tooManyFullSearches*k.Seconds
	}}}
}
