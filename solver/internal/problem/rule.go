package problem

// The rule for output. A package's checker is the same rule in C++, and pack's
// tests hold the two together.

import (
	"slices"
	"strconv"
	"strings"

	"magicboard/solver/judge"
)

// Accepts reports whether output answers the cases. Letter case counts. White
// space does not, but that an answer which is a word alone takes a line, as it
// may be empty.
func (p *Problem) Accepts(cases []judge.Case, output []byte) bool {
	if p.Answer == judge.WordAlone {
		return p.acceptsLines(cases, string(output))
	}
	tokens := tokensOf(string(output))
	if p.AnyWord {
		return p.acceptsAnyWords(cases, tokens)
	}
	right := []Test{{Cases: cases}}
	err := p.writeOut(right)
	return err == nil && slices.Equal(tokens, tokensOf(right[0].Answer))
}

// TokensDecide reports whether the rule is no more than to compare the output's
// tokens with the answer's, as many judges do without a checker.
func (p *Problem) TokensDecide() bool { return !p.AnyWord && p.Answer != judge.WordAlone }

// blanks are C's white space, but for the line feed.
const blanks = " \t\r\v\f"

func tokensOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || strings.ContainsRune(blanks, r) })
}

func (p *Problem) acceptsLines(cases []judge.Case, rest string) bool {
	for _, c := range cases {
		if rest == "" {
			return false
		}
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		word := strings.Trim(line, blanks)
		if !p.isRight(c, word, word != "-1") {
			return false
		}
	}
	return len(tokensOf(rest)) == 0
}

func (p *Problem) acceptsAnyWords(cases []judge.Case, tokens []string) bool {
	for _, c := range cases {
		if len(tokens) == 0 {
			return false
		}
		count, err := strconv.Atoi(tokens[0])
		if err != nil || count < -1 || strconv.Itoa(count) != tokens[0] {
			return false
		}
		tokens = tokens[1:]

		// The moves are one token, or a token each.
		taken := max(count, 0)
		if p.Answer != judge.CountThenMoveLines {
			taken = min(taken, 1)
		}
		if taken > len(tokens) {
			return false
		}
		word := strings.Join(tokens[:taken], "")
		tokens = tokens[taken:]
		if len(word) != max(count, 0) || !p.isRight(c, word, count >= 0) {
			return false
		}
	}
	return len(tokens) == 0
}

// isRight judges one answer: a word, or -1 if none is given.
func (p *Problem) isRight(c judge.Case, word string, given bool) bool {
	best, possible := p.Word(c)
	switch {
	case !given || !possible:
		return given == possible
	case word == best:
		return true
	case !p.AnyWord || len(word) > p.Limit(c):
		return false
	}
	reached, err := p.Puzzle.Apply(p.board(c.Start), word)
	return err == nil && reached == p.board(c.Goal)
}
