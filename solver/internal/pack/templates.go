package pack

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"magicboard/solver/board"
	"magicboard/solver/judge"
)

//go:embed templates
var templates embed.FS

// fill runs a template, with those in shared.tmpl at hand.
func fill(name string, funcs template.FuncMap, v view) string {
	t := template.New(name).Funcs(template.FuncMap{"list": func(numbers []int) string { return join(numbers, ", ") }}).Funcs(funcs)
	var text strings.Builder
	if err := template.Must(t.ParseFS(templates, "templates/shared.tmpl", "templates/"+name)).Execute(&text, v); err != nil {
		panic(err) // the tests fill every template for every format
	}
	return text.String()
}

func join(numbers []int, gap string) string {
	spelled := make([]string, len(numbers))
	for i, n := range numbers {
		spelled[i] = strconv.Itoa(n)
	}
	return strings.Join(spelled, gap)
}

// A view is a problem as a template sees it.
type view struct {
	*Problem
	branch string // the mistake that a solution makes, or the judge that calls a checker
	About  string
}

func (p *Problem) validator() string { return fill("validator.cpp.tmpl", nil, view{Problem: p}) }

func (p *Problem) checker(t Target) string {
	return fill("checker.cpp.tmpl", nil, view{Problem: p, branch: string(t)})
}

// solution returns a program that makes the mistake, or none for the zero one.
func (p *Problem) solution(m Mistake) string {
	v := view{p, m.Name, "The reference solution."}
	if m.Name != "" {
		v.About = "This program " + m.About + "."
	}
	if p.Puzzle == nil {
		return fill("relabel.cpp.tmpl", nil, v)
	}
	return fill("board.cpp.tmpl", nil, v)
}

// Templates cannot name Go's constants, so they ask by these names.
var (
	layouts = map[string]judge.Layout{
		"LimitsAndGoals": judge.LimitsAndGoals, "OneGoal": judge.OneGoal, "BoardPairs": judge.BoardPairs, "CountedBoards": judge.CountedBoards,
	}
	forms = map[string]judge.Form{
		"CountAndWord": judge.CountAndWord, "CountThenWord": judge.CountThenWord, "CountThenAnyMoves": judge.CountThenAnyMoves,
		"CountThenMoveLines": judge.CountThenMoveLines, "WordAlone": judge.WordAlone, "ParAlone": judge.ParAlone,
	}
	directions = map[string]judge.Direction{
		"FromSolved": judge.FromSolved, "ToSolved": judge.ToSolved, "FirstToSecond": judge.FirstToSecond,
	}
)

func named[T comparable](names map[string]T, name string, value T) (bool, error) {
	want, ok := names[name]
	if !ok {
		return false, fmt.Errorf("no %T is called %s", value, name)
	}
	return value == want, nil
}

func (v view) Lays(layout string) (bool, error)    { return named(layouts, layout, v.Layout) }
func (v view) Prints(form string) (bool, error)    { return named(forms, form, v.Answer) }
func (v view) Goes(direction string) (bool, error) { return named(directions, direction, v.Direction) }
func (v view) Is(branch string) bool               { return v.branch == branch }

func (v view) MaxDigits() int { return maxDigits }
func (v view) Tiles() int     { return v.Puzzle.Solved().Len() }
func (v view) Solved() []int  { return v.Puzzle.Solved().Tiles() }

func (v view) asGiven() board.Board {
	if v.Clockwise != v.Is("tile-order") {
		return v.Puzzle.Clockwise(v.Puzzle.Solved())
	}
	return v.Puzzle.Solved()
}

func (v view) SolvedAsGiven() string { return join(v.asGiven().Tiles(), " ") }

// Places returns the place of each tile of the input.
func (v view) Places() []int { return v.sources(v.asGiven()) }

type move struct {
	Name string
	From []int
}

func (v view) Moves() (moves []move) {
	p := v.Puzzle
	if v.Is("other-moves") {
		p, _ = withMoveTurned(p)
	}
	for _, m := range p.Moves() {
		moves = append(moves, move{m.Name, v.sources(m.After)})
	}
	return moves
}

// sources returns the place on the solved board of each of b's tiles.
func (v view) sources(b board.Board) []int {
	places := b.Tiles()
	for i, tile := range places {
		places[i] = slices.Index(v.Solved(), tile)
	}
	return places
}
