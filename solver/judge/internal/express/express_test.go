package express

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"magicboard/solver/board"
)

func text(spelled string) uint64 { return binary.LittleEndian.Uint64([]byte(spelled)) }

func TestEveryWordMatchesTheBoardPackage(t *testing.T) {
	p := board.Classic()
	table, general := New(), p.Table()
	random := rand.New(rand.NewPCG(1, 1))
	for distance, count := range general.Counts() {
		for i := range count {
			want, _ := general.AppendWord(nil, p.Solved(), general.At(distance, i))
			start := general.At(17, random.IntN(general.Counts()[17]))
			goal, _ := p.Apply(start, string(want))
			got, ok := table.AppendWord([]byte("x"), text(p.Clockwise(start).String()), text(p.Clockwise(goal).String()))
			if !ok || string(got) != "x"+string(want) {
				t.Fatalf("%v to %v: got %q, %v; want %q", start, goal, got, ok, want)
			}
		}
	}
}

func isBoard(spelled []byte) bool { return string(slices.Sorted(slices.Values(spelled))) == "12345678" }

func TestEveryDamagedByteIsRefused(t *testing.T) {
	table := New()
	for at := range 2 * tiles {
		for c := range 256 {
			both := []byte("4123678517245368")
			both[at] = byte(c)
			word, ok := table.AppendWord(nil, text(string(both)), text(string(both[tiles:])))
			if ok != (isBoard(both[:tiles]) && isBoard(both[tiles:])) || !ok && len(word) > 0 {
				t.Fatalf("%q: got %q, %v", both, word, ok)
			}
		}
	}
}

func FuzzAppendWord(f *testing.F) {
	table := New()
	f.Add(text("41236785"), text("17245368"))
	f.Add(text("11345678"), text("11345678"))
	f.Fuzz(func(t *testing.T, start, goal uint64) {
		both := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, start), goal)
		if _, ok := table.AppendWord(nil, start, goal); ok != (isBoard(both[:tiles]) && isBoard(both[tiles:])) {
			t.Errorf("%q: got %v", both, ok)
		}
	})
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New()
	}
}
