package judge_test

import (
	"testing"

	"magicboard/solver/judge"
)

func TestAnErrorWithOnlyItsKindIsWorded(t *testing.T) {
	for kind := range judge.CaseCount + 2 {
		if (&judge.Error{Kind: kind}).Error() == "" {
			t.Errorf("kind %d has no words", kind)
		}
	}
}
