// Package play is the game page that both puzzles share: history, links, hints,
// playback, review, sharing and set-up. A [Stage] adds what differs.
package play

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/frame"
	"magicboard/app/internal/ui/parts"
)

// A Stage draws one kind of puzzle and turns input into its moves.
type Stage interface {
	Form

	// Read reads an address as link.Address.BoardGame does.
	Read(link.Address) (game.Game, error)
	// Begin is called when another game takes the stage.
	Begin()
	// Attend turns to a move that is hinted at or played back from a position.
	Attend(move, from string)
	// Key makes the move that a key stands for, if there is one.
	Key(browser.Event) (used bool)

	Intro() (beforeScramble, inPlay text.Sentence)
	Controls() string // the ways to make a move
	Spoken(position string) string

	Target() dom.Node   // beside the score
	Position() dom.Node // the hero
	Moves() dom.Node    // the buttons that move
	Chip(move string) dom.Node
	Cards() dom.Node // more, beside the game
}

// A Page plays one kind of puzzle.
type Page struct {
	frame *frame.Frame
	store *store.Store
	stage Stage
	coach *coach
	setup setup

	round
	beat int // counts changes of position, so that each restarts the animation
}

// A round is all that is forgotten when another game begins.
type round struct {
	game   game.Game
	before string // the position that the tiles come from
	par    int    // or unknown, or unreachable
	record

	hint        hintStep
	solveWanted bool
	playback
	reviewing bool
	linePage  int
	wonAt     time.Time // zero unless the player's own move has just won
	copier    parts.Copier
}

// New returns a page at its rules' home puzzle.
func New(f *frame.Frame, s *store.Store, rules game.Rules, stage Stage) *Page {
	p := &Page{frame: f, store: s, stage: stage}
	p.game = game.New(rules.Home())
	p.coach = newCoach(p.catchUp, func() { f.Alert(text.SearchFailed.String) })
	p.setup.page = p
	return p
}

// Open shows the game in the address, unless it is in play already.
func (p *Page) Open(a link.Address) {
	g, err := p.stage.Read(a)
	if p.before == "" || fragment(g) != p.Fragment() {
		p.begin(g, p.recall(g, p.frame.Entry().Note), unknown)
	}
	p.before = p.game.Position()
	p.catchUp()
	if err != nil {
		// The address stays as it was typed, to be mended.
		p.frame.Fault(err)
		return
	}
	p.frame.Follow(p.entry())
}

// Leave stops whatever would change the game unseen.
func (p *Page) Leave() {
	p.pause()
	p.coach.cancelDeal()
	p.solveWanted, p.wonAt = false, time.Time{}
}

// Start begins another game in a new history entry, so Back returns to this one.
func (p *Page) Start(g game.Game) { p.start(g, unknown) }

func (p *Page) start(g game.Game, par int) {
	p.frame.Alert(nil)
	same := fragment(g) == p.Fragment()
	p.begin(g, p.recall(g, ""), par)
	if same {
		p.frame.Follow(p.entry())
	} else {
		p.frame.Push(p.entry())
	}
	p.frame.Announce(text.NewPuzzle.With(p.stage.Spoken(g.Position()), p.stage.Spoken(g.Goal)))
	dom.AfterDraw(func() { browser.Reveal("stage") })
	p.catchUp()
}

func (p *Page) begin(g game.Game, r record, par int) {
	p.pause()
	p.copier.Reset()
	before := p.game.Position()
	otherRules := g.Rules.Name() != p.game.Rules.Name()
	if otherRules || len(before) != len(g.Start) {
		before = g.Position()
	}
	p.coach.begin(otherRules)
	p.round = round{game: g, before: before, par: par, record: r, copier: parts.Copier{ID: "copy-by-hand"}}
	p.beat++
	p.reviewing = g.Won()
	p.transport = len(g.Line()) > 0 && (p.marks.Replayed || p.secondTry()) || p.canRedo() && p.marks.Helped
	p.followLine()
	p.stage.Begin()
	p.setup.follow(otherRules)
	p.findPar()
	p.save()
}

// Game returns the game in play.
func (p *Page) Game() game.Game { return p.game }

// Fragment returns the link to the game in play.
func (p *Page) Fragment() string { return fragment(p.game) }

func fragment(g game.Game) string {
	address, _ := link.ToGame(g)
	return address.String()
}

// Announce has a screen reader say something.
func (p *Page) Announce(words string) { p.frame.Announce(words) }

// Motion returns the position that the present one came from, and a name for
// the change that differs from the last one's.
func (p *Page) Motion() (before, beat string) { return p.before, [...]string{"even", "odd"}[p.beat%2] }

// Render draws the game, with its cards beside or below it.
func (p *Page) Render() dom.Node {
	// The line grows with each move, so it is drawn last and no other handler changes its place.
	cards := dom.Group{p.shareCard(), p.dailyCard(), p.stage.Cards(), p.setup.render()}
	return dom.El("div.play",
		dom.El("div.stage",
			dom.El("h1.unseen").Text(text.PuzzleName(p.game.Rules.Name())),
			p.scoreboard(),
			dom.El("div.arena", p.stage.Position(), p.confetti()).Class("celebrating", p.celebrating()),
			p.coachLine(),
			p.stage.Moves(),
			p.tools(),
			p.transportBar(),
			p.dealer(),
		).ID("stage").Int("tabindex", -1),
		dom.El("div.cards", p.lineCard(), cards),
	)
}
