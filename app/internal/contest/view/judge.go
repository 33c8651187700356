package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui"
	"magicboard/solver/judge"
)

// formatID is the menu of the three steps, which alone can detect a format.
const formatID = "contest-format"

// The menus' values that are no format and no board.
const (
	detectValue     = "detect"
	sicily1150Value = "sicily1150"
	ownValue        = "own"
	customValue     = "custom"
)

// namedBoards are those that are small enough for a contest format.
var namedBoards = []string{"classic", "sicily1515", "2x3"}

func (p *Page) choose(change func(*contest.Choice)) {
	choice := p.state.Choice
	change(&choice)
	p.send(func(s *contest.State) { s.Choose(choice) })
}

// askForJudge leads to a menu, when a button needs a judge and none is chosen.
func (p *Page) askForJudge(menuID string) {
	p.judgeWanted = menuID
	browser.Focus(menuID)
}

// A judgeChoice is the menu of judges, and that of boards. There is one choice for the whole page.
type judgeChoice struct {
	app.Compo
	Page     *Page
	ID       string // of the menu of judges
	BoardID  string
	Choice   contest.Choice
	Unchosen string // what the menu says while no judge is chosen
	Wanted   bool   // a button has asked for one
	Brief    bool   // the board is left out while it is the judge's own

	typingBoard bool
}

func (p *Page) judgeChoice(id string) *judgeChoice {
	choice := &judgeChoice{Page: p, ID: id, BoardID: id + "-board", Choice: p.state.Choice, Unchosen: text.ContestChooseJudge.String()}
	inUse := p.state.Choice.Format
	if id == formatID {
		inUse = p.state.FormatInUse()
		choice.BoardID = "contest-board"
		choice.Unchosen = text.ContestDetect.String()
		if p.state.Choice.Format == "" && inUse != "" {
			choice.Unchosen = text.ContestDetected.With(inUse.Spec().Judges)
		}
	}
	choice.Wanted = p.judgeWanted == id && inUse == ""
	return choice
}

func (j *judgeChoice) Render() app.UI {
	ownBoard := j.Choice.Puzzle == "" && !j.typingBoard
	return app.Div().Class("contest-judge").Body(
		ui.Field(text.ContestJudge.String(), j.judges()),
		ui.If(j.Wanted, ui.Fault(text.ContestJudgeFirst.String())),
		ui.If(!(j.Brief && ownBoard), ui.Field(text.ContestBoard.String(), j.boards())),
		j.boardDetails(),
	)
}

// judgeName is the name that people know a problem by, and not ours for its format.
func judgeName(c contest.Choice) string {
	name := c.Format.Spec().Judges
	switch {
	case c.Sicily1150:
		name = "Sicily 1150"
	case c.Format == judge.Sicily:
		name = "Sicily 1151"
	}
	if c.Puzzle != "" {
		name += " (" + c.Puzzle + ")"
	}
	return name
}

func (j *judgeChoice) judges() app.UI {
	options := []ui.Option{{Value: detectValue, Label: j.Unchosen}}
	for _, format := range judge.Formats() {
		if format == judge.Sicily {
			options = append(options, ui.Option{Value: sicily1150Value, Label: judgeName(contest.Choice{Format: format, Sicily1150: true})})
		}
		options = append(options, ui.Option{Value: string(format), Label: judgeName(contest.Choice{Format: format})})
	}
	value := cmp.Or(string(j.Choice.Format), detectValue)
	if j.Choice.Sicily1150 {
		value = sicily1150Value
	}
	return &ui.Select{ID: j.ID, Options: options, Value: value, OnChoose: j.chooseJudge}
}

func (j *judgeChoice) chooseJudge(value string) {
	format := judge.Format(value)
	switch value {
	case detectValue:
		format = ""
	case sicily1150Value:
		format = judge.Sicily
	}
	j.Page.choose(func(c *contest.Choice) {
		c.Format = format
		c.Sicily1150 = value == sicily1150Value
	})
}

func (j *judgeChoice) customBoard() bool {
	return j.typingBoard || j.Choice.Puzzle != "" && !slices.Contains(namedBoards, j.Choice.Puzzle)
}

func (j *judgeChoice) boards() app.UI {
	options := []ui.Option{{Value: ownValue, Label: text.ContestOwnBoard.String()}}
	for _, name := range namedBoards {
		options = append(options, ui.Option{Value: name, Label: name})
	}
	options = append(options, ui.Option{Value: customValue, Label: text.ContestCustomBoard.String()})
	value := cmp.Or(j.Choice.Puzzle, ownValue)
	if j.customBoard() {
		value = customValue
	}
	return &ui.Select{ID: j.BoardID, Options: options, Value: value, OnChoose: j.chooseBoard}
}

func (j *judgeChoice) chooseBoard(value string) {
	j.typingBoard = value == customValue
	switch value {
	case customValue: // the field starts from the board that was chosen
	case ownValue:
		j.setBoard("")
	default:
		j.setBoard(value)
	}
}

func (j *judgeChoice) setBoard(name string) {
	j.Page.choose(func(c *contest.Choice) { c.Puzzle = name })
}

func (j *judgeChoice) typeBoard(typed string) {
	j.typingBoard = true
	j.setBoard(strings.TrimSpace(typed))
}

// boardDetails draws the field for a custom board, and why a board is refused.
func (j *judgeChoice) boardDetails() app.UI {
	refusal := ""
	if err := j.Choice.Refusal(); err != nil {
		refusal = text.Fault(err)
	}
	// A brief choice stands on a page with a full one, and one alert is enough.
	urgent := !j.typingBoard && !j.Brief
	if !j.customBoard() {
		if urgent {
			return ui.Fault(refusal)
		}
		return ui.If(refusal != "", app.P().Class("fault").Text(refusal))
	}
	field := &ui.TextBox{ID: j.BoardID + "-name", Value: j.Choice.Puzzle, Placeholder: "2x2-1234-R2143-T3142", OnInput: j.typeBoard}
	return app.Div().Class("contest-custom").Body(
		ui.CheckedField(text.ContestDefinition.String(), field, refusal, urgent),
		ui.If(!j.Brief, ui.Note(text.ContestDefinitionHelp.String())),
	)
}

// reading says how a format is read.
func reading(format judge.Format) app.UI {
	if format == "" {
		return ui.Note(text.ContestFormatsNote.String())
	}
	return app.Div().ID("contest-reading").Class("contest-reading").Body(
		tileOrder(format),
		app.P().Text(text.JudgeFormat(format)),
		ui.Note(text.JudgeRule(format)),
		variantMoves(format),
	)
}

// tileOrder numbers the board's places in the order that the input lists them.
func tileOrder(format judge.Format) app.UI {
	p := format.Puzzle()
	if p == nil {
		return nil
	}
	places, _ := p.Parse("123456789"[:p.Solved().Len()])
	if format.Spec().Clockwise {
		places = p.Clockwise(places)
	}
	return app.Figure().Body(
		ui.Mini(places.String(), p.Cols()),
		app.FigCaption().Text(text.ContestTileOrder.String()),
	)
}

// variantMoves draws the moves of any board but the one that everybody knows.
func variantMoves(format judge.Format) app.UI {
	p := format.Puzzle()
	if p == nil || p.Name() == "classic" {
		return nil
	}
	boards := []app.UI{entry(text.ContestSolved.String(), ui.Mini(p.Solved().String(), p.Cols()))}
	for _, move := range p.Moves() {
		boards = append(boards, entry(text.ContestAfter.With(move.Name), ui.Mini(move.After.String(), p.Cols())))
	}
	return app.Div().Class("contest-evidence").Body(app.Dl().Body(boards...))
}
