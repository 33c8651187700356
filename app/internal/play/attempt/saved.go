package attempt

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

// A Saved is an attempt as storage, an export and the tab's history hold it.
// It can be listed without playing its moves.
type Saved struct {
	Facts
	Puzzle  string `json:"puzzle"`            // as link.PuzzleFragment spells it
	Moves   string `json:"moves,omitempty"`   // as links spell them. An old result may have only their number, in Step
	Authors string `json:"authors,omitempty"` // an Author for each move, or "" if all are the player's
	Step    int    `json:"step,omitempty"`    // how many moves are made
}

// Facts are what an attempt has besides its puzzle and its line.
type Facts struct {
	ID         string    `json:"id"`
	Revision   int       `json:"revision,omitempty"` // grows with each change
	Time       time.Time `json:"time"`               // of the finish, or else of the last change
	Origin     Origin    `json:"origin"`
	Daily      game.Date `json:"daily,omitempty"`
	Late       bool      `json:"late,omitempty"`      // it is a daily puzzle played after its date
	Challenge  int       `json:"challenge,omitempty"` // the moves of whoever sent the link
	Par        int       `json:"par,omitempty"`       // 0 while it is not known
	Level      string    `json:"level,omitempty"`     // one of game.LevelNames, once the par is known
	Tried      int       `json:"tried,omitempty"`     // the player's moves, undone ones too; 0 if they were not counted
	Helped     bool      `json:"helped,omitempty"`
	Hint       Hint      `json:"hint,omitempty"`       // the one on show
	HintStep   int       `json:"hintStep,omitempty"`   // where it was given
	Reviewed   bool      `json:"reviewed,omitempty"`   // the review was opened before the goal
	AnswerSeen bool      `json:"answerSeen,omitempty"` // it is a daily puzzle that Solve was used on, and earns no day
	Again      bool      `json:"again,omitempty"`      // it is an own win of a puzzle that the player had played before
	Outcome    Outcome   `json:"outcome,omitempty"`    // "" until it is finished
}

// An Author made a move.
type Author byte

const (
	Player Author = 'p'
	Solver Author = 's'
	Link   Author = 'l' // also moves typed in as a word
)

// An Origin is where an attempt came from.
type Origin string

const (
	FromScramble Origin = "scramble"
	FromDaily    Origin = "daily"
	FromLink     Origin = "link"
	FromSetUp    Origin = "setup"
	FromRetry    Origin = "retry"
	Watched      Origin = "watched" // nobody's attempt, and never stored
)

// An Outcome is whose work a finish is.
type Outcome string

const (
	Own    Outcome = "own"
	Helped Outcome = "helped"
	Replay Outcome = "replay"
)

// A Hint is how much has been told about a position.
type Hint string

const (
	HintDistance Hint = "distance"
	HintMove     Hint = "move"
	HintMethod   Hint = "method"
)

// Finished reports whether the attempt is a result.
func (f Facts) Finished() bool { return f.Outcome != "" }

// TriedCovers reports whether Tried is worth showing beside a number of moves made.
// It is not if the solver or a link made some, or if tries were not counted.
func (f Facts) TriedCovers(made int) bool { return f.Tried >= made }

// Page returns the page on which its kind of puzzle is played.
func (s Saved) Page() link.Page {
	route, _, _ := strings.Cut(strings.TrimPrefix(s.Puzzle, "#/"), "?")
	return link.Page(route)
}

// Kind returns its kind of puzzle. Every attempt in an [Archive] has one.
func (s Saved) Kind() game.Kind {
	kind, _ := s.Page().Kind()
	return kind
}

// Made returns the moves of a result, or those made so far.
func (s Saved) Made() int {
	if !s.Finished() || s.Moves == "" {
		return s.Step
	}
	return len(s.Kind().Line(s.Moves))
}

// Blank reports whether nothing has been done in it.
func (s Saved) Blank() bool { return s.Moves == "" && s.Tried == 0 && !s.Helped && !s.Finished() }

// OnlySeen reports whether it is no game yet: a link or a daily puzzle that was looked at.
// A scramble or a set-up was asked for, and is a game from the start.
func (s Saved) OnlySeen() bool { return s.Blank() && (s.Origin == FromLink || s.Origin == FromDaily) }

// An Attempt is one person's try at one puzzle. No method changes it.
type Attempt struct {
	Facts
	Game    game.Game
	authors string // one for each move of the line
	unkept  int    // the moves of a result whose line was not kept
}

// Saved returns the attempt as it is stored.
func (a Attempt) Saved() Saved {
	s := Saved{
		Facts:  a.Facts,
		Puzzle: link.PuzzleFragment(a.Game.Puzzle),
		Moves:  a.Game.Word(),
		Step:   cmp.Or(a.unkept, a.Game.Step()),
	}
	if strings.Trim(a.authors, string(Player)) != "" {
		s.Authors = a.authors
	}
	return s
}

// The faults of a saved attempt, besides those of its link and its moves.
var (
	ErrAuthors = errors.New("the authors do not match the moves")
	ErrStep    = errors.New("the step is not on the line")
	ErrOutcome = errors.New("the moves do not bear out the outcome")
)

// Open plays the moves through. The error is one of those above, a
// [*game.MoveError], or one from [link.ReadGame].
func (s Saved) Open() (Attempt, error) {
	g, err := link.ReadGame(s.Puzzle)
	if err != nil {
		return Attempt{}, err
	}
	line := g.Rules.Kind().Line(s.Moves)
	g, err = game.New(g.Puzzle).Play(line...)
	if err != nil {
		return Attempt{}, err
	}
	a := Attempt{Facts: s.Facts, Game: g.Seek(s.Step), authors: cmp.Or(s.Authors, Player.times(len(line)))}
	unknownAuthors := strings.Trim(a.authors, string([]Author{Player, Solver, Link}))
	switch {
	case len(a.authors) != len(line) || unknownAuthors != "":
		return Attempt{}, ErrAuthors
	case s.Finished() && len(line) == 0 && s.Step > 0:
		a.unkept = s.Step
	case s.Step != a.Game.Step():
		return Attempt{}, ErrStep
	case s.Finished() && !g.Won():
		return Attempt{}, ErrOutcome
	case s.Outcome == Own && (s.Helped || !a.allBy(Player, len(line))):
		return Attempt{}, ErrOutcome
	}
	return a, nil
}

func (by Author) times(n int) string { return strings.Repeat(string(by), n) }

// allBy reports whether the first n moves have one author.
func (a Attempt) allBy(author Author, n int) bool {
	return strings.Trim(a.authors[:n], string(author)) == ""
}

// Note spells the attempt for the tab's history, which tells a reload from a
// pasted link, and keeps the attempt even where storage is blocked.
func (s Saved) Note() string {
	note, _ := json.Marshal(s) // no field can fail
	return string(note)
}

func readNote(note string) (s Saved, ok bool) {
	err := json.Unmarshal([]byte(note), &s)
	return s, err == nil && s.ID != ""
}

// An Archive is the saved attempts, of every tab. Step only reads it.
type Archive interface {
	// Attempt returns the one with an id, as it is stored at this moment.
	Attempt(id string) (Saved, bool)
	// Last returns the game last saved on a page, or on any for "". What was only seen is no game.
	Last(page link.Page) (Saved, bool)
	// Daily returns a date's result, which is its first finish, or else its latest attempt.
	Daily(date game.Date, page link.Page) (Saved, bool)
	// Unfinished returns those at a puzzle, the latest first.
	Unfinished(puzzle string) []Saved
	// PlayedBefore reports whether an attempt at a puzzle, other than the one with an id, has moves.
	PlayedBefore(puzzle, id string) bool
	// Deleted reports whether the player has deleted an attempt that a tab still holds.
	Deleted(Facts) bool
	// Recent returns up to n results, the latest first.
	Recent(n int) []Saved
}
