package boardgame

import (
	"fmt"
	"strings"
	"testing"
)

func TestTravels(t *testing.T) {
	for _, c := range []struct {
		before, after string
		cols          int
		want          string
	}{
		{"12348765", "87651234", 4, "0,-1 0,-1 0,-1 0,-1 0,1 0,1 0,1 0,1"},
		{"12348765", "41235876", 4, "1,0 1,0 1,0 1,0 1,0 1,0 1,0 1,0"},
		{"41235876", "12348765", 4, "-1,0 -1,0 -1,0 -1,0 -1,0 -1,0 -1,0 -1,0"},
		{"12348765", "17248635", 4, "0,0 0,-1 1,0 0,0 0,0 -1,0 0,1 0,0"},
		{"1234", "3412", 4, "-2,0 -2,0 2,0 2,0"},
		{"123", "312", 1, "0,1 0,1 0,1"},
	} {
		var got []string
		for _, travel := range Travels(c.before, c.after, c.cols) {
			got = append(got, fmt.Sprintf("%d,%d", travel.DX, travel.DY))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s to %s: got %v, want %s", c.before, c.after, got, c.want)
		}
	}
}

func named(t *testing.T, name string) Rules {
	t.Helper()
	rules, err := Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestGestures(t *testing.T) {
	// Swipes are up, down, left and right; then come the taps, by place.
	for name, want := range map[string]string{
		"classic":          "A,A,BBB,B ,C,C,,,C,C,",
		"2x3":              "A,A,BB,B C,C,,C,C,",
		"2x7":              "A,A,BBBBBB,B ,,C,C,,,,,,C,C,,,",
		"sicily1515":       ",,B,A ,C,C,,,C,C,",
		"1x5-12345-L23451": ",,L,LLLL ,,,,",
	} {
		rules := named(t, name)
		var swipes, taps []string
		for _, swipe := range []Swipe{Up, Down, Left, Right} {
			swipes = append(swipes, strings.Join(rules.Swipe(swipe), ""))
		}
		for place := range rules.Solved().Len() {
			taps = append(taps, rules.Tap(place))
		}
		if got := strings.Join(swipes, ",") + " " + strings.Join(taps, ","); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestSwipesAndKeys(t *testing.T) {
	for drag, want := range map[[2]float64]Swipe{{30, 5}: Right, {-30, 29}: Left, {5, 30}: Down, {0, -30}: Up} {
		if got := SwipeOf(drag[0], drag[1]); got != want {
			t.Errorf("%v is swipe %d, want %d", drag, got, want)
		}
	}
	for key, want := range map[string]string{"a": "A", "3": "C", "4": "", "d": "", "": ""} {
		if got := Classic().MoveOfKey(key); got != want {
			t.Errorf("%q makes %q, want %q", key, got, want)
		}
	}
}
