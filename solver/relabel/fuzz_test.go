package relabel

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func FuzzParseStep(f *testing.F) {
	for _, text := range []string{"r1to2", "P15TO3", "", "to", "rto", "r0to1", "r7to1", "p0to1", "p01to1", "p+1to1", "p-1to1",
		"x1to2", "r1to2to3", "r1to2 ", "p99999999999999999999to1", "éto1"} {
		f.Add(text)
	}
	grammar := regexp.MustCompile(`^(?i)(?:r([1-6])|p([1-9][0-9]*))to[1-6]$`)
	f.Fuzz(func(t *testing.T, text string) {
		valid := false
		if match := grammar.FindStringSubmatch(text); match != nil {
			_, tooLarge := strconv.Atoi(match[1] + match[2])
			valid = tooLarge == nil
		}
		step, err := ParseStep(text)
		if valid && (err != nil || step.String() != strings.ToLower(text)) {
			t.Fatalf("ParseStep(%q) = %v, %v", text, step, err)
		}
		if fault, ok := errors.AsType[*Error](err); !valid && (!ok || *fault != Error{Kind: BadStep, Text: text}) {
			t.Fatalf("ParseStep(%q) = %v, %#v; want BadStep", text, step, err)
		}
	})
}

func FuzzPar(f *testing.F) {
	for _, c := range [][2]string{{"", ""}, {"111222333444555666", "444444444111666555"}, {"12", "1"}, {"17", "11"}, {"11", "é"}, {"\xff", "0"}} {
		f.Add(c[0], c[1])
	}
	everyMap := newScan()
	f.Fuzz(func(t *testing.T, start, goal string) {
		if digits := strings.Trim(start, allDigits) == ""; digits != (Check(start) == nil) {
			t.Fatalf("Check(%q) = %v", start, Check(start))
		}
		if len(start) != len(goal) || strings.Trim(start+goal, allDigits) != "" {
			par, err := Par(start, goal)
			if _, ok := errors.AsType[*Error](err); !ok {
				t.Fatalf("Par(%q, %q) = %d, %v; want an *Error", start, goal, par, err)
			}
		} else if got, want := solvedPar(t, start, goal), everyMap.par(start, goal); got != want {
			t.Fatalf("%s to %s: par %d, want %d", start, goal, got, want)
		}
	})
}
