package diagram

// A Turn is one step of breadth-first search: it takes a board from the front of
// the queue and tries every move on it.
type Turn struct {
	Children []Child
	Waiting  int // boards left in the queue before the new ones join; they follow the one taken
	Seen     int // boards known after the turn
}

// A Child is the outcome of one move.
type Child struct {
	Move string
	Node Node
	New  bool
}

// Turn returns the step that expands n.
func (t *Tree) Turn(n Node) Turn {
	start := t.Puzzle.Solved()
	from := t.Board(start, n)
	first, end := t.Children(n)
	turn := Turn{Waiting: int(first - n - 1), Seen: int(end)}
	for i := range len(t.letters) {
		move := t.letters[i : i+1]
		child, _ := t.Find(start, apply(t.Puzzle, from, move))
		turn.Children = append(turn.Children, Child{move, child, child >= first && t.letter[child] == move[0]})
	}
	return turn
}

// Effort counts the boards that three searches touch on the way to a goal, each
// finishing the layer that it is in. The counts can pass any integer type.
type Effort struct {
	LastLayer float64 // of Blind: the moves to the power of the distance
	Blind     float64 // with no visited set, so a board counts once for each word
	Visited   float64
	BothEnds  float64 // a board where the two searches meet counts for each
}

// Effort returns the work for a goal at a distance.
func (t *Tree) Effort(distance int) Effort {
	e := Effort{LastLayer: 1, Blind: 1, Visited: float64(t.Within(distance))}
	for range distance {
		e.LastLayer *= float64(len(t.letters))
		e.Blind += e.LastLayer
	}
	// A word read backwards undoes itself, so the goal's layers are as large as the start's.
	e.BothEnds = float64(t.Within(distance/2) + t.Within(distance-distance/2))
	return e
}
