package pack

import (
	"strings"
	"text/template"

	"magicboard/solver/board"
	"magicboard/solver/internal/problem"
	"magicboard/solver/judge"
	"magicboard/solver/relabel"
)

// title returns the problem's name in "en" or "zh".
func title(p *problem.Problem, language string) string {
	if p.Puzzle == nil {
		return map[string]string{"en": "Relabel", "zh": "数字替换"}[language]
	}
	return map[string]string{"en": "Magic Board", "zh": "魔板"}[language]
}

// statement returns the body of the statement in "en" or "zh".
func statement(p *problem.Problem, language string, m markup) string {
	// A block may hold blank lines and needs no paragraph round it, so the
	// template is given a mark to put in its place.
	const mark = "\x00"
	var blocks []string
	block := func(text string) string {
		blocks = append(blocks, text)
		return mark
	}
	strip := func(start board.Board, word string) string { return block(m.strip(pictures(p.Puzzle, start, word))) }
	lines := fill("statement."+language+".tmpl", template.FuncMap{
		"code": m.code, "math": m.math, "stripFrom": strip,
		"strip":   func(word string) string { return strip(p.Puzzle.Solved(), word) },
		"heading": func(title string) string { return block(m.heading(title)) },
		"samples": func() string { return block(m.samples(language, p.Samples)) },
		"plural": func(n int, noun string) string {
			if n == 1 {
				return noun
			}
			return noun + "s"
		},
	}, view{Problem: p})

	var parts []string
	for line := range strings.SplitSeq(lines, "\n") {
		if line == mark {
			line = blocks[0]
			blocks = blocks[1:]
		} else if line != "" {
			line = m.paragraph(line)
		}
		if line != "" {
			parts = append(parts, line)
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// A picture is a board, and the move that made it from the one before.
type picture struct {
	move string
	rows [][]tile
}

type tile struct {
	number int
	moved  bool
}

func pictures(puzzle *board.Puzzle, start board.Board, word string) []picture {
	draw := func(move string, before, after board.Board) picture {
		rows, old := make([][]tile, puzzle.Rows()), before.Tiles()
		for place, number := range after.Tiles() {
			row := place / puzzle.Cols()
			rows[row] = append(rows[row], tile{number, number != old[place]})
		}
		return picture{move, rows}
	}
	drawn := []picture{draw("", start, start)}
	for _, letter := range word {
		next := must(puzzle.Apply(start, string(letter)))
		drawn = append(drawn, draw(string(letter), start, next))
		start = next
	}
	return drawn
}

// A worked case is the first of the samples, step by step.
type worked struct {
	Start   board.Board
	Word    string
	Strings []string // of the relabel puzzle, from the start to the goal
}

// Worked returns nil if there is no step to show.
func (v view) Worked() *worked {
	c := v.Samples[0].Cases[0]
	if v.Layout == judge.StringPairs {
		w := &worked{Strings: []string{c.Start}}
		for i, step := range must(relabel.Solve(c.Start, c.Goal)) {
			w.Strings = append(w.Strings, must(step.Apply(w.Strings[i])))
		}
		return w
	}
	word, possible := v.Word(c)
	if !possible || word == "" {
		return nil
	}
	return &worked{Start: must(v.Puzzle.Parse(c.Start)), Word: word}
}
