package judge_test

import (
	"errors"
	"fmt"
	"testing"

	"magicboard/solver/judge"
)

func TestEachKindOfErrorHasWordsAndANameOfItsOwn(t *testing.T) {
	seen := map[string]bool{new(judge.Error).Error(): true}
	for kind := judge.BadCharacter; kind <= judge.SourceCode; kind++ {
		words := (&judge.Error{Kind: kind}).Error()
		if seen[words] || kind.String() == fmt.Sprint(int(kind)) {
			t.Errorf("kind %v is worded %q", kind, words)
		}
		seen[words] = true
	}
}

func TestErrorsIsFindsTheNearestFaultToo(t *testing.T) {
	_, err := solve("1 2 3 4 4 6 7 8\n", "")
	if !errors.Is(err, judge.NoShape) || !errors.Is(err, judge.RepeatedTile) || errors.Is(err, judge.TileCount) {
		t.Errorf("%v matches the wrong kinds", err)
	}
}

func TestAGreatestLimitThatIsNotFollowedIsNoted(t *testing.T) {
	for _, c := range []struct {
		format judge.Format
		limit  int
		want   string
	}{
		{judge.Sicily, 30, "[]"},
		{judge.Toy, 0, "[]"},
		{judge.Sicily, 1000, "[no limit is over 30, so a greatest limit of 1000 is taken as that]"},
		{judge.Toy, 10, "[toy has no limits in its input, so the greatest limit changes nothing]"},
	} {
		if got := fmt.Sprint(judge.Options{MaxLimit: c.limit}.Notes(c.format)); got != c.want {
			t.Errorf("%s with %d: got %s", c.format, c.limit, got)
		}
	}
}
