package judge_test

import (
	"strconv"
	"strings"
	"testing"

	"magicboard/solver/board"
	"magicboard/solver/judge"

	"pgregory.net/rapid"
)

// orError returns the value, or the error's English.
func orError(value string, err error) string {
	if err != nil {
		return err.Error()
	}
	return value
}

func TestReadBoard(t *testing.T) {
	for _, test := range []struct {
		text  string
		tiles int
		want  string
	}{
		{"12348765", 8, "12348765"},
		{"\ufeff1 2 3 4\r\n8 7 6 5\r\n", 8, "12348765"},
		{"[[1, 2, 3, 4], [8, 7, 6, 5]]", 8, "12348765"},
		{"１２３４／８７６５", 8, "12348765"},
		{"12 34 87 65", 8, "12348765"},
		{"12345A9876", 10, "12345a9876"},
		{"12345 10 9876", 10, "12345a9876"},
		{"12 34 56 cb a9 87", 12, "123456cba987"},
		{"1 2 3 4 5 6 c 11 10 9 8 7", 12, "123456cba987"},
		{"1 2 3 4 5 6 7\n14 13 12 11 10 9 8", 14, "1234567edcba98"},
		{" \n", 8, "there is no data"},
		{"1234876", 8, "line 1, column 1: this board has 7 tiles, not 8"},
		{"1 2 3 4 5 10 9 8 7", 10, "line 1, column 1: this board has 9 tiles, not 10"},
		{"1 2 3 4 5 6 7 12", 8, `line 1, column 15: "12" is not a tile: tiles are 1 to 8`},
		{"12345b9876", 10, `line 1, column 6: "b" is not a tile: tiles are 1 to 10`},
		{"１２３４\n８７４５", 8, "line 2, column 3: tile 4 appears twice and 6 is missing"},
		{"1234a765", 8, `line 1, column 5: unexpected character "a"`},
		{"12\x1b[2J", 8, `line 1, column 3: unexpected character "\x1b"`},
	} {
		b, err := judge.ReadBoard(test.text, test.tiles)
		if got := orError(b.String(), err); got != test.want {
			t.Errorf("ReadBoard(%q, %d) = %s, want %s", test.text, test.tiles, got, test.want)
		}
	}
}

func TestReadBoardTakesEverySpelling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		all := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}
		tiles := rapid.Permutation(all[:rapid.IntRange(2, 14).Draw(t, "size")]).Draw(t, "tiles")
		want, _ := board.New(tiles...)
		numbers := ""
		for _, tile := range tiles {
			numbers += strconv.Itoa(tile) + rapid.SampledFrom([]string{" ", ", ", "\n", "\t", "；", "\u3000", "/"}).Draw(t, "gap")
		}
		for _, text := range []string{want.String(), strings.ToUpper(want.String()), numbers} {
			if got, err := judge.ReadBoard(text, len(tiles)); got != want {
				t.Fatalf("ReadBoard(%q) = %v, %v", text, got, err)
			}
		}
	})
}

func TestReadDigits(t *testing.T) {
	for text, want := range map[string]string{
		"11122":      "11122",
		" １，2 [6]\n": "126",
		"":           "there is no data",
		"１２７４":       `line 1, column 3: "７" is not allowed: digits are 1 to 6`,
	} {
		if got := orError(judge.ReadDigits(text)); got != want {
			t.Errorf("ReadDigits(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestReadWord(t *testing.T) {
	for text, want := range map[string]string{
		"":          "",
		"a, b\nＣ c": "ABCC",
		"ABD":       `line 1, column 3: "D" is not a move: moves are A, B and C`,
	} {
		if got := orError(judge.ReadWord(text, board.Classic())); got != want {
			t.Errorf("ReadWord(%q) = %s, want %s", text, got, want)
		}
	}
}

func FuzzFields(f *testing.F) {
	f.Add("1 2 3 4\n8 7 6 5", uint8(8))
	f.Add("１２３４５ 10 9876\x1a", uint8(10))
	f.Add("\xff\xfea\x00b\x00", uint8(0))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		if b, err := judge.ReadBoard(text, int(size)); err != nil {
			checkMessage(t, err)
		} else if b.Len() != int(size) {
			t.Errorf("board %v does not have %d tiles", b, size)
		}
		if digits, err := judge.ReadDigits(text); err != nil {
			checkMessage(t, err)
		} else if digits == "" || strings.Trim(digits, "123456") != "" {
			t.Errorf("digits %q", digits)
		}
		if word, err := judge.ReadWord(text, board.Classic()); err != nil {
			checkMessage(t, err)
		} else if strings.Trim(word, "ABC") != "" {
			t.Errorf("word %q", word)
		}
	})
}

// checkMessage fails unless err is typed, short and safe to print.
func checkMessage(t *testing.T, err error) {
	t.Helper()
	if _, ok := err.(*judge.Error); !ok {
		t.Errorf("%T is not a *judge.Error", err)
	}
	message := err.Error()
	if len(message) > 1000 || strings.ContainsFunc(message, func(r rune) bool { return !strconv.IsPrint(r) }) {
		t.Errorf("unprintable message %q", message)
	}
}
