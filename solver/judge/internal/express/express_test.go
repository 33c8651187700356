package express

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/board"
)

func TestEveryWordMatchesTheBoardPackage(t *testing.T) {
	p := board.Classic()
	general := p.Table()
	random := rand.New(rand.NewPCG(1, 1))
	var text, want []byte
	for distance, count := range general.Counts() {
		for i := range count {
			word, _ := general.AppendWord(nil, p.Solved(), general.At(distance, i))
			start := general.At(17, random.IntN(general.Counts()[17]))
			goal, _ := p.Apply(start, string(word))
			end := []string{"\n", "\r\n"}[random.IntN(2)]
			text = fmt.Append(text, p.Clockwise(start), end, p.Clockwise(goal), end)
			want = append(append(want, word...), '\n')
		}
	}
	got, rest, cases := New().AppendAnswers([]byte("kept"), append(text, "123"...))
	if string(got) != "kept"+string(want) || string(rest) != "123" || cases != boards {
		t.Errorf("got %d cases in %d bytes, leaving %.20q; want %d bytes", cases, len(got), rest, len(want))
	}
}

func isBoard(spelled string) bool {
	return string(slices.Sorted(slices.Values([]byte(spelled)))) == "12345678"
}

// checkFirstCase fails unless text's first case is taken exactly when it is plain.
func checkFirstCase(t *testing.T, table *Table, text string) {
	t.Helper()
	plain := slices.ContainsFunc([]string{"\n", "\r\n"}, func(end string) bool {
		lines := strings.SplitN(text, end, 3)
		return len(lines) == 3 && isBoard(lines[0]) && isBoard(lines[1])
	})
	answers, rest, cases := table.AppendAnswers(nil, []byte(text))
	if plain != (cases > 0) || strings.Count(string(answers), "\n") != cases || !plain && string(rest) != text {
		t.Fatalf("%q: got %q, leaving %q", text, answers, rest)
	}
}

func TestEveryDamagedByteStopsIt(t *testing.T) {
	table := New()
	for _, text := range []string{"41236785\n17245368\n", "12345678\r\n12345678\r\n"} {
		for at := range len(text) {
			checkFirstCase(t, table, text[:at])
			for c := range 256 {
				damaged := []byte(text)
				damaged[at] = byte(c)
				checkFirstCase(t, table, string(damaged))
			}
		}
	}
}

func FuzzAppendAnswers(f *testing.F) {
	table := New()
	f.Add("41236785\n17245368\n")
	f.Add("11345678\r\n11345678\r\n")
	f.Fuzz(func(t *testing.T, text string) { checkFirstCase(t, table, text) })
}
