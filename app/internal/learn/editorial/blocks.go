package editorial

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	exploreview "magicboard/app/internal/explore/view"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/board"
	"magicboard/solver/judge"
)

// A block is one piece of a section.
type block interface{ draw(place) app.UI }

// A place is where a block is drawn.
type place struct {
	frame   *ui.Frame
	section string
}

// A figure is the keys of a view of Explore. A section has one at most.
type figure string

func (f figure) draw(at place) app.UI {
	return &exploreview.Figure{Frame: at.frame, ID: elementID(at.section) + "-figure", Keys: string(f)}
}

// prose is words in which a blank line parts paragraphs, and back quotes mark code.
type prose struct{ words fmt.Stringer }

func (p prose) draw(place) app.UI {
	var paragraphs []app.UI
	for words := range strings.SplitSeq(p.words.String(), "\n\n") {
		paragraphs = append(paragraphs, paragraph(words))
	}
	return app.Div().Class("editorial-prose").Body(paragraphs...)
}

func paragraph(words string) app.UI {
	var pieces []app.UI
	for i, piece := range strings.Split(words, "`") {
		if quoted := i%2 == 1; quoted {
			pieces = append(pieces, app.Code().Text(piece))
		} else {
			pieces = append(pieces, app.Text(piece))
		}
	}
	return app.P().Body(pieces...)
}

// code is pseudocode that also runs as Python.
type code struct{ lines text.Sentence }

func (c code) draw(place) app.UI {
	var pieces []app.UI
	for line := range strings.SplitSeq(c.lines.String(), "\n") {
		statement, comment, commented := strings.Cut(line, "#")
		pieces = append(pieces, app.Text(statement))
		if commented {
			pieces = append(pieces, app.I().Text("#"+comment))
		}
		pieces = append(pieces, app.Text("\n"))
	}
	// It can scroll sideways, which needs the keyboard's focus.
	return app.Pre().Class("editorial-code").TabIndex(0).Body(pieces...)
}

// moves is the solved board, and what each move makes of it.
type moves struct{}

func (moves) draw(place) app.UI {
	p := board.Classic()
	boards := []app.UI{captioned(text.EditorialSolved.String(), ui.Mini(p.Solved().String(), p.Cols()))}
	for _, move := range p.Moves() {
		boards = append(boards, captioned(text.EditorialAfter.With(move.Name), ui.Mini(move.After.String(), p.Cols())))
	}
	return app.Div().Class("editorial-boards").Body(boards...)
}

func captioned(caption string, picture app.UI) app.UI {
	return app.Figure().Body(app.FigCaption().Text(caption), picture)
}

// An example is an input and a wrong output. The checker supplies the rest.
type example struct {
	format       judge.Format
	input, wrong string
}

func (x example) check() (right string, findings []judge.Finding) {
	var diagnosis judge.Diagnosis
	checker := judge.NewChecker(strings.NewReader(x.input), strings.NewReader(x.wrong), x.format)
	for checker.Next() {
		right += checker.Result().Answer
		diagnosis.Add(checker.Result())
	}
	return right, diagnosis.Findings()
}

func (x example) draw(place) app.UI {
	right, findings := x.check()
	drawn := []app.UI{
		file(text.EditorialInput.With(string(x.format)), "", x.input),
		file(text.EditorialWrong.String(), "wrong", x.wrong),
		file(text.EditorialRight.String(), "right", right),
	}
	for _, finding := range findings {
		if finding.Guess {
			continue
		}
		for _, move := range finding.Moves {
			drawn = append(drawn, otherMove(move))
		}
	}
	return app.Div().Class("editorial-example").Body(drawn...)
}

func file(caption, class, lines string) app.UI {
	return captioned(caption, app.Pre().Class(class).Text(strings.TrimRight(lines, "\n")))
}

func otherMove(move judge.OtherMove) app.UI {
	return app.Div().Class("editorial-boards").Body(
		captioned(text.JudgeYourMove.With(move.Name), ui.Mini(move.Yours, move.Cols)),
		captioned(text.JudgeJudgesMove.With(move.Name), ui.Mini(move.Judges, move.Cols)),
	)
}
