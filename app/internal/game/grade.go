package game

// A Grade judges one move by distance, so every equally good move is best.
type Grade struct {
	Wasted int    // 0 for a best move
	Better string // a best move, if this was not one and there is one
}

// GradeMove judges a move, given a shortest line from before it and from after it.
func GradeMove(before, after []string) Grade {
	grade := Grade{Wasted: 1 + len(after) - len(before)}
	if grade.Wasted > 0 && len(before) > 0 {
		grade.Better = before[0]
	}
	return grade
}

// Symbol shows the grade without giving the move away, by shape as well as colour.
func (g Grade) Symbol() string {
	switch {
	case g.Wasted == 0:
		return "🟩"
	case g.Wasted <= 2:
		return "🔶"
	}
	return "❌"
}

// Stars rates a finished game from 1 to 3.
func Stars(moves, par int) int {
	switch {
	case moves == par:
		return 3
	case moves <= 2*par:
		return 2
	}
	return 1
}
