package judge_test

// A student's program for any board, sharing no code with the product, into
// which the tests put mistakes.

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/judge"
)

type student struct {
	entry
	format judge.Format
	solved string          // spelled as the format does
	moves  map[byte]string // solved, after each

	atParZero   string // "round", "-1" or "nothing" if it does not test the start
	reversed    bool
	notInverted bool
	blank       bool // is its word for a goal that it never reached
	depth       int  // at which it gives up, if positive
}

func newStudent(format judge.Format) *student {
	s := &student{format: format, moves: map[byte]string{}}
	if puzzle := format.Puzzle(); puzzle != nil {
		s.solved = s.spell(puzzle.Solved().String(), format.Spec().Clockwise)
		for _, move := range puzzle.Moves() {
			s.moves[move.Name[0]] = s.spell(move.After.String(), format.Spec().Clockwise)
		}
	}
	return s
}

// spell turns every second row round, if asked to.
func (s *student) spell(tiles string, turn bool) string {
	spelled, cols := []byte(tiles), s.format.Puzzle().Cols()
	for first := cols; turn && first < len(spelled); first += 2 * cols {
		slices.Reverse(spelled[first : first+cols])
	}
	return string(spelled)
}

// rename gives each tile the name that to has where from has it.
func rename(tiles, from, to string) string {
	return strings.Map(func(tile rune) rune { return rune(to[strings.IndexRune(from, tile)]) }, tiles)
}

func (s *student) invert(letter byte) { s.moves[letter] = rename(s.solved, s.moves[letter], s.solved) }

var studentTables = map[string]map[[9]byte]string{}

func (s *student) order() []byte {
	order := slices.Sorted(maps.Keys(s.moves))
	if s.lastFirst {
		slices.Reverse(order)
	}
	return order
}

func (s *student) table() map[[9]byte]string {
	order := s.order()
	key := fmt.Sprint(s.solved, s.moves, order)
	if studentTables[key] == nil {
		sources := make([][]int, len(order))
		for i, letter := range order {
			for _, tile := range []byte(s.moves[letter]) {
				sources[i] = append(sources[i], strings.IndexByte(s.solved, tile))
			}
		}
		words := map[[9]byte]string{packed(s.solved): ""}
		for queue := [][9]byte{packed(s.solved)}; len(queue) > 0; queue = queue[1:] {
			for i, letter := range order {
				var next [9]byte
				for place, source := range sources[i] {
					next[place] = queue[0][source]
				}
				if _, seen := words[next]; !seen {
					words[next], queue = words[queue[0]]+string(letter), append(queue, next)
				}
			}
		}
		studentTables[key] = words
	}
	return studentTables[key]
}

func packed(tiles string) (b [9]byte) {
	copy(b[:], tiles)
	return b
}

func (s *student) search(start, goal string) (string, bool) {
	if start != goal || s.atParZero == "" {
		word, found := s.table()[packed(rename(goal, start, s.solved))]
		return word, found
	}
	round := ""
	for _, letter := range s.order() {
		if back, _ := s.search(s.moves[letter], s.solved); round == "" || len(back)+1 < len(round) {
			round = string(letter) + back
		}
	}
	return round, s.atParZero == "round"
}

func (s *student) answer(c judge.Case) string {
	spec, fields := s.format.Spec(), strings.Fields(c.Input)
	if spec.Layout == judge.StringPairs {
		if fields[0] == fields[1] && s.atParZero == "nothing" {
			return ""
		}
		return s.relabel(fields[1], fields[0])
	}
	limit := 1000
	if spec.Layout == judge.LimitsAndGoals {
		limit, _ = strconv.Atoi(fields[0])
		limit, fields = limit+s.limitError, fields[1:]
	}
	if s.depth > 0 {
		limit = min(limit, s.depth)
	}
	tiles, n := strings.Join(fields, ""), len(s.solved)
	start, goal := s.spell(s.solved, s.otherOrderThroughout), s.spell(tiles[:n], s.otherOrder)
	switch spec.Direction {
	case judge.FirstToSecond:
		start, goal = goal, s.spell(tiles[n:], s.otherOrder)
	case judge.ToSolved:
		start, goal = goal, start
	}
	if s.backwards {
		start, goal = goal, start
	}
	switch {
	case s.wrongSide && s.notInverted:
		start, goal = s.solved, rename(start, s.solved, goal)
	case s.wrongSide:
		start, goal = s.solved, rename(s.solved, start, goal)
	case s.notInverted:
		start, goal = s.solved, rename(goal, s.solved, start)
	}
	if start == goal && s.atParZero == "nothing" {
		return ""
	}
	found, ok := s.search(start, goal)
	if !ok && !s.blank || len(found) > limit {
		return "-1\n"
	}
	letters := strings.Split(found, "")
	if s.reversed {
		slices.Reverse(letters)
	}
	if s.padded && found != "" {
		letters = append(letters, slices.Repeat([]string{"A"}, 12)...)
	}
	count, word := strconv.Itoa(len(letters)+s.countError), strings.Join(letters, "")
	switch spec.Answer {
	case judge.CountAndWord:
		return count + " " + word + "\n"
	case judge.WordAlone:
		return word + "\n"
	case judge.ParAlone:
		return count + "\n"
	case judge.CountThenWord:
		return count + "\n" + word + "\n"
	case judge.CountThenMoveLines:
		word = strings.Join(letters, "\n")
	}
	return strings.TrimSpace(count+"\n"+word) + "\n"
}
