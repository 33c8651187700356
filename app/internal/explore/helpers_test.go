package explore

import (
	"reflect"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/link"
)

const prefix = "#/explore?"

func playingAll(game.Puzzle) bool { return true }

func address(t testing.TB, keys string) link.Address {
	t.Helper()
	a, err := link.Read(prefix + keys)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// readAs opens a good link for a reader with some secrets.
func readAs[V View](t testing.TB, keys string, secret Secret) V {
	t.Helper()
	v, err := Read(address(t, keys), secret)
	if err != nil {
		t.Fatalf("%s: %v", keys, err)
	}
	return v.(V)
}

func read[V View](t testing.TB, keys string) V {
	t.Helper()
	return readAs[V](t, keys, NoSecrets)
}

func gameAt(t testing.TB, fragment string) game.Game {
	t.Helper()
	g, err := link.ReadGame(fragment)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func wantLink(t testing.TB, got link.Address, keys string) {
	t.Helper()
	if got.String() != prefix+keys {
		t.Errorf("the link is\n%s, want\n%s", got, prefix+keys)
	}
}

// picture is what a view shows, without the reason for which an answer is hidden.
func picture(v View) []any {
	var about []any
	if s := v.About(); s != nil {
		about = []any{s.Game.Rules.Name(), s.Game.Start, s.Game.Goal, s.Game.Position(), s.Example, s.TooWide, s.Hidden()}
	}
	switch v := v.(type) {
	case Map:
		return append(about, v.Camera(), v.Chosen, v.Depth, *v.Routes)
	case Distances:
		return append(about, v.Chart)
	case Solutions:
		if v.Braid == nil {
			return about
		}
		return append(about, v.Word(), v.Braid.Words, v.Braid.Widest)
	case Search:
		return append(about, v.Taken, v.Depth, v.Withheld())
	case Digits:
		return []any{v.Map}
	case Pairs:
		return append(about, v.Map, v.Counts)
	}
	return []any{v}
}

// checkShared holds a view to the law of links: a stranger who is sent its link
// sees the same, and would send on the same link.
func checkShared(t testing.TB, v View) {
	t.Helper()
	sent := Address(v).String()
	a, err := link.Read(sent)
	if err != nil {
		t.Fatal(err)
	}
	got, err := Read(a, NoSecrets)
	if err != nil || got.Kind() != v.Kind() || !reflect.DeepEqual(picture(got), picture(v)) {
		t.Fatalf("%s shows\n%v (%v), but its sender sees\n%v", sent, picture(got), err, picture(v))
	}
	if again := Address(got).String(); again != sent {
		t.Fatalf("%s is sent on as %s", sent, again)
	}
}
