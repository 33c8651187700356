// Package diagram is the mathematics and the layout behind the Explore page.
// It knows nothing of the browser.
package diagram

// The table lists the boards in the order that its search found them. So going
// through them again, move by move, a child is new exactly when it is the next
// board of the list, and that gives the search tree with no set of boards.

import (
	"slices"

	"magicboard/solver/board"
)

// A Node is a board's place in the search's queue. The search begins at node 0.
type Node int32

// A Tree records which board the search reached from which. Moves act on places,
// so one Tree serves every start: a node is a word, and a board only given a start.
type Tree struct {
	Puzzle *board.Puzzle
	Counts []int // of the boards at each distance

	letters string
	layers  []Node // where each distance starts, then the end
	parent  []Node
	found   []Node // found[n] boards are known when n is about to be expanded
	letter  []byte // of the move from the parent
}

// NewTree reads the tree from the puzzle's table, which must exist.
func NewTree(p *board.Puzzle) *Tree {
	table := p.Table()
	t := &Tree{Puzzle: p, Counts: table.Counts(), letters: lettersOf(p), layers: []Node{0}}
	for distance, count := range t.Counts {
		t.layers = append(t.layers, t.layers[distance]+Node(count))
	}
	queue := make([]board.Board, 0, t.Len())
	for distance, count := range t.Counts {
		for i := range count {
			queue = append(queue, table.At(distance, i))
		}
	}
	t.parent, t.found, t.letter = make([]Node, len(queue)), make([]Node, len(queue)+1), make([]byte, len(queue))
	next := 1
	for n, b := range queue {
		t.found[n] = Node(next)
		for i := 0; i < len(t.letters) && next < len(queue); i++ {
			if apply(p, b, t.letters[i:i+1]) == queue[next] {
				t.parent[next], t.letter[next] = Node(n), t.letters[i]
				next++
			}
		}
	}
	t.found[len(queue)] = Node(next)
	return t
}

func lettersOf(p *board.Puzzle) (letters string) {
	for _, move := range p.Moves() {
		letters += move.Name
	}
	return letters
}

// apply is for words of the puzzle's own letters, which cannot fail.
func apply(p *board.Puzzle, b board.Board, word string) board.Board {
	b, _ = p.Apply(b, word)
	return b
}

// Len returns the number of boards.
func (t *Tree) Len() int { return int(t.layers[len(t.Counts)]) }

// Farthest returns the greatest distance.
func (t *Tree) Farthest() int { return len(t.Counts) - 1 }

// Letters returns the names of the moves.
func (t *Tree) Letters() string { return t.letters }

// Layer returns the nodes at a distance: from first up to, but without, end.
func (t *Tree) Layer(distance int) (first, end Node) {
	return t.layers[distance], t.layers[distance+1]
}

// Within returns the number of boards at a distance or nearer.
func (t *Tree) Within(distance int) int { return int(t.layers[distance+1]) }

// Distance returns the length of n's word.
func (t *Tree) Distance(n Node) int {
	after, _ := slices.BinarySearch(t.layers, n+1)
	return after - 1
}

// Parent returns the node from which n was reached. Node 0 is its own parent.
func (t *Tree) Parent(n Node) Node { return t.parent[n] }

// Children returns the nodes first reached from n, as [Tree.Layer] does.
func (t *Tree) Children(n Node) (first, end Node) { return t.found[n], t.found[n+1] }

// Outward returns n's first child, or a node beside where that would be. On the
// last layer it returns n.
func (t *Tree) Outward(n Node) Node {
	distance := t.Distance(n)
	if distance == t.Farthest() {
		return n
	}
	_, end := t.Layer(distance + 1)
	return min(t.found[n], end-1)
}

// Around returns the node some places further along n's layer, going round.
func (t *Tree) Around(n Node, places int) Node {
	first, end := t.Layer(t.Distance(n))
	size := end - first
	return first + (n-first+Node(places)%size+size)%size
}

// Lineage returns the nodes from 0 to n.
func (t *Tree) Lineage(n Node) []Node {
	line := make([]Node, t.Distance(n)+1)
	for i := len(line) - 1; i > 0; i-- {
		line[i], n = n, t.parent[n]
	}
	return line
}

// Word returns the alphabetically first shortest word that reaches n.
func (t *Tree) Word(n Node) string {
	var word []byte
	for _, step := range t.Lineage(n)[1:] {
		word = append(word, t.letter[step])
	}
	return string(word)
}

// Board returns the board at n in the search from start.
func (t *Tree) Board(start board.Board, n Node) board.Board {
	return apply(t.Puzzle, start, t.Word(n))
}

// Find returns b's node in the search from start, if that reaches it.
func (t *Tree) Find(start, b board.Board) (n Node, reached bool) {
	word, reached := t.Puzzle.Table().AppendWord(nil, start, b)
	for _, letter := range word {
		for n = t.found[n]; t.letter[n] != letter; {
			n++
		}
	}
	return n, reached
}
