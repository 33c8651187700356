package pack

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"magicboard/solver/board"
	"magicboard/solver/internal/mistakes"
	"magicboard/solver/internal/problem"
	"magicboard/solver/judge"
)

//go:embed templates
var templates embed.FS

// fill runs a template, with those in shared.tmpl at hand.
func fill(name string, funcs template.FuncMap, v view) string {
	t := template.New(name).Funcs(template.FuncMap{"list": func(numbers []int) string { return join(numbers, ", ") }}).Funcs(funcs)
	var text strings.Builder
	err := template.Must(t.ParseFS(templates, "templates/shared.tmpl", "templates/"+name)).Execute(&text, v)
	if err != nil {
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
	*problem.Problem
	branch string // the slow solution that is wanted, or the judge that calls a checker
	About  string
}

func validator(p *problem.Problem) string { return fill("validator.cpp.tmpl", nil, view{Problem: p}) }

func checker(p *problem.Problem, t Target) string {
	return fill("checker.cpp.tmpl", nil, view{Problem: p, branch: string(t)})
}

// referenceTitle is the first comment of the reference solution. [IsPackage] looks for it.
const referenceTitle = "The reference solution."

func reference(p *problem.Problem) string { return solution(view{p, "", referenceTitle}) }

func slowSolution(p *problem.Problem, m problem.Mistake) string {
	return solution(view{p, m.Name, "This program " + m.About + "."})
}

// wrongSolution is the reference solution, with the program's own moves and tile order, and its edits.
func wrongSolution(p *problem.Problem, program mistakes.Program) string {
	asBelieved := *p
	asBelieved.Puzzle, asBelieved.Clockwise = program.Puzzle, program.Clockwise
	return must(program.Source(solution(view{&asBelieved, "", "This program " + program.About + "."})))
}

func solution(v view) string {
	if v.Puzzle == nil {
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

func (v view) MaxDigits() int { return problem.MaxDigits }
func (v view) Tiles() int     { return v.Puzzle.Solved().Len() }
func (v view) Solved() []int  { return v.Puzzle.Solved().Tiles() }

func (v view) asGiven() board.Board {
	if v.Clockwise {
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
	for _, m := range v.Puzzle.Moves() {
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
