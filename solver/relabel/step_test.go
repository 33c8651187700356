package relabel

import (
	"errors"
	"testing"
)

func TestSteps(t *testing.T) {
	for _, c := range []struct {
		text  string
		step  Step
		after string
	}{
		{"r1to2", Step{From: 1, To: 2}, "2222345622"},
		{"R2TO6", Step{From: 2, To: 6}, "1166345611"},
		{"r3to3", Step{From: 3, To: 3}, "1122345611"},
		{"p1to5", Step{Place: 1, To: 5}, "5122345611"},
		{"P10to3", Step{Place: 10, To: 3}, "1122345613"},
	} {
		if got, err := ParseStep(c.text); err != nil || got != c.step {
			t.Errorf("ParseStep(%q) = %#v, %v; want %#v", c.text, got, err, c.step)
		}
		if got := replay(t, "1122345611", []Step{c.step}); got != c.after {
			t.Errorf("%v gives %s, want %s", c.step, got, c.after)
		}
	}
}

func errOf[T int | string | Step | []Step | Pairs](_ T, err error) error { return err }

func TestErrors(t *testing.T) {
	for _, c := range []struct {
		err  error
		want Error
		text string // checked once for each kind
	}{
		{Check("1270"), Error{Kind: BadDigit, Position: 3, Text: "7"}, `place 3 holds "7", but digits are 1 to 6`},
		{errOf(Par("10", "11")), Error{Kind: BadDigit, Position: 2, Text: "0"}, ""},
		{errOf(Solve("11", "1六")), Error{Kind: BadDigit, Position: 2, Text: "六"}, ""},
		{errOf(Count([]byte("11"), []byte(" 1"))), Error{Kind: BadDigit, Position: 1, Text: " "}, ""},
		{errOf(Step{From: 1, To: 2}.Apply("1x")), Error{Kind: BadDigit, Position: 2, Text: "x"}, ""},
		{errOf(Par("123", "12")), Error{Kind: UnequalLengths, Got: 2, Want: 3}, "the start has 3 digits against the goal's 2"},
		{errOf(ParseStep("r1to7")), Error{Kind: BadStep, Text: "r1to7"}, `"r1to7" is not a step like r1to2 or p5to3`},
		{errOf(Step{}.Apply("1")), Error{Kind: BadStep, Text: "p0to0"}, ""},
		{errOf(Step{Place: -1, To: 1}.Apply("1")), Error{Kind: BadStep, Text: "p-1to1"}, ""},
		{errOf(Step{Place: 1, From: 1, To: 2}.Apply("1")), Error{Kind: BadStep, Text: "r1to2"}, ""},
		{errOf(Step{Place: 4, To: 1}.Apply("123")), Error{Kind: PlaceRange, Got: 4, Want: 3}, "there is no place 4 among 3 digits"},
	} {
		if got, ok := errors.AsType[*Error](c.err); !ok || *got != c.want {
			t.Errorf("got error %#v, want %#v", c.err, c.want)
		}
		if got := c.want.Error(); c.text != "" && got != c.text {
			t.Errorf("got the text %q, want %q", got, c.text)
		}
	}
}
