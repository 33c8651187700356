package text

import (
	"strings"
	"testing"

	"magicboard/app/internal/link"
	"magicboard/solver/board"
)

func TestDamagedLinksNameTheirFault(t *testing.T) {
	for fragment, want := range map[string]string{
		"#/bored":                                            "“bored”, and there is no such page",
		"#/board?start=1234876":                              "“start” cannot be read. The board needs 8 tiles, not 7.",
		"#/board?goal=12344765":                              "“goal” cannot be read. Tile 4 appears twice and 8 is missing.",
		"#/board?start=12349765":                             "Place 5 holds 9, but tiles are 1 to 8.",
		"#/board?start=12z48765":                             "“z” at place 3 is not a tile.",
		"#/board?puzzle=2x9":                                 "No board is called “2x9”.",
		"#/board?puzzle=4x4-1":                               "A custom board has 2 to 9 tiles.",
		"#/board?puzzle=1x2-12":                              "1 to 8 moves, not 0.",
		"#/board?puzzle=1x2-12-A21-A12":                      "Move 2 is named “A”",
		"#/board?moves=ABD":                                  "Move 3 is “D”, which this puzzle does not have.",
		"#/board?moves=AB&step=3":                            "“3” is not a number from 0 to 2.",
		"#/relabel?start=111":                                "has no “goal”",
		"#/relabel?start=117&goal=111":                       "“7” at place 3 is not a digit from 1 to 6.",
		"#/relabel?start=11&goal=1":                          "The goal has 1 digit and the start has 2.",
		"#/relabel?moves=r1to2-p7to1":                        "Move 2 changes place 7, but there are only 6.",
		"#/relabel?moves=r1to9":                              "Move 1 is “r1to9”",
		"#/board?x=" + strings.Repeat("a", 4e4):              "40,009 bytes long; the limit is 32,768.",
		"#/relabel?goal=1&start=" + strings.Repeat("1", 201): "201 digits; a puzzle to play has at most 200.",
	} {
		_, err := link.ReadGame(fragment)
		if err == nil {
			t.Errorf("%.40s: no fault", fragment)
			continue
		}
		using(t, English)
		english := Fault(err)
		if !strings.Contains(english, want) {
			t.Errorf("%.40s: got %q, want %q in it", fragment, english, want)
		}
		using(t, Simplified)
		if got := Fault(err); got == english || strings.Contains(got, "{") {
			t.Errorf("%.40s: in Chinese, got %q", fragment, got)
		}
	}
}

func TestEveryBoardErrorIsWorded(t *testing.T) {
	using(t, Traditional)
	for kind := board.BadCharacter; kind <= board.ParRange; kind++ {
		if err := (&board.Error{Kind: kind}); Fault(err) == err.Error() {
			t.Errorf("kind %d is left in English", kind)
		}
	}
}
