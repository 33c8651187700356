package design

import (
	"math/rand/v2"
	"testing"

	"magicboard/solver/board"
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
		"a narrower board keeps its moves":   {classic().SetCols(3), "2x3-123654-A654123-B312465-C152643"},
		"a larger board keeps its moves":     {classic().StartFrom(small).SetRows(3), "3x3-123654789-A654123789-B312465789-C613524789"},
		"the width gives way":                {classic().SetRows(3), "3x3-123654789-A654123789-B312465789-C152643789"},
		"one tile is too few":                {classic().SetRows(1).SetCols(1), "2x1-12-A21-B12-C12"},
		"the same tiles on another grid":     {classic().SetRows(1).SetCols(8), "1x8" + classicName[3:]},
		"there and back loses nothing":       {classic().SetCols(2).SetRows(1).SetRows(2).SetCols(4), classicName},
		"a run of sizes is undone as one":    {classic().SetCols(2).SetRows(3).Undo(), classicName},
		"typing is undone as one":            {classic().TypeBoard(0, "8").TypeBoard(0, "").Undo(), classicName},
		"a removed move comes back":          {classic().RemoveMove(1).Undo(), classicName},
		"a replaced design comes back":       {classic().StartFrom(small).Undo(), classicName},
		"a wide board cannot be edited":      {classic().SetCols(2).StartFrom(wide), classicName},
		"the last move stays":                {classic().RemoveMove(0).RemoveMove(0).RemoveMove(0), "2x4-12348765-C17248635"},
		"a new move takes the free letter":   {classic().TypeLetter(0, " d").AddMove(), "2x4-12348765-A12348765-B41235876-C17248635-D87651234"},
		"two picks swap":                     {classic().Pick(Tile{2, 0}).Pick(Tile{2, 7}), "2x4-12348765-A87651234-B41235876-C57248631"},
		"picks on two boards swap nothing":   {classic().Pick(Tile{SolvedBoard, 0}).Pick(Tile{2, 7}), classicName},
		"a letter used twice is a fault":     {classic().TypeLetter(0, "b"), "fault"},
		"a board half typed is a fault":      {classic().TypeBoard(1, "4 1 2"), "fault"},
		"a board may be typed in full width": {classic().TypeBoard(SolvedBoard, "１２３４，８７６５"), classicName},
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
	return d.Pick(Tile{move - random.IntN(2), random.IntN(d.Rows * d.Cols)})
}

func TestAnyRunOfActionsCanBeSavedAndUndone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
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
			if d = act(d, random); !d.wellFormed() {
				t.Fatalf("led to %s", d.Saved())
			}
		}
	})
}
