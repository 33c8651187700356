package relabel

import (
	"sync"
	"testing"
)

func TestWholeTable(t *testing.T) {
	searched := plainCosts()
	for m := range Maps() {
		want, reached := searched[m.String()]
		if !reached {
			want = -1
		}
		if got, closed := m.Cost(), closedFormCost(m); got != want || got != closed {
			t.Fatalf("%v costs %d, but %d by plain search and %d by the closed form", m, got, want, closed)
		}
	}
	if len(searched) != 45937 {
		t.Errorf("%d maps are reachable, want 45937", len(searched))
	}
}

func TestEveryMapsSteps(t *testing.T) {
	for m := range Maps() {
		steps := m.Steps()
		if m.Cost() <= 0 {
			if steps != nil {
				t.Fatalf("%v costs %d, but has the steps %v", m, m.Cost(), steps)
			}
			continue
		}
		for _, step := range steps {
			if step.From == 0 {
				t.Fatalf("%v has an edit among %v", m, steps)
			}
		}
		if end := replay(t, allDigits, steps); end != m.String() || len(steps) != m.Cost() {
			t.Fatalf("%v costs %d, but %v makes %s", m, m.Cost(), steps, end)
		}
	}
}

func TestMapsComeInOrder(t *testing.T) {
	count, previous := 0, ""
	for m := range Maps() {
		if Check(m.String()) != nil || m.String() <= previous {
			t.Fatalf("%v follows %s", m, previous)
		}
		count, previous = count+1, m.String()
	}
	if count != 46656 {
		t.Errorf("%d maps, want 46656", count)
	}
}

func TestMapOfOtherDigitsCannotBeMade(t *testing.T) {
	for _, m := range []Map{{}, {1, 1, 1, 1, 1, 7}, {255, 1, 1, 1, 1, 1}} {
		if m.Cost() != -1 || m.Steps() != nil {
			t.Errorf("%d: cost %d, steps %v", m[:], m.Cost(), m.Steps())
		}
	}
}

// Run with -race, and alone to have the table first built among the goroutines.
func TestConcurrentQuestions(t *testing.T) {
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if script, err := Solve("111222333444555666", "444444444111666555"); len(script) != 7 {
				t.Errorf("got %v, %v; want 7 steps", script, err)
			}
		})
	}
	group.Wait()
}
