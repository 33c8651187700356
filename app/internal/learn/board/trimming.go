package board

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/learn/coach"
)

// trimming coaches to par, with a wasteful solution on show to start from.
type trimming struct {
	coach.Shortest
	pad func(word string) string
}

// Subject has a space wherever Cs begin or end, so that it can be read.
func (t trimming) Subject(p game.Puzzle) string {
	word := t.pad(shortestWord(p))
	word = strings.NewReplacer("AC", "A C", "BC", "B C").Replace(word)
	return strings.NewReplacer("CA", "C A", "CB", "C B").Replace(word)
}

// addNothing needs a word of three letters or more.
func addNothing(word string) string { return word[:1] + "BBBB" + word[1:3] + "AA" + word[3:] }

func wrapB(word string) string { return strings.ReplaceAll(word, "B", "ABA") }
