package game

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

func TestGestures(t *testing.T) {
	// Swipes are up, down, left and right; then come the taps, by place.
	for name, want := range map[string]string{
		"classic":    "A,A,,B ,C,C,,,C,C,",
		"2x3":        "A,A,,B C,C,,C,C,",
		"2x7":        "A,A,,B ,,C,C,,,,,,C,C,,,",
		"sicily1515": ",,B,A ,C,C,,,C,C,",
	} {
		g := named(t, name).Gestures()
		if got := strings.Join(g.Swipes[:], ",") + " " + strings.Join(g.Taps, ","); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
