package store

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"magicboard/app/internal/game"
	"magicboard/app/internal/play/attempt"
)

// TestMain seeds the property tests, unless the command line does.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// limited is a Backend that can be full, and counts its use.
type limited struct {
	memory
	full            bool // it takes no write that adds to it
	quota           int  // if it is not 0, the most characters that it holds
	calls, searches int
}

func newLimited() *limited { return &limited{memory: memory{}} }

func (l *limited) Get(key string) (string, bool) {
	l.calls++
	return l.memory.Get(key)
}

func (l *limited) Set(key, value string) error {
	l.calls++
	growth := len(key) + len(value)
	if before, ok := l.memory[key]; ok {
		growth = len(value) - len(before)
	}
	if growth > 0 && (l.full || l.quota > 0 && l.size()+growth > l.quota) {
		return errors.New("full")
	}
	return l.memory.Set(key, value)
}

func (l *limited) size() (characters int) {
	for key, value := range l.memory {
		characters += len(key) + len(value)
	}
	return characters
}

func (l *limited) KeysFrom(prefix string) []string {
	l.searches++
	return l.memory.KeysFrom(prefix)
}

func (l *limited) Find(prefix, mention string) map[string]string {
	l.searches++
	return l.memory.Find(prefix, mention)
}

var (
	noon  = time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)
	today = game.DateOf(noon)
)

func minutes(n int) time.Time { return noon.Add(time.Duration(n) * time.Minute) }

const (
	aBoard   = "#/board?start=58764123" // ABBB
	parOne   = "#/board?start=87651234" // A
	aRelabel = "#/relabel?start=11122&goal=22223"
)

// playing returns an attempt at aBoard that has had a revision for each move.
func playing(id, moves string, at time.Time) attempt.Saved {
	facts := attempt.Facts{ID: id, Revision: len(moves), Time: at, Origin: attempt.FromScramble, Tried: len(moves)}
	return attempt.Saved{Facts: facts, Puzzle: aBoard, Moves: moves, Step: len(moves)}
}

func won(id string, at time.Time) attempt.Saved {
	a := playing(id, "ABBB", at)
	a.Outcome, a.Par, a.Level = attempt.Own, 4, "easy"
	return a
}

func wonDaily(id string, date game.Date, at time.Time) attempt.Saved {
	a := won(id, at)
	a.Origin, a.Daily = attempt.FromDaily, date
	return a
}

func onRelabel(id string, at time.Time) attempt.Saved {
	a := playing(id, "", at)
	a.Puzzle, a.Moves, a.Step, a.Tried, a.Revision = aRelabel, "r1to2", 1, 1, 1
	return a
}

// history returns storage with count results of today's format and as many converted ones, one in ten a daily.
func history(count int) *limited {
	l := newLimited()
	s := Open(l)
	for i := range count {
		at, daily := minutes(-2*i), ""
		a := won("r"+strconv.Itoa(i), at)
		if i%10 == 0 {
			a.Daily, daily = today-game.Date(i/5), `,"daily":"`+(today-game.Date(i/5+1)).String()+`"`
		}
		s.Save(a)
		putV1Result(l, parOne, at.Add(-time.Minute), `"level":"easy","par":1,"moves":1`+daily)
	}
	Open(l)
	return l
}

func putV1Result(b Backend, puzzle string, at time.Time, fields string) {
	_ = b.Set(v1ResultKeys+millis(at)+":"+puzzle, `{"version":1,"puzzle":"`+puzzle+`","time":"`+at.Format(timeLayout)+`",`+fields+`}`)
}

// putV1Game writes as a tab of version 1 does.
func putV1Game(b Backend, puzzle, moves string, at time.Time, marks string) {
	link := puzzle
	if moves != "" {
		link += "&moves=" + moves
	}
	_ = b.Set(v1GameKeys+puzzle, `{"version":1,"puzzle":"`+puzzle+`","link":"`+link+`","time":"`+at.Format(timeLayout)+`",`+marks+`}`)
	_ = b.Set(v1LatestKey, `{"version":1,"puzzles":["`+puzzle+`"]}`)
}

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func same[T any](t failer, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// found returns the zero attempt for none.
func found(a attempt.Saved, ok bool) attempt.Saved {
	if ok != (a.ID != "") {
		panic("an attempt and whether it was found disagree")
	}
	return a
}

func ids(all []attempt.Saved) string {
	var names []string
	for _, a := range all {
		names = append(names, a.ID)
	}
	return strings.Join(names, " ")
}

func attempts(s *Store) []attempt.Saved { return copies(s.Contents(noPause).Attempts) }

func golden(t failer, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func goldenStorage(t failer, version string) *limited {
	l := newLimited()
	for line := range strings.Lines(golden(t, version+"/storage.txt")) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "\t")
		l.memory[key] = value
	}
	return l
}

func readFile(t failer, data string) *File {
	t.Helper()
	f, err := ReadFile([]byte(data), noPause)
	if err != nil {
		t.Fatalf("%+v", *err.(*Error))
	}
	return f
}

func importText(t failer, s *Store, data string) Merged {
	t.Helper()
	return s.Import(readFile(t, data), noPause)
}

func exportOf(all ...attempt.Saved) string {
	s := Open(Memory())
	for _, a := range all {
		s.Save(a)
	}
	return string(s.Export(noPause))
}

// attemptsIn returns what a file gives an empty store.
func attemptsIn(t failer, file string) []attempt.Saved {
	t.Helper()
	s := Open(Memory())
	importText(t, s, file)
	return attempts(s)
}
