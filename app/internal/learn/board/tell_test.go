package board

import (
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/text"
	"magicboard/solver/board"
)

func told(p game.Puzzle, word string) (lines []string) {
	for _, part := range (Tutor{}).Tell(p, strings.Split(word, "")) {
		lines = append(lines, part.Spelled+": "+part.Words)
	}
	return lines
}

func TestALineIsToldInTurnsAndPartners(t *testing.T) {
	for _, c := range []struct {
		start, word string
		want        []string
	}{
		{play(solved, "CCCBBB"), "BC", []string{"B C: Pairs 2 with 7, and 3 with 6."}},
		{"31842567", "CA", []string{"C: Pairs 1 with 8.", "A: Changes only the grip."}},
		{solved, "CCCAA", []string{"CCC: Parts 2 from 7, and 3 from 6.", "AA: Changes only the grip."}},
		{solved, "CC", []string{"CC: Swaps two columns, upside down."}},
		{"12346785", "CC", []string{"CC: Puts 1 and 8 side by side."}},
		{play(solved, "AB"), "ABBB", []string{"ABBB: Brings 1 to the top left."}},
		{solved, "", nil},
	} {
		if got := told(toSolved(c.start), c.word); !slices.Equal(got, c.want) {
			t.Errorf("%s from %s is told as %q, want %q", c.word, c.start, got, c.want)
		}
	}
}

func TestPartnersAreThoseOfTheGoalOnEveryBuiltInBoard(t *testing.T) {
	wide, _ := boardgame.Named("2x6")
	p := wide.Home()
	p.Start = after(p, "CCC")
	if got, want := told(p, "C"), []string{"C: Pairs 3 with 10, and 4 with 9."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	custom, _ := boardgame.Named("2x2-1234-A2143-C3142")
	if told(custom.Home(), "AC") != nil || (Tutor{}).WhyWasted(custom.Home(), "A", []string{"C"}) != "" {
		t.Error("a custom board is told as if its letters were the usual ones")
	}
}

// someBoards returns every twentieth board at each distance.
func someBoards() (boards []string) {
	table := board.Classic().Table()
	for distance, count := range table.Counts() {
		for i := 0; i < count && distance > 0; i += 20 {
			boards = append(boards, table.At(distance, i).String())
		}
	}
	return boards
}

func TestWhatIsSaidOfAWastedMoveIsTrue(t *testing.T) {
	for _, start := range someBoards() {
		p := toSolved(start)
		best := coach.Solve(p, start)
		isBest := func(word string) bool { return len(word)+len(coach.Solve(p, play(start, word))) == len(best) }
		for _, move := range []string{"A", "B", "C"} {
			if isBest(move) {
				continue
			}
			said := Tutor{}.WhyWasted(p, move, best)
			claims := map[string]bool{
				text.WhyAFirst.String():     isBest("AC"),
				text.WhyCWasNext.With(move): isBest("C"),
				text.WhyNoA.String():        isBest("B"),
				text.WhyNoB.String():        isBest("A"),
				text.EarlyOnlyGrip.String(): pairedColumns(start) == 4,
			}
			if holds, isClaim := claims[said]; said == "" || isClaim && !holds {
				t.Fatalf("of %s at %s, where %v is best, it says %q", move, start, best, said)
			}
		}
	}
}

func TestTheLineThatIsShownIsAShortestOne(t *testing.T) {
	for _, start := range someBoards() {
		p := toSolved(start)
		word := strings.Join(Tutor{}.Line(p), "")
		if play(start, word) != solved || len(word) != len(shortestWord(p)) {
			t.Fatalf("%s is shown for %s, which %s solves", word, start, shortestWord(p))
		}
	}
}

func TestGradesFollowTurnsAndPartnersAndNotPar(t *testing.T) {
	for word, want := range map[string]int{
		"ABBB":    0, // only the grip
		"CCC":     1, // C pairs two columns
		"BCCCB":   1, // the same turn, at par 7
		"CC":      2, // no column is paired by it
		"CCCBCCC": 3, // two turns, each of which pairs a column
		"C":       2, // the turn that pairs goes the long way round
	} {
		p := toSolved(play(solved, word))
		if got := (Tutor{}).Grade(p); got != want {
			t.Errorf("after %s the grade is %d, want %d: %q", word, got, want, told(p, strings.Join(Tutor{}.Line(p), "")))
		}
	}
}

func TestAnyGoalIsRenamedToTheSolvedBoard(t *testing.T) {
	p := game.Puzzle{Rules: boardgame.Classic(), Start: "41235876", Goal: "17248635"}
	standard, ok := Tutor{}.Standard(p)
	if !ok || standard.Goal != solved || shortestWord(standard) != shortestWord(p) {
		t.Errorf("%+v becomes %+v", p, standard)
	}
}
