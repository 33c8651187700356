package play

import (
	"strconv"
	"strings"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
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
