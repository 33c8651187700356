package judge_test

import (
	"strings"
	"testing"

	"magicboard/solver/judge"
)

// verdicts spells each result as a letter: Right, Space, Wrong, Unreadable,
// Missing or Left over.
func verdicts(results []judge.Result) string {
	letters := ""
	for _, r := range results {
		if r.Fault == judge.Unreadable {
			letters += "U"
		} else {
			letters += string(" RSWML"[r.Verdict])
		}
	}
	return letters
}

func TestLinesAreMatchedToCases(t *testing.T) {
	const (
		sicily = "4 58764123 0 12348765 0 87651234 1 87651234" // 2 AB, 0, -1, 1 A
		hdu    = "12345678 17245368 12345678 12345678 12345678 58763214 12345678 87654321"
		toy    = "3 12345678 58763214 87654321"
	)
	for _, test := range []struct {
		format              judge.Format
		input, output, want string
	}{
		{judge.Sicily, sicily, "2 BA\n0 \n-1\n1 A", "RRRR"},
		{judge.Sicily, sicily, "\ufeffSample Output\r\n２ ab\r\n0 \r\n－1\r\n1 a\r\n\r\n\x1a", "RRRR"},
		{judge.Sicily, sicily, inUTF16("4 AAAB\r\n0 \r\n-1\r\n1 A\r\n", false), "RRRR"},
		{judge.Sicily, sicily, "2  AB\n0\n-1 \n1\tA\n", "RRSS"},
		{judge.Sicily, sicily, "2\nAB\n0 \n\n-1\n1 A\n", "SRSR"},
		{judge.Sicily, sicily, "2 AB0 -1 1 A", "SSSR"},
		{judge.Sicily, sicily, "3 AB\n0 \n-1\n1 A\n", "WRRR"},
		{judge.Sicily, sicily, "AB\n00\n-1 A\n1 D\n", "UUWU"},
		{judge.Sicily, sicily, "Enter N: 2 AB\n0 \n", "URMM"},
		{judge.Sicily, sicily, "2 AB\n0 \n-1\n1 A\n\n-1\n", "RRRRL"},
		{judge.Sicily, sicily, "", "MMMM"},
		{judge.Sicily, sicily, "Output\n```text\n2 AB\n0 \n-1\n1 A\n```\n", "RRRR"},
		{judge.HDU1430, hdu, "C\n\nAB\nA\n", "RRRR"},
		{judge.HDU1430, hdu, "C\nAB\nA\n", "RSRR"},
		{judge.HDU1430, hdu, "C\nBA\nA\n", "RSWR"},
		{judge.HDU1430, hdu, "C\nAA\nAB\nA\n", "RWRR"},
		{judge.HDU1430, hdu, "C\n0\nAB\nA\n", "RURR"},
		{judge.HDU1430, hdu, "C\n\n\nA\n", "RRWR"},
		{judge.HDU1430, hdu, "C\n\n\n\nAB\n\nA\n\n", "RRSS"},
		{judge.HDU1430, hdu, "C  AB A", "SSSR"},
		{judge.HDU1430, hdu, "C\n \nA B\nA \n", "RSSS"},
		{judge.HDU1430, hdu, "C\n", "RMMM"},
		{judge.HDU1430, hdu[:35], "C\n", "RS"},
		{judge.Toy, toy, "0 4 1\n", "SSR"},
		{judge.Toy, toy, "0\n2\n1 move\n", "RWU"},
		{judge.USACO, "12345678", "0\n\n", "R"},
		{judge.USACO, "12345678", "0\n", "R"},
		{judge.USACO, "58763214", "2 \nAB \n\n", "R"},
		{judge.USACO, "58763214", "2\n\nAB\n", "S"},
		{judge.USACO, "58763214", " 2\nAB\n", "S"},
		{judge.AcWing, "58763214", "2 \nAB\n", "S"},
		{judge.Sicily, sicily, "2 AB\n-1\n1 A\n", "RWRR"},
		{judge.Sicily, sicily, "2 AB\n-1\n-1\n1 A\n", "RWRR"},
		{judge.Toy, toy, "4\n1\n", "WRR"},
		{judge.Toy, toy, "4\n4\n1\n", "WRR"},
		{judge.AcWing, "12345678", "0\n\n", "S"},
		{judge.USACO, "58763214", "2 AB\n", "S"},
		{judge.USACO, "58763214", "2\nA\nB\n", "S"},
		{judge.USACO, "58763214", "1\nAB\n", "W"},
		{judge.USACO, "58763214", "2\n", "M"},
		{judge.USACO, "58763214", "AB\n2\n", "U"},
		{judge.USACO, "58763214", "2\nAB\ntook 1 ms\n", "RL"},
		{judge.IOI96, "58763214", "2\nAB\n", "S"},
		{judge.IOI96, "58763214", "2\nA\nB\nA\n", "W"},
		{judge.IOI96, "58763214", "300\nB\n" + strings.Repeat("A\n", 299), "R"},
		{judge.IOI96, "58763214", "302\nB\n" + strings.Repeat("A\n", 301), "W"},
	} {
		if got := verdicts(check(t, test.input, test.output, test.format)); got != test.want {
			t.Errorf("%s %.60q: got %s, want %s", test.format, test.output, got, test.want)
		}
	}
}

func TestResultHoldsWhatThePageShows(t *testing.T) {
	results := check(t, "1 34127856\n\n9 23416785", "1 A\n3 ｃcb\nbye\n\nnow\n", judge.Sicily1515)
	r := results[1]
	if r.Number != 2 || r.Line != 3 || r.OutputLine != 2 || r.Output != "3 ｃcb\n" || r.Count != 3 || r.Word != "CCB" ||
		r.Reached != "76413285" || r.Replay != "#/board?puzzle=sicily1515&goal=23416785&moves=CCB" {
		t.Errorf("got %#v", r)
	}
	r = results[2]
	if r.Count != 2 || r.OutputLine != 3 || r.Output != "bye\nnow\n" {
		t.Errorf("got %#v", r)
	}
}

func TestAWordTooLongForALinkIsLeftOutOfIt(t *testing.T) {
	r := check(t, "12345678 87654321", strings.Repeat("A", 40_001), judge.HDU1430)[0]
	if r.Fault != judge.NotShortest || r.Replay != r.Link || len(r.Output) > 3000 {
		t.Errorf("got %v, a link of %d bytes and an output of %d", r, len(r.Replay), len(r.Output))
	}
}

func TestFaultsKeepEarlierVerdictsAndNameTheirFile(t *testing.T) {
	for _, test := range []struct {
		input, output string
		inOutput      bool
	}{
		{"1 1\n1 7\n", "0\n1\n", false},
		{"1 1\n1 2\n", "0\n" + strings.Repeat("1", 1_000_001), true},
	} {
		c := judge.NewChecker(strings.NewReader(test.input), strings.NewReader(test.output), judge.Rainy)
		var results []judge.Result
		for c.Next() {
			results = append(results, c.Result())
		}
		if fault, _ := c.Err().(*judge.Error); verdicts(results) != "R" || fault == nil || fault.Line != 2 || fault.InOutput != test.inOutput {
			t.Errorf("%q: got %s, %#v", test.input, verdicts(results), c.Err())
		}
	}
}

func TestLeniencyWithOutputIsNoted(t *testing.T) {
	c := judge.NewChecker(strings.NewReader("1 87651234 1 87651234"), strings.NewReader("Output:\n1 a\n1 a\n"), judge.Sicily)
	for c.Next() {
	}
	notes := c.Notes()
	if len(notes) != 2 || notes[0].Kind != judge.Heading || notes[1].Kind != judge.LowerCase || notes[1].Line != 2 || !notes[1].InOutput {
		t.Errorf("got %#v", notes)
	}
}

func FuzzChecker(f *testing.F) {
	formats := append(judge.Formats(), "hdu1430@2x3", "sicily@2x2-1234-R2143-T3142", "usaco@1x3-123-Z123")
	for i, format := range formats {
		answers, _ := solve(format.Spec().Example, format)
		f.Add(answers, uint8(i))
		f.Add("Output\n"+strings.ReplaceAll(strings.ToLower(answers), "\n", "\u3000"), uint8(i))
	}
	f.Fuzz(func(t *testing.T, output string, choice uint8) {
		format := formats[int(choice)%len(formats)]
		input := format.Spec().Example
		c := judge.NewChecker(strings.NewReader(input), strings.NewReader(output), format)
		c.Strict = choice >= 128
		var d judge.Diagnosis
		judged := 0
		for c.Next() {
			r := c.Result()
			d.Add(r)
			judged = max(judged, r.Number)
			accepted := r.Verdict == judge.Right || r.Verdict == judge.WhiteSpace
			if (r.Fault != 0) != (r.Verdict == judge.Wrong) || r.String() == "" ||
				accepted && !format.Spec().AnyWord && r.Count != r.Par || accepted && r.Reached != "" && r.Reached != r.Goal {
				t.Fatalf("%#v", r)
			}
		}
		for _, finding := range d.Findings() {
			if finding.Cases == 0 || finding.String() == "" {
				t.Fatalf("%#v", finding)
			}
		}
		if questions := d.Questions(judge.Options{}); len(questions) > 0 {
			if _, err := format.Input(questions[0]); err != nil {
				t.Fatal(err)
			}
		}
		if err := c.Err(); err != nil {
			checkMessage(t, err)
		} else if want := len(casesOf(t, input, format)); judged != want {
			t.Fatalf("judged %d cases of %d", judged, want)
		}
	})
}

func BenchmarkDiagnosis(b *testing.B) {
	input := generate(b, judge.HDU1430, judge.Options{Cases: 10_000})
	right, _ := solve(input, judge.HDU1430)
	for name, output := range map[string]string{"right": right, "wrong": strings.ReplaceAll(right, "AB", "AC")} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				diagnose(b, input, output, judge.HDU1430)
			}
		})
	}
}
