package contest

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

func flatOut(Progress) bool { return true }

func generated(t *testing.T, format judge.Format, cases int) []byte {
	t.Helper()
	input, err := generate(format, judge.Options{Seed: 1, Cases: cases}, flatOut)
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func TestAnswersBeforeAFaultAreKept(t *testing.T) {
	a := Files{Input: []byte("Sample Input\n4\n5 8 7 6\n4 1 2 3\n4\n5 8 7 6\n4 1 2 4\n")}.Answer(flatOut)
	if string(a.Text) != "2 AB\n" || a.Cases.Total != 1 || len(a.Notes) != 1 || a.Notes[0].Kind != judge.Heading {
		t.Errorf("got %q for %d cases, with notes %v", a.Text, a.Cases.Total, a.Notes)
	}
	if f := a.Fault; f.Line != 7 || f.Before != "4 1 2 " || f.At != "4" || f.After != "" {
		t.Errorf("the fault is %+v", f)
	}
}

func TestOtherFormatsAreOffered(t *testing.T) {
	for _, c := range []struct {
		input  string
		named  judge.Format
		doubt  Doubt
		others string
	}{
		{"26845731", "", SameLayout, "[acwing ioi96 bzoj1331 baekjoon1682]"},
		{"26845731", judge.IOI96, SameLayout, "[usaco acwing bzoj1331 baekjoon1682]"},
		{"122 111", judge.USACO, LooksLike, "[rainy]"},
		{"1\n2 6 8 4 5 7 3 1", "", SameLayout, "[]"},
		{"1\n2 6 8 4 5 7 3 1", judge.Toy, SameLayout, "[]"},
	} {
		a := Files{Input: []byte(c.input), Choice: Choice{Format: c.named}}.Answer(flatOut)
		if a.Doubt != c.doubt || fmt.Sprint(a.Others) != c.others {
			t.Errorf("%q as %q: doubt %d about %v", c.input, c.named, a.Doubt, a.Others)
		}
	}
}

func TestCheckCountsVerdicts(t *testing.T) {
	c := Files{
		Input:  []byte("Input\n444444444111666555\n111222333444555666\n122\n111\n122\n111\n1\n1\n1\n2\n"),
		Output: []byte("Output\n8\n1\n1\n0 \n1\n5\n"),
	}.Check(flatOut)
	want := [len(c.Verdicts)]int{judge.Right: 1, judge.WhiteSpace: 1, judge.Wrong: 3, judge.LeftOver: 1}
	if c.Verdicts != want || c.Judged() != 5 || c.NotRight.Total != 5 {
		t.Errorf("verdicts %v, %d judged, %d not right", c.Verdicts, c.Judged(), c.NotRight.Total)
	}
	if len(c.Notes) != 1 || !c.Notes[0].InOutput {
		t.Errorf("notes %v", c.Notes)
	}
}

func TestEveryPageOfEveryListingCanBeReached(t *testing.T) {
	files := Files{Input: generated(t, judge.Toy, 3*windowSize+7), Choice: Choice{Format: judge.Toy}}
	answer := files.Answer(flatOut)
	files.Output = bytes.ReplaceAll(answer.Text, []byte("1"), []byte("2"))
	check := files.Check(flatOut)

	var cases, all, notRight []judge.Result
	for checker := judge.NewChecker(bytes.NewReader(files.Input), bytes.NewReader(files.Output), judge.Toy); checker.Next(); {
		r := checker.Result()
		cases, all = append(cases, judge.Result{Case: r.Case, Format: r.Format}), append(all, r)
		if r.Verdict != judge.Right {
			notRight = append(notRight, r)
		}
	}
	for name, c := range map[string]struct {
		listing *Listing
		want    []judge.Result
	}{"cases": {&answer.Cases, cases}, "all": {&check.All, all}, "not right": {&check.NotRight, notRight}} {
		listing, pages := c.listing, slices.Collect(slices.Chunk(c.want, PageSize))
		if listing.Pages() != len(pages) || listing.Total <= windowSize {
			t.Fatalf("%s: %d cases on %d pages, want %d pages and several windows", name, listing.Total, listing.Pages(), len(pages))
		}
		for page, want := range slices.Backward(pages) {
			if _, atHand := listing.Page(page); !atHand {
				listing = files.Turn(*listing, page, flatOut)
			}
			if got, _ := listing.Page(page); !reflect.DeepEqual(got, want) || len(listing.window) > windowSize {
				t.Fatalf("%s: page %d is %v, in a window of %d", name, page, got, len(listing.window))
			}
		}
	}
}

func TestWorkStopsWhenItIsTold(t *testing.T) {
	files := Files{Input: generated(t, judge.HDU1430, 20000)}
	answer := files.Answer(flatOut)
	files.Output = answer.Text
	blank := Files{Input: bytes.Repeat([]byte("\n"), 1<<20)}
	for name, stopped := range map[string]func(Pace) bool{
		"answer":      func(p Pace) bool { return files.Answer(p) == nil },
		"blank lines": func(p Pace) bool { return blank.Answer(p) == nil },
		"check":       func(p Pace) bool { return files.Check(p) == nil },
		"turn":        func(p Pace) bool { return files.Turn(answer.Cases, 1999, p) == nil },
		"generate": func(p Pace) bool {
			_, err := generate(judge.Rainy, judge.Options{Cases: 20000}, p)
			return errors.Is(err, ErrStopped)
		},
	} {
		calls := 0
		if !stopped(func(Progress) bool { calls++; return calls < 10 }) || calls != 10 {
			t.Errorf("%s went on: its pace was called %d times", name, calls)
		}
	}
}

func TestProgressOnlyRises(t *testing.T) {
	var last Progress
	Files{Input: generated(t, judge.Sicily, 20000)}.Answer(func(now Progress) bool {
		if now.Cases < last.Cases || now.Percent < last.Percent || now.Percent > last.Percent+10 {
			t.Fatalf("%+v follows %+v", now, last)
		}
		last = now
		return true
	})
	if last.Cases != 20000 || last.Percent < 90 {
		t.Errorf("it ends at %+v", last)
	}
}

func TestGenerateRefusesWhatThePageCannotHold(t *testing.T) {
	if _, err := generate(judge.Rainy, judge.Options{Cases: 1_000_000}, flatOut); err != ErrTooLarge {
		t.Errorf("got %v", err)
	}
}

func TestDisplayDecodes(t *testing.T) {
	for data, want := range map[string]string{
		"\ufeff1\r\n2\r3\n":                 "1\n2\n3\n",
		"\xff\xfe1\x00\r\x00\n\x00\x93\x8f": "1\n输",
		"\xfe\xff\x001\xd8\x3d\xde\x00":     "1😀",
		"\xca\xe4\n1":                       "\ufffd\ufffd\n1",
	} {
		if got := Display([]byte(data)); got != want {
			t.Errorf("%q: got %q, want %q", data, got, want)
		}
	}
}

func TestPreviewCutsAtLinesAndCharacters(t *testing.T) {
	for data, want := range map[string]string{"1\n2\n": "1\n2\n", "1\n2\n3\n": "1\n2\n", "输入输入": "输入"} {
		if got, whole := Preview([]byte(data), 2, 8); got != want || whole != (want == data) {
			t.Errorf("%q: got %q, whole %t", data, got, whole)
		}
	}
}

func TestAFaultIsShownInItsLine(t *testing.T) {
	ones := strings.Repeat("1", 16)
	for input, want := range map[string]string{
		"12\r\n1x\r\n":                     "1[x]",
		"12\r\r１２７3":                       "１２[７]3",
		"\xff\xfe1\x00\n\x001\x009\x00":    "1[9]",
		"1\n" + ones + "117" + ones + "11": "…" + ones + "[7]" + ones + "…",
	} {
		f := Files{Input: []byte(input), Choice: Choice{Format: judge.Rainy}}.Answer(flatOut).Fault
		if got := f.Before + "[" + f.At + "]" + f.After; got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func FuzzAnyFilesCanBeShown(f *testing.F) {
	for _, format := range judge.Formats() {
		f.Add([]byte(format.Spec().Example+"\xff"), []byte("2 AB\n\x00"))
	}
	f.Fuzz(func(t *testing.T, input, output []byte) {
		files := Files{Input: input, Output: output}
		answer, check := files.Answer(flatOut), files.Check(flatOut)
		if check.Judged() > answer.Cases.Total {
			t.Errorf("%d of %d cases judged", check.Judged(), answer.Cases.Total)
		}
		if fault := answer.Fault; fault != nil && !strings.Contains(Display(input), fault.At) {
			t.Errorf("%q is not in the input", fault.At)
		}
	})
}
