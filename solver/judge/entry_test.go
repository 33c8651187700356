package judge_test

// A plain contest entry, sharing no code with the product, into which the tests
// can put each mistake.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"magicboard/solver/judge"
)

// A game is the solved board and what each move makes of it, in one spelling.
type game []string

var (
	clockwise  = game{"12345678", "87654321", "41236785", "17245368"}
	rowMajor   = game{"12348765", "87651234", "41235876", "17248635"}
	baekjoon   = game{"12345678", "87654321", "41236785", "13645728", "52341678"}
	sicily1515 = game{"12345678", "34127856", "23416785", "13745268"}
)

func (g game) move(from string, letter byte) string {
	to := make([]byte, len(from))
	for place, tile := range []byte(g[letter-'A'+1]) {
		to[place] = from[strings.IndexByte(g[0], tile)]
	}
	return string(to)
}

var searches = map[string]map[string]string{}

// word searches breadth first, trying the moves in the given order.
func (g game) word(start, goal, order string) string {
	key := fmt.Sprint(g, order)
	if searches[key] == nil {
		words := map[string]string{g[0]: ""}
		for queue := []string{g[0]}; len(queue) > 0; queue = queue[1:] {
			for _, letter := range []byte(order) {
				next := g.move(queue[0], letter)
				if _, seen := words[next]; !seen {
					words[next], queue = words[queue[0]]+string(letter), append(queue, next)
				}
			}
		}
		searches[key] = words
	}
	return searches[key][strings.Map(func(tile rune) rune { return rune(g[0][strings.IndexRune(start, tile)]) }, goal)]
}

var mapCosts = sync.OnceValue(func() (costs [][7]byte) { // six images, then the cost
	seen := map[string]bool{"123456": true}
	costs = [][7]byte{{'1', '2', '3', '4', '5', '6', 0}}
	for i := 0; i < len(costs); i++ {
		for _, from := range "123456" {
			for _, to := range "123456" {
				if next := strings.ReplaceAll(string(costs[i][:6]), string(from), string(to)); !seen[next] {
					seen[next], costs = true, append(costs, [7]byte(append([]byte(next), costs[i][6]+1)))
				}
			}
		}
	}
	return costs
})

type entry struct {
	otherOrder, otherOrderThroughout bool
	backwards, wrongSide, skipsStart bool
	capped, lastFirst, padded        bool
	limitError, countError           int
}

func (e entry) answer(format judge.Format, c judge.Case) string {
	fields := strings.Fields(c.Input)
	if format == judge.Rainy {
		return e.relabel(fields[1], fields[0])
	}
	g, limit := clockwise, 0
	sicily := format == judge.Sicily || format == judge.Sicily1515
	if sicily {
		limit, _ = strconv.Atoi(fields[0])
		g, fields = rowMajor, fields[1:]
		if format == judge.Sicily1515 {
			g = sicily1515
		}
	}
	order := "ABC"
	if format == judge.Baekjoon1682 {
		g, order = baekjoon, "ABCD"
	}
	read := func(tiles string, misread bool) string {
		spelled := []byte(tiles)
		if misread {
			slices.Reverse(spelled[4:])
		}
		return string(spelled)
	}
	misread := e.otherOrder || e.otherOrderThroughout
	start, goal := read(g[0], e.otherOrderThroughout), read(strings.Join(fields, "")[:8], misread)
	switch format {
	case judge.HDU1430:
		start, goal = goal, read(fields[1], misread)
	case judge.Toy:
		start, goal = goal, start
	}
	if e.backwards {
		start, goal = goal, start
	}
	if e.wrongSide {
		start, goal = g[0], strings.Map(func(tile rune) rune { return rune(goal[strings.IndexRune(start, tile)]) }, g[0])
	}

	word := g.word(start, goal, order)
	switch {
	case e.lastFirst:
		word = g.word(start, goal, "CBA")
	case e.skipsStart && word == "":
		word = "AA"
	case e.padded && word != "":
		word += "BBBB"
	}
	count := strconv.Itoa(len(word) + e.countError)
	switch {
	case sicily && len(word) > limit+e.limitError:
		return "-1\n"
	case sicily:
		return count + " " + word + "\n"
	case format == judge.HDU1430:
		return word + "\n"
	case format.Spec().Answer == judge.ParAlone || word == "" && format != judge.USACO:
		return count + "\n"
	case format == judge.IOI96:
		word = strings.Join(strings.Split(word, ""), "\n")
	}
	return count + "\n" + word + "\n"
}

func (e entry) relabel(start, goal string) string {
	if e.backwards {
		start, goal = goal, start
	}
	var pairs [6][6]int
	for i := range len(start) {
		pairs[start[i]-'1'][goal[i]-'1']++
	}
	par := len(start)
	for _, m := range mapCosts() {
		steps := int(m[6]) + len(start)
		for digit := range pairs {
			steps -= pairs[digit][m[digit]-'1']
		}
		if !e.capped || m[6] <= 6 {
			par = min(par, steps)
		}
	}
	return fmt.Sprintln(par + e.countError)
}
