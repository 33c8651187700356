package mistakes

import (
	"fmt"
	"strings"

	"magicboard/solver/board"
	"magicboard/solver/internal/formats"
)

// A Program is a wrong solution that a problem's package carries. It is the
// reference solution with other tables, a few edits, or both.
type Program struct {
	Name  string // of its source file
	About string // what it does, to follow "This program"

	Puzzle    *board.Puzzle // the moves as it has them; nil for the relabel puzzle
	Clockwise bool          // the order in which it reads tiles

	edits []edit
	model *model
}

// An edit replaces a text that the reference solution has once.
type edit struct{ old, new string }

// carry gives the mistake a program, if the format's reference solution can have it.
func (m *mistake) carry(possible bool, name, about string, edits ...edit) {
	if possible {
		m.programs = append(m.programs, Program{Name: name, About: about, edits: edits})
	}
}

// Programs returns the wrong programs for the named format, or none if there is no
// such format. On some boards a mistake does no harm, so a package should carry a
// program only if it fails a test. They are not safe for concurrent use.
func Programs(format string) []Program {
	r, err := formats.New(format)
	if err != nil {
		return nil
	}
	var all []Program
	for _, m := range known(r) {
		for _, p := range m.programs {
			p.model = newModel(r, m)
			p.Puzzle = p.model.moves
			p.Clockwise = r.Clockwise != m.readsOtherOrder
			all = append(all, p)
		}
	}
	return all
}

// Fails reports whether the program's answer to a case is wrong. The start, the
// goal and the limit are those of a judge.Case. A malformed case fails no program.
func (p Program) Fails(start, goal string, limit int) bool {
	r := p.model.rules
	c, err := r.NewCase(start, goal, limit)
	return err == nil && !r.Accepts(&c, p.model.predict(questionOf(&c)).answer)
}

// Source returns the program, given the C++ of the reference solution with the
// tables of p's Puzzle and tile order.
func (p Program) Source(reference string) (string, error) {
	for _, e := range p.edits {
		if count := strings.Count(reference, e.old); count != 1 {
			return "", fmt.Errorf("%s replaces %q, which the reference solution has %d times", p.Name, e.old, count)
		}
		reference = strings.Replace(reference, e.old, e.new, 1)
	}
	return reference, nil
}
