package diagram

import (
	"slices"
	"testing"

	"magicboard/solver/board"
)

func TestTreeAndTurnsMatchAPlainSearch(t *testing.T) {
	forEachShape(t, func(t *testing.T, tree *Tree) {
		start := backwards(tree.Puzzle)
		queue, words, seen := []board.Board{start}, []string{""}, map[board.Board]Node{start: 0}
		for n := Node(0); int(n) < len(queue); n++ {
			want := Turn{Waiting: len(queue) - int(n) - 1}
			for _, move := range tree.Puzzle.Moves() {
				child := apply(tree.Puzzle, queue[n], move.Name)
				_, known := seen[child]
				if !known {
					seen[child] = Node(len(queue))
					queue, words = append(queue, child), append(words, words[n]+move.Name)
				}
				want.Children = append(want.Children, Child{move.Name, seen[child], !known})
			}
			if got := tree.Turn(n); got.Waiting != want.Waiting || got.Seen != len(queue) || !slices.Equal(got.Children, want.Children) {
				t.Fatalf("turn %d is %+v, want %+v with %d seen", n, got, want, len(queue))
			}
			if tree.Word(n) != words[n] || tree.Distance(n) != len(words[n]) || tree.Board(start, n) != queue[n] {
				t.Fatalf("node %d is %v by %q, want %v by %q", n, tree.Board(start, n), tree.Word(n), queue[n], words[n])
			}
			if found, reached := tree.Find(start, queue[n]); !reached || found != n {
				t.Fatalf("Find(%v) = %d, %v, want %d", queue[n], found, reached, n)
			}
		}
		if tree.Len() != len(queue) {
			t.Errorf("Len() = %d, want %d", tree.Len(), len(queue))
		}
	})
}

func TestFindReportsABoardOutOfReach(t *testing.T) {
	p := lookup(t, "2x2-1234-R2143-T3142")
	if _, reached := NewTree(p).Find(p.Solved(), parse(t, p, "2134")); reached {
		t.Error("found a board that the moves cannot make")
	}
}

func TestArrowKeysStayOnTheTree(t *testing.T) {
	forEachShape(t, func(t *testing.T, tree *Tree) {
		for n := range Node(tree.Len()) {
			distance, out := tree.Distance(n), tree.Outward(n)
			if tree.Distance(out) != min(distance+1, tree.Farthest()) {
				t.Fatalf("Outward(%d) is at distance %d, from %d", n, tree.Distance(out), distance)
			}
			if first, end := tree.Children(n); first < end && tree.Parent(out) != n {
				t.Fatalf("Outward(%d) = %d, which is not its child", n, out)
			}
			if beside := tree.Around(n, -5); tree.Distance(beside) != distance || tree.Around(beside, 5) != n {
				t.Fatalf("Around(%d, -5) = %d, which does not lead back", n, beside)
			}
		}
	})
}

func TestEffortOnTheClassicBoard(t *testing.T) {
	tree := NewTree(board.Classic())
	for distance, want := range map[int]Effort{
		0:  {1, 1, 1, 2},
		3:  {27, 40, 25, 4 + 11},
		10: {59049, 88573, 1800, 2 * 102},
		22: {31381059609, 47071589413, 40320, 2 * 2915},
	} {
		if got := tree.Effort(distance); got != want {
			t.Errorf("Effort(%d) = %+v, want %+v", distance, got, want)
		}
	}
}

// Effort takes the backward search's layers from the forward one's.
func TestLayersAreAsLargeBackwards(t *testing.T) {
	forEachShape(t, func(t *testing.T, tree *Tree) {
		goal, counts := tree.Puzzle.Solved(), make([]int, len(tree.Counts))
		for n := range Node(tree.Len()) {
			counts[tree.Puzzle.Table().Par(tree.Board(goal, n), goal)]++
		}
		if !slices.Equal(counts, tree.Counts) {
			t.Errorf("towards the goal %v, away from it %v", counts, tree.Counts)
		}
	})
}
