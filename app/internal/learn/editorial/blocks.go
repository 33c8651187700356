package editorial

import (
	"strings"

	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A block is one piece of a section, and gives its component.
type block interface{ node(*Editorial) dom.Node }

// A figure is the keys of a view of Explore.
type figure string

func (f figure) node(e *Editorial) dom.Node {
	if e.figures[f] == nil {
		return nil
	}
	return e.figures[f].Render()
}

// prose is paragraphs, with code between back quotes.
type prose struct{ words text.Sentence }

func (p prose) node(*Editorial) dom.Node { return dom.Component(p) }

func (p prose) Render() *dom.Element {
	return dom.El("div.editorial-prose", dom.Each(strings.Split(p.words.String(), "\n\n"), func(_ int, paragraph string) dom.Node {
		return dom.El("p", dom.Each(strings.Split(paragraph, "`"), func(i int, piece string) dom.Node {
			if i%2 == 1 {
				return dom.El("code").Text(piece)
			}
			return dom.Text(piece)
		}))
	}))
}

type code struct{ lines text.Sentence }

func (c code) node(*Editorial) dom.Node { return dom.Component(c) }

func (c code) Render() *dom.Element {
	// It can scroll sideways, which needs the keyboard's focus.
	return dom.El("pre.editorial-code", dom.Each(strings.Split(c.lines.String(), "\n"), func(_ int, line string) dom.Node {
		statement, comment, commented := strings.Cut(line, "#")
		return dom.Group{dom.Text(statement), dom.If(commented, dom.El("i").Text("#"+comment)), dom.Text("\n")}
	})).Attr("tabindex", "0")
}

// moves draws the solved board, and what each move makes of it.
type moves struct{}

func (m moves) node(*Editorial) dom.Node { return dom.Component(m) }

func (moves) Render() *dom.Element {
	p := board.Classic()
	return dom.El("div.editorial-boards",
		captioned(text.EditorialSolved.String(), parts.Mini(p.Solved().String(), p.Cols())),
		dom.Each(p.Moves(), func(_ int, move board.Move) dom.Node {
			return captioned(text.EditorialAfter.With(move.Name), parts.Mini(move.After.String(), p.Cols()))
		}))
}

func captioned(caption string, picture dom.Node) dom.Node {
	return dom.El("figure", dom.El("figcaption").Text(caption), picture)
}

// An example is an input and a wrong output. The checker supplies the rest.
type example struct {
	format       judge.Format
	input, wrong string
}

func (x example) check() (right string, findings []judge.Finding) {
	var d judge.Diagnosis
	for c := judge.NewChecker(strings.NewReader(x.input), strings.NewReader(x.wrong), x.format); c.Next(); {
		right += c.Result().Answer
		d.Add(c.Result())
	}
	return right, d.Findings()
}

func (x example) node(*Editorial) dom.Node { return dom.Component(x) }

func (x example) Render() *dom.Element {
	file := func(selector, caption, lines string) dom.Node {
		return captioned(caption, dom.El(selector).Text(strings.TrimRight(lines, "\n")))
	}
	right, findings := x.check()
	e := dom.El("div.editorial-example",
		file("pre", text.EditorialInput.With(string(x.format)), x.input),
		file("pre.wrong", text.EditorialWrong.String(), x.wrong),
		file("pre.right", text.EditorialRight.String(), right))
	for _, f := range findings {
		for _, move := range f.Moves {
			if !f.Guess {
				e.Add(dom.El("div.editorial-boards",
					captioned(text.JudgeYourMove.With(move.Name), parts.Mini(move.Yours, move.Cols)),
					captioned(text.JudgeJudgesMove.With(move.Name), parts.Mini(move.Judges, move.Cols))))
			}
		}
	}
	return e
}
