package attempt_test

import (
	"strings"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
)

const (
	fourAway = "#/board?start=58764123" // ABBB and BABB solve it
	twoSteps = "#/relabel?start=11122&goal=22223"
	far2x6   = "#/board?puzzle=2x6&start=a392451b87c6"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A device is what a browser's tabs share.
type device struct {
	failer
	storage store.Backend
	now     time.Time
	seed    uint64
}

func newDevice(t failer) *device {
	return &device{failer: t, storage: store.Memory(), now: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)}
}

// A tab carries out effects as the page does, on a real store.
type tab struct {
	*device
	attempt.State
	store   *store.Store
	history []attempt.Entry
	at      int
	fault   error
	saved   []attempt.Saved // by the last event
}

func (d *device) open(fragment string) *tab {
	t := &tab{device: d, store: store.Open(d.storage), history: []attempt.Entry{{Fragment: fragment}}}
	if fragment == "" {
		t.history[0] = attempt.Home(t.store)
	}
	return t.route()
}

func (t *tab) route() *tab {
	address, _ := link.Read(t.history[t.at].Fragment)
	return t.send(attempt.Opened{Address: address, Note: t.history[t.at].Note})
}

func (t *tab) send(events ...attempt.Event) *tab {
	for _, e := range events {
		t.seed++
		t.now = t.now.Add(time.Second)
		var effects []attempt.Effect
		t.State, effects = attempt.Step(t.State, e, attempt.World{Now: t.now, Seed: t.seed, Archive: t.store})
		t.fault, t.saved = nil, nil
		for _, effect := range effects {
			switch e := effect.(type) {
			case attempt.Save:
				t.store.Save(e.Saved)
				t.saved = append(t.saved, e.Saved)
			case attempt.Locate:
				if e.Push {
					t.push(e.Entry)
				}
				t.history[t.at] = e.Entry
			case attempt.Refuse:
				t.fault = e.Err
			}
		}
	}
	return t
}

func (t *tab) push(e attempt.Entry) {
	t.history = append(t.history[:t.at+1], e)
	t.at++
}

func (t *tab) visit(fragment string) *tab {
	t.push(attempt.Entry{Fragment: fragment})
	return t.route()
}

// resume does what a row of My results does.
func (t *tab) resume(saved attempt.Saved) *tab {
	t.push(attempt.Entry{Fragment: saved.Puzzle, Note: saved.Note()})
	return t.route()
}

func (t *tab) reload() *tab {
	t.State, t.store = attempt.State{}, store.Open(t.storage)
	return t.route()
}

func (t *tab) travel(by int) *tab {
	t.at = max(0, min(t.at+by, len(t.history)-1))
	return t.route()
}

func (t *tab) play(word string) *tab {
	for _, move := range t.Game.Rules.Kind().Line(word) {
		t.send(attempt.Moved{Move: move})
	}
	return t
}

// win plays a shortest line by hand.
func (t *tab) win() *tab {
	line, _ := t.Shortest(t.Game.Position(), t.Game.Goal)
	return t.play(t.Game.Rules.Kind().Word(line))
}

func (t *tab) undo() *tab { return t.send(attempt.Sought{Step: t.Game.Step() - 1}) }

func (t *tab) watchToTheEnd() *tab {
	for t.Playing {
		t.send(attempt.Ticked{})
	}
	return t
}

func (t *tab) word() string     { return t.Game.Word() }
func (t *tab) fragment() string { return t.history[t.at].Fragment }
func (t *tab) streak() int      { return t.store.Days(func() {}).Streak(game.DateOf(t.now)) }

func (t *tab) stored(id string) attempt.Saved {
	saved, _ := t.store.Attempt(id)
	return saved
}

// shown is all that a page draws of an attempt.
type shown struct {
	id, position, line, authors, hinted string
	made, tried, par, stars, distance   int
	challenge                           int
	result                              attempt.Outcome
	helped, playback, graded, late      bool
	daily                               game.Date
}

func (t *tab) shown() shown {
	var authors strings.Builder
	for move := range t.Game.Line() {
		authors.WriteByte(byte(t.AuthorOf(move)))
	}
	distance, hinted := t.Advice()
	return shown{
		id: t.ID, position: t.Game.Position(), line: t.word(), authors: authors.String(), hinted: hinted,
		made: t.Made(), tried: t.Tried, par: t.ShownPar(), stars: t.Stars(), distance: distance, challenge: t.Challenge,
		result: t.Result(), helped: t.Helped, playback: t.Playback(), graded: t.Graded(), late: t.Late, daily: t.Daily,
	}
}

func same[T comparable](t failer, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (t *tab) survivesReload() *tab {
	t.Helper()
	before := t.shown()
	same(t, "after a reload", t.reload().shown(), before)
	return t
}
