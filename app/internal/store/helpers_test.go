package store

import (
	"errors"
	"flag"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestMain seeds the property tests, unless the command line does.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// memory is a Backend that several stores can share, as tabs do.
type memory struct {
	values map[string]string
	room   int // in bytes, or unlimited

	reads, writes, listings int
}

const unlimited = 1 << 30

func newMemory() *memory { return &memory{values: map[string]string{}, room: unlimited} }

func (m *memory) Get(key string) (string, bool) {
	m.reads++
	value, ok := m.values[key]
	return value, ok
}

func (m *memory) Set(key, value string) error {
	m.writes++
	growth := len(key) + len(value)
	if old, ok := m.values[key]; ok {
		growth = len(value) - len(old)
	}
	if m.room != unlimited && m.used()+growth > m.room {
		return errors.New("full")
	}
	m.values[key] = value
	return nil
}

func (m *memory) used() (bytes int) {
	for key, value := range m.values {
		bytes += len(key) + len(value)
	}
	return bytes
}

func (m *memory) Remove(key string) { delete(m.values, key) }

func (m *memory) Keys() []string {
	m.listings++
	return slices.Collect(maps.Keys(m.values))
}

var noon = time.Date(2026, 3, 10, 12, 0, 0, 0, time.UTC)

const (
	aBoard   = "#/board?start=58764123"
	aRelabel = "#/relabel?start=11122&goal=22223"
)

// numbered returns a different puzzle for each n below 6^6.
func numbered(n int) string {
	start := make([]byte, 6)
	for i := range start {
		start[i], n = '1'+byte(n%6), n/6
	}
	return "#/relabel?start=1" + string(start) + "&goal=2222222"
}

func playing(puzzle, moves string, at time.Time) Game {
	g := Game{Puzzle: puzzle, Link: puzzle, InProgress: true, Played: at}
	if moves != "" {
		g.Link += "&moves=" + moves
	}
	return g
}

func won(puzzle string, at time.Time) Result {
	return Result{Puzzle: puzzle, Rules: rulesOf(puzzle), Par: 2, Moves: 2, Finished: at}
}

func wonDaily(date string) Result {
	day, _ := time.Parse(time.DateOnly, date)
	r := won(aBoard, day)
	r.Daily = date
	return r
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

func golden(t failer, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func readFile(t failer, data string) *File {
	t.Helper()
	f, err := ReadFile([]byte(data), func() {})
	if err != nil {
		t.Fatalf("%+v", *err.(*Error))
	}
	return f
}
