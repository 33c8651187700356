package relabel

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func checkParsFrom(t *testing.T, start string) {
	for goal, want := range plainPars(start) {
		if got := solvedPar(t, start, goal); got != want {
			t.Fatalf("%s to %s: par %d, want %d", start, goal, got, want)
		}
	}
}

func TestEveryPairOfUpToThreeDigits(t *testing.T) {
	for _, ones := range []string{"", "1", "11", "111"} {
		for start := range plainPars(ones) {
			checkParsFrom(t, start)
		}
	}
}

// Renaming digits or reordering places changes no par, so a start matters only
// by how often its digits repeat. These are all the ways, each with every goal.
func TestEveryShapeOfUpToSixDigits(t *testing.T) {
	for _, start := range strings.Fields(`
		3333 5155 2626 1431 6352
		22222 66616 35353 41442 12321 56534 62413
		444444 111211 663636 525551 343434 126121 554653 231231 616251 413542 324156`) {
		checkParsFrom(t, start)
	}
}

// anyPuzzle makes a goal by mapping the start and then spoiling some places.
// In unrelated strings, long runs of relabels would seldom pay.
func anyPuzzle(t *rapid.T) (start, goal string) {
	digit := rapid.ByteRange('1', '6')
	images := rapid.OneOf(rapid.Permutation([]byte(allDigits)), rapid.SliceOfN(digit, Digits, Digits)).Draw(t, "images")
	for i, image := range images {
		count := rapid.IntRange(0, 12).Draw(t, "count")
		start += strings.Repeat(allDigits[i:i+1], count)
		goal += strings.Repeat(string(image), count)
	}
	for range rapid.IntRange(0, 12).Draw(t, "spoiled") {
		start += string(digit.Draw(t, "from"))
		goal += string(digit.Draw(t, "to"))
	}
	return start, goal
}

func TestScriptsAreRelabelsThenEdits(t *testing.T) {
	everyMap := newScan()
	rapid.Check(t, func(t *rapid.T) {
		start, goal := anyPuzzle(t)
		par := solvedPar(t, start, goal)
		if want := everyMap.par(start, goal); par != want {
			t.Fatalf("%s to %s: par %d, want %d", start, goal, par, want)
		}
		script, _ := Solve(start, goal)
		if !slices.IsSortedFunc(script, func(a, b Step) int { return a.Place - b.Place }) {
			t.Fatalf("%v is out of order", script)
		}
		// Hints rely on each step leaving a puzzle that is one easier.
		for i, step := range script {
			start = replay(t, start, []Step{step})
			if solvedPar(t, start, goal) != par-i-1 {
				t.Fatalf("step %d of %v does not lower the par", i+1, script)
			}
		}
	})
}

func TestBestAgainstAScanOfAllMaps(t *testing.T) {
	everyMap, random := newScan(), rand.New(rand.NewPCG(1, 0))
	relabels := map[int]bool{}
	for range 4000 {
		start, order := randomDigits(random, 1+random.IntN(110)), random.Perm(Digits)
		order[random.IntN(Digits)] = order[random.IntN(Digits)] // often, leave a spare digit
		goal, noise := []byte(randomDigits(random, len(start))), random.Float64()*1.2-0.1
		for i := range goal {
			if random.Float64() > noise {
				goal[i] = allDigits[order[start[i]-'1']]
			}
		}
		pairs, err := Count([]byte(start), goal)
		if err != nil {
			t.Fatal(err)
		}
		best, par := pairs.Best()
		want := everyMap.par(start, string(goal))
		if par != want || best.Cost() < 0 || best.Cost()+pairs.Edits(best) != want || solvedPar(t, start, string(goal)) != want {
			t.Fatalf("%s to %s: par %d by %v, want %d", start, goal, par, best, want)
		}
		relabels[best.Cost()] = true
	}
	if len(relabels) != 8 {
		t.Errorf("the best maps had the costs %v, want all of 0 to 7", relabels)
	}
}

func TestEveryShuffleAgainstAScanOfAllMaps(t *testing.T) {
	everyMap := newScan()
	for m := range Maps() {
		if m.Cost() < 0 {
			start, goal := strings.Repeat(allDigits, 4), strings.Repeat(m.String(), 4)
			if got, want := solvedPar(t, start, goal), everyMap.par(start, goal); got != want {
				t.Fatalf("%s to %s: par %d, want %d", start, goal, got, want)
			}
		}
	}
}

func TestAMillionDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	start, goal := randomDigits(random, 1e6), randomDigits(random, 1e6)
	if got, err := Par(start, goal); err != nil || got != newScan().par(start, goal) {
		t.Errorf("par %d, %v; want %d", got, err, newScan().par(start, goal))
	}
}

func TestCountTakesEveryByteAtEveryPlace(t *testing.T) {
	for side := range 2 {
		for place := range 19 {
			for c := range 256 {
				texts := [2][]byte{[]byte("1234566543211166253"), []byte("6161616152433425166")}
				texts[side][place] = byte(c)
				var want Pairs
				digit := '1' <= c && c <= '6'
				for i := 0; digit && i < len(texts[0]); i++ {
					want[texts[0][i]-'1'][texts[1][i]-'1']++
				}
				if got, err := Count(texts[0], texts[1]); got != want || (err == nil) != digit {
					t.Fatalf("%q: got %v, %v; want %v", texts, got, err, want)
				}
			}
		}
	}
}
