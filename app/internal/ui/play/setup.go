package play

import (
	"strconv"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

// A Form is the part of a [Stage] that reads and shows what is typed in set-up.
type Form interface {
	// ReadPosition returns a position as links spell it, or why it cannot.
	ReadPosition(typed string) (position, fault string)
	// ReadMoves returns moves as links spell them, or why it cannot.
	ReadMoves(typed string) (moves []string, fault string)
	// Spell is the reverse of ReadPosition.
	Spell(position string) string
	// Preview draws a position. If it can be edited in place, that calls set, unless set is nil.
	Preview(id, position string, set func(position string)) dom.Node
	// SetupHelp comes first. Whatever in it changes Spell must call respell afterwards.
	SetupHelp(respell func()) dom.Node
	// MovesExample shows how moves are typed.
	MovesExample() string
}

// A setup is a puzzle being typed. It follows the game until it is edited.
type setup struct {
	page         *Page
	open, edited bool
	start, goal  end
	word, limit  string
	submitted    bool // only then is a fault an alert, and not a remark on half-typed text
}

type end struct {
	typed    string
	position string // that typed was spelled from, or "" if the user typed it
}

func (s *setup) follow(otherRules bool) {
	if otherRules || !s.edited {
		s.start, s.goal = s.spelled(s.page.game.Start), s.spelled(s.page.game.Goal)
		s.word, s.edited, s.submitted = "", false, false
	}
}

func (s *setup) spelled(position string) end { return end{s.page.stage.Spell(position), position} }

// respell keeps the meaning of what the page wrote, and the text of what the user did.
func (s *setup) respell() {
	for _, e := range [...]*end{&s.start, &s.goal} {
		if e.position != "" {
			*e = s.spelled(e.position)
		}
	}
}

// A reading is the set-up as far as it makes sense.
type reading struct {
	game                             game.Game
	startFault, goalFault, wordFault string
}

func (r reading) hasPuzzle() bool { return r.startFault == "" && r.goalFault == "" }

func (s *setup) read() (r reading) {
	form := s.page.stage
	puzzle := game.Puzzle{Rules: s.page.game.Rules}
	puzzle.Start, r.startFault = form.ReadPosition(s.start.typed)
	puzzle.Goal, r.goalFault = form.ReadPosition(s.goal.typed)
	if r.hasPuzzle() && len(puzzle.Start) != len(puzzle.Goal) {
		r.goalFault = text.UnequalLengths.Of(len(puzzle.Goal), len(puzzle.Start))
	}
	r.game = game.New(puzzle)
	moves, fault := form.ReadMoves(s.word)
	if r.wordFault = fault; r.hasPuzzle() && fault == "" {
		var err error
		if r.game, err = r.game.Play(moves...); err != nil {
			r.wordFault = text.Fault(err)
		}
	}
	return r
}

func (s *setup) render() dom.Node {
	return parts.Fold("setup", text.SetUp.String(), &s.open, func() dom.Node {
		r := s.read()
		return dom.El("form.setup",
			s.page.stage.SetupHelp(s.respell),
			s.endField("setup-start", text.Start, &s.start, r.game.Start, r.startFault),
			s.endField("setup-goal", text.Goal, &s.goal, r.game.Goal, r.goalFault),
			parts.Row(parts.Button("exchange", text.Exchange.String(), func() {
				s.start, s.goal, s.edited = s.goal, s.start, true
			})),
			s.wordField(r),
			s.limitField(r),
			dom.El("button.button", parts.Icon("play"), dom.Text(text.PlayThis.String())),
		).On("submit", func(e browser.Event) {
			e.PreventDefault()
			s.submit()
		})
	})
}

func (s *setup) field(id string, label text.Sentence, value, fault string, change func(string)) dom.Node {
	box := parts.TextBox(id, value, func(typed string) {
		s.edited, s.submitted = true, false
		change(typed)
	})
	return parts.CheckedField(id, label.String(), box, fault, s.submitted)
}

func (s *setup) endField(id string, label text.Sentence, e *end, position, fault string) dom.Node {
	var preview dom.Node
	if position != "" {
		preview = s.page.stage.Preview(id, position, func(position string) { *e, s.edited = s.spelled(position), true })
	}
	return dom.El("div.end",
		s.field(id, label, e.typed, fault, func(typed string) { *e = end{typed: typed} }),
		preview,
	)
}

func (s *setup) wordField(r reading) dom.Node {
	var outcome dom.Node
	if r.game.Step() > 0 {
		words := text.WordMisses
		if r.game.AtGoal() {
			words = text.WordReaches
		}
		outcome = dom.Group{s.page.stage.Preview("setup-word", r.game.Position(), nil), parts.Note(words.Of(r.game.Step()))}
	}
	return dom.El("div.end",
		s.field("setup-word", text.MovesToMake, s.word, r.wordFault, func(typed string) { s.word = typed }),
		dom.If(s.word == "", parts.Note(text.ForExample.With(s.page.stage.MovesExample()))),
		outcome,
	)
}

func (s *setup) limitField(r reading) dom.Node {
	limit, fault := readLimit(s.limit)
	answer := ""
	if s.limit != "" && fault == "" && r.hasPuzzle() {
		switch par := s.page.coach.ask(r.game.Rules, r.game.Start, r.game.Goal).distance; {
		case par == unknown && s.page.coach.stopped:
			answer = text.SearchStopped.String()
		case par == unknown:
			answer = text.Searching.Of(s.page.coach.worker.Boards())
		case par == unreachable:
			answer = text.Unreachable.String()
		case par <= limit:
			answer = text.WithinYes.Of(limit, par)
		default:
			answer = text.WithinNo.Of(limit, par)
		}
	}
	box := parts.TextBox("setup-limit", s.limit, func(typed string) {
		s.limit, s.page.coach.stopped = typed, false
	}).Attr("inputmode", "numeric")
	return dom.El("div.end",
		parts.CheckedField("setup-limit", text.WithinQuestion.String(), box, fault, false),
		dom.El("p.within").ID("within").Role("status").Text(answer),
	)
}

func readLimit(typed string) (limit int, fault string) {
	digits := strings.Map(func(r rune) rune {
		if '０' <= r && r <= '９' {
			return r - '０' + '0'
		}
		return r
	}, strings.TrimSpace(typed))
	limit, err := strconv.Atoi(digits)
	if typed != "" && (err != nil || limit < 0) {
		return 0, text.NotACount.With(text.Excerpt(typed))
	}
	return limit, ""
}

func (s *setup) submit() {
	r := s.read()
	for _, field := range [...]struct{ id, fault string }{{"setup-start", r.startFault}, {"setup-goal", r.goalFault}, {"setup-word", r.wordFault}} {
		if field.fault != "" {
			s.submitted = true
			browser.Focus(field.id)
			return
		}
	}
	word := s.word
	s.edited = false
	s.page.Start(r.game)
	s.word = word
	// Left in a field, the keyboard would type its moves there.
	browser.Focus("stage")
}
