package relabel

import (
	"strconv"
	"strings"
)

// A Step is an edit or a relabel. Exactly one of Place and From is set.
type Step struct {
	Place int // an edit changes this place, counted from 1
	From  int // a relabel changes every one of this digit
	To    int // the new digit
}

// ParseStep reads a step as [Step.String] spells it, in either letter case.
// The error is an [*Error].
func ParseStep(text string) (Step, error) {
	lower := strings.ToLower(text)
	var step Step
	if subject, to, ok := strings.Cut(lower, "to"); ok && subject != "" {
		number, _ := strconv.Atoi(subject[1:])
		step.To, _ = strconv.Atoi(to)
		if subject[0] == 'r' {
			step.From = number
		} else {
			step.Place = number
		}
	}
	if !step.valid() || step.String() != lower {
		return Step{}, &Error{Kind: BadStep, Text: text}
	}
	return step, nil
}

// String spells the step: "r1to2" makes every 1 a 2, and "p5to3" makes place 5 a 3.
func (s Step) String() string {
	if s.From != 0 {
		return "r" + strconv.Itoa(s.From) + "to" + strconv.Itoa(s.To)
	}
	return "p" + strconv.Itoa(s.Place) + "to" + strconv.Itoa(s.To)
}

func (s Step) valid() bool {
	return isDigit(s.To) && (s.Place > 0 && s.From == 0 || s.Place == 0 && isDigit(s.From))
}

func isDigit(n int) bool { return 1 <= n && n <= Digits }

// Apply returns digits after the step. The error is an [*Error].
func (s Step) Apply(digits string) (string, error) {
	if !s.valid() {
		return "", &Error{Kind: BadStep, Text: s.String()}
	}
	if err := Check(digits); err != nil {
		return "", err
	}
	if s.Place > len(digits) {
		return "", &Error{Kind: PlaceRange, Got: s.Place, Want: len(digits)}
	}
	if s.From != 0 {
		return strings.ReplaceAll(digits, strconv.Itoa(s.From), strconv.Itoa(s.To)), nil
	}
	return digits[:s.Place-1] + strconv.Itoa(s.To) + digits[s.Place:], nil
}
