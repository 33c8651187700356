package relabel

import "strings"

// The solvers here are written to be obviously right. Tests believe them, and
// benchmarks race against them.

const allDigits = "123456"

// plainCosts returns the fewest relabels from 123456 to every string it reaches.
func plainCosts() map[string]int { return plainSearch(allDigits, relabelled) }

// plainPars returns the fewest steps, in any order, from start to every string.
func plainPars(start string) map[string]int {
	return plainSearch(start, func(digits string) []string { return append(relabelled(digits), edited(digits)...) })
}

func plainSearch(start string, neighbours func(string) []string) map[string]int {
	steps := map[string]int{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range neighbours(queue[0]) {
			if _, seen := steps[next]; !seen {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

func relabelled(digits string) []string {
	results := make([]string, 0, Digits*Digits)
	for from := range Digits {
		for to := range Digits {
			if from != to {
				results = append(results, strings.ReplaceAll(digits, allDigits[from:from+1], allDigits[to:to+1]))
			}
		}
	}
	return results
}

func edited(digits string) []string {
	var results []string
	for place := range len(digits) {
		for to := range Digits {
			results = append(results, digits[:place]+allDigits[to:to+1]+digits[place+1:])
		}
	}
	return results
}

// closedFormCost is the number of digits that m moves, plus one for each cycle
// of two or more digits that no other digit leads into (Howie; Iwahori).
func closedFormCost(m Map) int {
	var arrivals [Digits + 1]int
	for _, to := range m {
		arrivals[to]++
	}
	if m != Identity() && arrivals == [...]int{0, 1, 1, 1, 1, 1, 1} {
		return -1
	}
	cost := 0
	for digit := uint8(1); digit <= Digits; digit++ {
		if m[digit-1] == digit {
			continue
		}
		cost++
		// Each closed cycle is counted at its least digit.
		at := m[digit-1]
		for at > digit && arrivals[at] == 1 {
			at = m[at-1]
		}
		if at == digit && arrivals[at] == 1 {
			cost++
		}
	}
	return cost
}

// A scan finds a par by trying every map that relabels can make.
type scan []costedMap

type costedMap struct {
	m    Map
	cost int
}

func newScan() scan {
	var s scan
	for m := range Maps() {
		if cost := closedFormCost(m); cost >= 0 {
			s = append(s, costedMap{m, cost})
		}
	}
	return s
}

func (s scan) par(start, goal string) int {
	var counts [Digits][Digits + 1]int
	for i := range len(start) {
		counts[start[i]-'1'][goal[i]-'0']++
	}
	par := len(start)
	for i := range s {
		steps := s[i].cost + len(start)
		for from, to := range &s[i].m {
			steps -= counts[from][to]
		}
		par = min(par, steps)
	}
	return par
}
