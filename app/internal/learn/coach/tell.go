package coach

import "magicboard/app/internal/game"

// A Teller puts the lines of one kind of puzzle into the words that the lessons teach.
// Each puzzle's Start is where the line begins. A Teller never searches, so it can be called while drawing.
type Teller interface {
	// Tell cuts a line into the parts that a person thinks in. It returns nil if it has no words for these rules.
	Tell(p game.Puzzle, line []string) []Part
	// WhyWasted says why a move wasted some, given a shortest line. It returns "" if it cannot say.
	WhyWasted(p game.Puzzle, move string, best []string) string
}

// A Part is a few moves with one purpose: a grip and its turn, or one relabel.
type Part struct {
	Moves   []string
	Spelled string // "BB C", or "1→4"
	Picked  string // the tiles that it is about, as links spell them, or ""
	Words   string // what it does, in the language in use
}
