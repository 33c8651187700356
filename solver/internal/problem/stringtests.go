package problem

import (
	"math/rand/v2"
	"strings"

	"magicboard/solver/judge"
	"magicboard/solver/relabel"
)

// A stringKit draws the cases of the relabel puzzle.
type stringKit struct {
	*Problem
	random *rand.Rand
}

func (k stringKit) seconds() int { return 1 + k.MaxCases/usualStringCases }

func pair(start, goal string) judge.Case { return judge.Case{Start: start, Goal: goal} }

func (k stringKit) sample() []judge.Case {
	return []judge.Case{pair("131412", "535562"), pair("426", "426"), pair("11112222", "22221111")}
}

func (k stringKit) edges() []group {
	long := k.digits(MaxDigits)
	everyDigit := strings.Repeat("123456", 4)
	return []group{
		{"no-spare", "All six digits are in use, so none is spare.", 2, []judge.Case{
			pair(everyDigit, strings.Repeat("234561", 4)), pair(everyDigit, strings.Repeat("214365", 4)),
		}},
		{"swap", "Two digits change places by way of a spare one.", 2, []judge.Case{pair("333555", "555333"), pair("12121212", "21212121")}},
		{"equal", "The strings are already equal.", 2, []judge.Case{pair("1", "1"), pair(long, long)}},
		{"shortest", "Strings of one digit.", 2, repeat(12, func() judge.Case { return k.unrelated(1) })},
	}
}

func (k stringKit) anyCase() judge.Case { return k.related(1 + k.random.IntN(MaxDigits)) }

func (k stringKit) largest() []group {
	return []group{
		{"largest", "The most cases allowed, at the greatest length, relabelled and then edited.", 1,
			repeat(k.MaxCases, func() judge.Case { return k.related(MaxDigits) })},
		{"largest-unrelated", "The most cases allowed, at the greatest length, with nothing in common.", 1,
			repeat(k.MaxCases, func() judge.Case { return k.unrelated(MaxDigits) })},
	}
}

// candidates are the generator's first cases, which hold the rare ones that
// need seven relabels.
func (k stringKit) candidates() ([]judge.Case, error) {
	return GenerateCases(k.Format, judge.Options{Seed: k.random.Uint64(), Cases: 20})
}

func (k stringKit) digits(length int) string {
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = byte('1' + k.random.IntN(relabel.Digits))
	}
	return string(digits)
}

func (k stringKit) unrelated(length int) judge.Case { return pair(k.digits(length), k.digits(length)) }

// related returns a pair that calls for relabels, as unrelated strings seldom do.
func (k stringKit) related(length int) judge.Case {
	start := k.digits(length)
	becomes := k.digits(relabel.Digits)
	goal := []byte(k.digits(length))
	noise := k.random.IntN(4)
	for i := range goal {
		if k.random.IntN(6) >= noise {
			goal[i] = becomes[start[i]-'1']
		}
	}
	return pair(start, string(goal))
}

func (k stringKit) slow() []Mistake {
	// A start with all six digits makes that program look up 1.6 million strings.
	const tooManyFullSearches = 30 // in a second
	fullSearches := func(c judge.Case) float64 {
		for _, digit := range "123456" {
			if !strings.ContainsRune(c.Start, digit) {
				return 0
			}
		}
		return 1
	}
	return []Mistake{{"search-each-case", "searches afresh for each case, through whole strings", k.overruns(tooManyFullSearches, fullSearches)}}
}
