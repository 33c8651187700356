package text

import (
	"slices"
	"testing"

	"magicboard/solver/judge"
	"magicboard/solver/variant"
)

func TestThePageWarnsOfAVariantAsPackDoes(t *testing.T) {
	for disguise := range variant.Rearranged + 1 {
		r := variant.Report{Trivial: true, Idle: "EF", Same: []string{"AD"}, Known: judge.Toy, Disguise: disguise}
		if got, want := VariantWarnings(r), r.Warnings(); len(got) != 5 || !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
