package editor

import (
	"math/rand/v2"
	"testing"

	"magicboard/solver/board"
	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

const classicName = "2x4-12348765-A87651234-B41235876-C17248635"

func classic() Draft { return Draft{Design: Of(board.Classic())} }

func name(d Draft) string {
	p, err := d.Puzzle()
	if err != nil {
		return "fault"
	}
	return p.Name()
}

func TestChanges(t *testing.T) {
	small, _ := board.Lookup("2x3")
	wide, _ := board.Lookup("2x6")
	for what, c := range map[string]struct {
		got  Draft
		want string
	}{
		"a narrower board keeps its moves":     {classic().SetCols(3), "2x3-123654-A654123-B312465-C152643"},
		"a larger board keeps its moves":       {classic().StartFrom(small).SetRows(3), "3x3-123654789-A654123789-B312465789-C613524789"},
		"the width gives way":                  {classic().SetRows(3), "3x3-123654789-A654123789-B312465789-C152643789"},
		"one tile is too few":                  {classic().SetRows(1).SetCols(1), "2x1-12-A21-B12-C12"},
		"the same tiles on another grid":       {classic().SetRows(1).SetCols(8), "1x8" + classicName[3:]},
		"there and back loses nothing":         {classic().SetCols(2).SetRows(1).SetRows(2).SetCols(4), classicName},
		"a run of sizes is undone as one":      {classic().SetCols(2).SetRows(3).Undo(), classicName},
		"typing is undone as one":              {classic().TypeBoard(0, "8").TypeBoard(0, "").Undo(), classicName},
		"a removed move comes back":            {classic().RemoveMove(1).Undo(), classicName},
		"a replaced design comes back":         {classic().StartFrom(small).Undo(), classicName},
		"a wide board cannot be edited":        {classic().SetCols(2).StartFrom(wide), classicName},
		"an untouched editor follows the game": {classic().Opened(small), "2x3-123654-A654123-B312465-C613524"},
		"a design under way does not":          {classic().RemoveMove(0).Opened(small), "2x4-12348765-B41235876-C17248635"},
		"the last move stays":                  {classic().RemoveMove(0).RemoveMove(0).RemoveMove(0), "2x4-12348765-C17248635"},
		"a new move takes the free letter":     {classic().TypeLetter(0, " d").AddMove(), "2x4-12348765-A12348765-B41235876-C17248635-D87651234"},
		"swaps are undone one at a time":       {classic().SetBoard(2, "57248631").SetBoard(2, "75248631").Undo(), "2x4-12348765-A87651234-B41235876-C57248631"},
		"a letter used twice is a fault":       {classic().TypeLetter(0, "b"), "fault"},
		"a board half typed is a fault":        {classic().TypeBoard(1, "4 1 2"), "fault"},
		"a board may be typed in full width":   {classic().TypeBoard(SolvedBoard, "１２３４，８７６５"), classicName},
	} {
		if got := name(c.got); got != c.want {
			t.Errorf("%s: got %s, want %s", what, got, c.want)
		}
	}
}

func TestWhatIsHalfTypedSurvivesAResizeAndAReload(t *testing.T) {
	d, ok := Restore(classic().TypeBoard(1, "4 1 2").SetCols(3).Saved())
	if !ok || d.Cols != 3 || d.Moves[1].After != "4 1 2" || name(d.Undo().Undo()) != classicName {
		t.Errorf("got %+v, %v", d, ok)
	}
}

func TestTheCommandNamesAFormatThatTakesTheBoard(t *testing.T) {
	for _, start := range StartingPoints {
		p, _ := board.Lookup(start)
		for _, chosen := range append(judge.Formats(), "") {
			format := Packing{Format: chosen}.For(p).Format
			if _, err := format.On(p.Name()); err != nil || format == "" {
				t.Errorf("%s on %s became %q: %v", chosen, start, format, err)
			}
		}
	}
	const want = "magicboard pack --format toy --puzzle classic --to hydro --out magicboard.zip"
	if got := (Packing{Format: judge.Toy, Target: Hydro}).For(board.Classic()).Command(board.Classic()); got != want {
		t.Errorf("got %s", got)
	}
}

// act makes one action, as a user might.
func act(d Draft, random *rand.Rand) Draft {
	move := random.IntN(len(d.Moves))
	switch random.IntN(9) {
	case 0:
		return d.SetRows(1 + random.IntN(9))
	case 1:
		return d.SetCols(1 + random.IntN(9))
	case 2:
		return d.AddMove()
	case 3:
		return d.RemoveMove(move)
	case 4:
		return d.TypeBoard(move-1, numbered(d.Rows, d.Cols, true)[random.IntN(2):])
	case 5:
		return d.Undo()
	}
	tiles := []byte(numbered(d.Rows, d.Cols, false))
	random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
	return d.SetBoard(move-random.IntN(2), string(tiles))
}

func TestAnyRunOfActionsCanBeSavedAndUndone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		d := classic()
		for range mostUndos {
			before, saved := d, d.Saved()
			d = act(d, random)
			if before.Saved() != saved {
				t.Fatalf("%s was changed in place", saved)
			}
			if back, ok := Restore(d.Saved()); !ok || back.Saved() != d.Saved() {
				t.Fatalf("%s came back as %s", d.Saved(), back.Saved())
			}
			if name(d) != "fault" && name(d.AddMove().SetRows(1+random.IntN(9))) == "fault" && d.Last != resizing {
				t.Fatalf("resizing broke %s", d.Saved())
			}
		}
		for range mostUndos {
			d = d.Undo()
		}
		if name(d) != classicName {
			t.Fatalf("undoing everything left %s", d.Saved())
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(classic().SetCols(3).Saved())
	f.Add(`{"Rows":-1,"Cols":-2,"Moves":[{}]}`)
	f.Add(`{"Rows":1,"Cols":2,"Moves":[{}],"Last":{"Kind":"size"}}`)
	f.Add(`{"Rows":1,"Cols":2,"Moves":[{}],"Earlier":[{}]}`)
	f.Fuzz(func(t *testing.T, saved string) {
		d, ok := Restore(saved)
		for random, i := rand.New(rand.NewPCG(1, 2)), 0; ok && i < 30; i++ {
			d = act(d, random)
			if !d.wellFormed() {
				t.Fatalf("led to %s", d.Saved())
			}
		}
	})
}

func TestOnlyAnICPCPackageStatesALicenceAndItsOwner(t *testing.T) {
	p, _ := board.Lookup("2x3")
	for _, c := range []struct {
		packing  Packing
		want     wire.Pack
		complete bool
	}{
		{Packing{}, wire.Pack{Format: "sicily@2x3", Target: ICPC}, true},
		{Packing{License: "cc by", Owner: " "}, wire.Pack{Format: "sicily@2x3", Target: ICPC, License: "cc by"}, false},
		{Packing{License: "cc by", Owner: " 王 "}, wire.Pack{Format: "sicily@2x3", Target: ICPC, License: "cc by", Owner: "王"}, true},
		{Packing{License: publicDomain, Owner: "王"}, wire.Pack{Format: "sicily@2x3", Target: ICPC, License: publicDomain}, true},
		{Packing{Format: judge.Toy, Target: Hydro, License: "cc by", Owner: "王"}, wire.Pack{Format: "toy@2x3", Target: Hydro}, true},
	} {
		if got, complete := c.packing.Request(p); got != c.want || complete != c.complete {
			t.Errorf("%+v: got %+v, %t", c.packing, got, complete)
		}
	}
}
