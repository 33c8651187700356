package view

import (
	"cmp"
	"slices"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/old/dom"
	"magicboard/app/internal/ui/old/parts"
	"magicboard/solver/judge"
)

const (
	formatID = "contest-format"
	boardID  = "contest-board"

	// In the menus, these stand for no format, for no board, and for one to be typed.
	detectValue = "detect"
	ownValue    = "own"
	customValue = "custom"
)

// namedBoards are those that are small enough for a contest format.
var namedBoards = []string{"classic", "sicily1515", "2x3"}

var doubts = [...]text.Sentence{
	contest.SameLayout: text.ContestAlike,
	contest.LooksLike:  text.ContestLikely,
	contest.Ambiguous:  text.ContestAmbiguous,
}

// A formatCard is the one place where formats are listed and chosen.
type formatCard struct {
	to          *Page
	choice      contest.Choice
	inUse       judge.Format
	others      []judge.Format
	doubt       contest.Doubt
	typingBoard bool
}

func (p *Page) formatCard() dom.Node {
	v := formatCard{to: p, choice: p.state.Choice, inUse: p.state.FormatInUse(), typingBoard: p.typingBoard}
	if a := p.state.Answer; a != nil {
		v.others, v.doubt = a.Others, a.Doubt
	}
	return dom.Component(v)
}

func (p *Page) choose(change func(*contest.Choice)) {
	choice := p.state.Choice
	change(&choice)
	p.send(func(s *contest.State) { s.Choose(choice) })
}

func (v formatCard) Render() *dom.Element {
	return dom.El("section.card.contest-format",
		dom.El("div.contest-head", dom.El("h2").ID(formatID+"-title").Text(text.ContestFormat.String()), v.formatMenu()),
		v.otherFormats(),
		v.boardChoice(),
		reading(v.inUse),
	)
}

// formatMenu names the judges too, as people know those and not our names for their formats.
func (v formatCard) formatMenu() dom.Node {
	name := func(f judge.Format) string { return string(f.Base()) + " (" + f.Spec().Judges + ")" }
	options := []parts.Option{{Label: text.ContestDetect.String(), Value: detectValue}}
	if v.choice.Format == "" && v.inUse != "" {
		options[0].Label = text.ContestDetected.With(name(v.inUse))
	}
	for _, format := range judge.Formats() {
		options = append(options, parts.Option{Value: string(format), Label: name(format)})
	}
	return parts.Select(formatID, cmp.Or(string(v.choice.Format), detectValue), options, func(value string) {
		v.to.choose(func(c *contest.Choice) { c.Format = judge.Format(strings.TrimPrefix(value, detectValue)) })
	}).Attr("aria-labelledby", formatID+"-title")
}

func (v formatCard) otherFormats() dom.Node {
	if len(v.others) == 0 {
		return nil
	}
	return dom.El("div.contest-chips", parts.Note(doubts[v.doubt].String()), dom.Each(v.others, func(_ int, format judge.Format) dom.Node {
		return parts.Clickable(dom.El("button.button").Text(string(format)), func() {
			v.to.choose(func(c *contest.Choice) { c.Format = format })
			browser.Focus(formatID)
		}).Label(text.ContestReadAs.With(string(format))).Attr("title", format.Spec().Judges)
	}))
}

func (v formatCard) boardChoice() dom.Node {
	chosen := cmp.Or(v.choice.Puzzle, ownValue)
	if v.typingBoard || v.choice.Puzzle != "" && !slices.Contains(namedBoards, chosen) {
		chosen = customValue
	}
	options := []parts.Option{{Value: ownValue, Label: text.ContestOwnBoard.String()}}
	for _, name := range namedBoards {
		options = append(options, parts.Option{Value: name, Label: name})
	}
	options = append(options, parts.Option{Value: customValue, Label: text.ContestCustomBoard.String()})
	menu := parts.Select(boardID, chosen, options, func(value string) {
		if v.to.typingBoard = value == customValue; !v.to.typingBoard {
			v.to.choose(func(c *contest.Choice) { c.Puzzle = strings.TrimPrefix(value, ownValue) })
		}
	})
	refusal := ""
	if err := v.choice.Refusal(); err != nil {
		refusal = text.Fault(err)
	}
	details := parts.Fault(refusal)
	if chosen == customValue {
		field := parts.TextBox(boardID+"-name", v.choice.Puzzle, func(typed string) {
			v.to.typingBoard = true
			v.to.choose(func(c *contest.Choice) { c.Puzzle = strings.TrimSpace(typed) })
		}).Attr("placeholder", "2x2-1234-R2143-T3142")
		details = dom.El("div.contest-custom",
			parts.CheckedField(boardID+"-name", text.ContestDefinition.String(), field, refusal, !v.typingBoard),
			parts.Note(text.ContestDefinitionHelp.String()),
		)
	}
	return dom.Group{dom.El("label.contest-board", dom.El("span").Text(text.ContestBoard.String()), menu), details}
}

func reading(format judge.Format) dom.Node {
	if format == "" {
		return parts.Note(text.ContestFormatsNote.String())
	}
	return dom.El("div.contest-reading",
		tileOrder(format),
		dom.El("p").Text(text.JudgeFormat(format)),
		parts.Note(text.JudgeRule(format)),
		variantMoves(format),
	).ID("contest-reading")
}

// tileOrder numbers the board's places in the order that the input lists them.
func tileOrder(format judge.Format) dom.Node {
	p := format.Puzzle()
	if p == nil {
		return nil
	}
	places, _ := p.Parse("123456789"[:p.Solved().Len()])
	if format.Spec().Clockwise {
		places = p.Clockwise(places)
	}
	return dom.El("figure", parts.Mini(places.String(), p.Cols()), dom.El("figcaption").Text(text.ContestTileOrder.String()))
}

// variantMoves draws the moves of any board but the one that everybody knows.
func variantMoves(format judge.Format) dom.Node {
	p := format.Puzzle()
	if p == nil || p.Name() == "classic" {
		return nil
	}
	boards := dom.El("dl.contest-boards", entry(text.ContestSolved.String(), parts.Mini(p.Solved().String(), p.Cols())))
	for _, move := range p.Moves() {
		boards.Add(entry(text.ContestAfter.With(move.Name), parts.Mini(move.After.String(), p.Cols())))
	}
	return dom.El("div.contest-evidence", boards)
}
