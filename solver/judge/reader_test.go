package judge_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"magicboard/solver/judge"

	"pgregory.net/rapid"
)

func TestLayouts(t *testing.T) {
	for _, test := range []struct {
		format      judge.Format
		input, want string
	}{
		{judge.Sicily, "2 58764123 1 58764123 0 12348765 -1", "2 AB\n-1\n0 \n"},
		{judge.Sicily, "99999999999999999999\n5 8 7\n6 4 1 2 3\n-1", "2 AB\n"},
		{judge.Sicily1515, "1 34127856 0 34127856 0 12345678", "1 A\n-1\n0 \n"},
		{judge.USACO, "12345678", "0\n\n"},
		{judge.USACO, "5\n8\n7\n6\n3\n2\n1\n4\n", "2\nAB\n"},
		{judge.AcWing, "12345678", "0\n"},
		{judge.AcWing, "58763214", "2\nAB\n"},
		{judge.IOI96, "12345678", "0\n"},
		{judge.IOI96, "58763214", "2\nA\nB\n"},
		{judge.HDU1430, "", ""},
		{judge.Toy, "2 58763214 12345678", "4\n0\n"},
		{judge.Toy, "0", ""},
		{judge.Rainy, "122 111\n1 2\n", "2\n1\n"},
		{judge.Rainy, "[1, 2, 2]\n[1, 1, 1]\n", "2\n"},
		{judge.Rainy, "\xa3\xb1\xa3\xb2\xa3\xb2\xa1\xa1111\xa0\n", "2\n"},
	} {
		if got, err := solve(test.input, test.format); got != test.want || err != nil {
			t.Errorf("%s %q: got %q, %v; want %q", test.format, test.input, got, err, test.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const pair = "12345678\n17245368\n"
	for _, test := range []struct {
		format            judge.Format
		input, kept, want string
	}{
		{judge.Sicily, "1 87651234\n-1\n\n 3 87651234", "1 A\n", `line 4, column 2: "3 87651234" comes after the end of the input, which has 1 case`},
		{judge.Sicily, "1 87651234\n-2\n", "1 A\n", `line 2, column 1: expected a limit on the moves, or -1 to end, but found "-2"`},
		{judge.Sicily, pair, "", `line 1, column 1: expected a limit on the moves, or -1 to end, but found "12345678"`},
		{judge.Sicily, "4\n-1\n", "", `line 1, column 1: a limit, "4", with no goal`},
		{judge.Sicily, "4\n1 2 3 4\n-1\n", "", "line 2, column 1: this board has 4 tiles, not 8"},
		{judge.Sicily, "4\n1 2 3 4\n8 7 6\n3\n1 2 3 4\n", "", "line 2, column 1: this board has 7 tiles, not 8"},
		{judge.Sicily, "4\n1 2 3 4 5\n8 7 6 5\n-1\n", "", "line 2, column 1: this board has 9 tiles, not 8"},
		{judge.Sicily, "4\n1 2 2 4\n8 7 3 5\n", "", "line 2, column 5: tile 2 appears twice and 6 is missing"},
		{judge.USACO, "", "", "there is no data"},
		{judge.USACO, "1 2 3 4 5 6 7 8 9", "", "line 1, column 1: this board has 9 tiles, not 8"},
		{judge.USACO, "1 2 3 4 5 6 7 10", "", `line 1, column 15: "10" is not a tile: tiles are 1 to 8`},
		{judge.USACO, "l 2 3 4 5 6 7 8", "", `line 1, column 1: unexpected character "l"`},
		{judge.USACO, "goal 1 2 3 4 5 6 7 8", "", `line 1, column 1: unexpected character "g"`},
		{judge.USACO, "１２３４５６７８。", "", `line 1, column 9: unexpected character "。"`},
		{judge.USACO, pair, "0\n\n", `line 2, column 1: "17245368" comes after the end of the input, which has 1 case`},
		{judge.USACO, "1\x00 \x002\x00", "", "line 1, column 2: a zero byte: this is not text, or is UTF-16 without its mark; save it as UTF-8"},
		{judge.HDU1430, "Sample Input\n", "", "there is no data, only 1 line of words; a case is written in digits"},
		{"", "hello\nworld\n", "", "there is no data, only 2 lines of words; a case is written in digits"},
		{judge.HDU1430, pair + pair + "123456789\n", "C\nC\n", "line 5, column 1: this board has 9 tiles, not 8"},
		{judge.HDU1430, pair + pair + "12345678\n12345677\n", "C\nC\n", "line 6, column 8: tile 7 appears twice and 8 is missing"},
		{judge.HDU1430, pair + "Case 2\n" + pair, "C\n", `line 3, column 1: unexpected character "C"`},
		{judge.HDU1430, pair + "\x1a\n" + pair, "C\n", `line 3, column 1: unexpected character "\x1a"`},
		{judge.HDU1430, strings.Repeat("some prose\n", 11) + pair, "", `line 11, column 1: unexpected character "s"`},
		{judge.Toy, "3\n12345678\n", "0\n", "line 1, column 1: the count is 3, but the input ends after 1 board"},
		{judge.Toy, "-1\n", "", `line 1, column 1: expected the number of boards, but found "-1"`},
		{judge.Rainy, "1\n1\n123\n", "0\n", "line 3, column 1: a first string with no second"},
		{"", " \n", "", "there is no data"},
		{"poj", "", "", `no format is called "poj"; there are sicily, sicily1515, usaco, acwing, ioi96, hdu1430, toy, rainy, bzoj1331 and baekjoon1682`},
	} {
		if got, err := solve(test.input, test.format); got != test.kept || err == nil || err.Error() != test.want {
			t.Errorf("%s %q:\n got %q, %v\nwant %q, %s", test.format, test.input, got, err, test.kept, test.want)
		}
	}
}

func TestNotes(t *testing.T) {
	for input, want := range map[string][]string{
		"输入样例#1：\n1 1\n样例输出\n0\n":                      {`line 1: skipped the heading "输入样例#1："`, `line 3: skipped everything from the output heading "样例输出" on`},
		"\xca\xe4\xc8\xeb\n1 1\n\xca\xe4\xb3\xf6\n0\n": {"line 1: skipped the heading", "line 3: skipped everything from the output heading on"},
		"1 1\n1 2 2\n1 1 1\n":                          {"line 2: read a line of separate digits as one string, here and below"},
		"\n":                                           {"the input has no cases"},
		"1 1\n":                                        nil,
	} {
		r := judge.NewReader(strings.NewReader(input), judge.Rainy)
		if _, err := pull(r); err != nil {
			t.Errorf("%q: %v", input, err)
		}
		if got := fmt.Sprint(r.Notes()); got != fmt.Sprint(want) || r.Notes() != nil {
			t.Errorf("%q: got %v, want %v once", input, got, want)
		}
	}
}

func inUTF16(text string, bigEndian bool) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			slices.Reverse(pair)
		}
		encoded = append(encoded, pair...)
	}
	return string(encoded)
}

func fullWidth(r rune) rune {
	if r == '-' || '0' <= r && r <= '9' {
		return r - '0' + '０'
	}
	return r
}

func TestHabitsOfPeopleAndEditorsChangeNothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(r, label) }
		format := rapid.SampledFrom(judge.Formats()).Draw(r, "format")
		options := judge.Options{Seed: rapid.Uint64().Draw(r, "seed"), Cases: 12}
		if format.Spec().OneCase {
			options.Cases = 1
		}
		text := generate(t, format, options)
		want, _ := solve(text, format)

		text = strings.ReplaceAll(text, "-1\n", pick("end", "-1\n", ""))
		text = strings.ReplaceAll(text, " ", pick("gap", " ", "", "\t", "\u00a0", "\u3000", ", ", ";", "/", "][", "，"))
		if rapid.Bool().Draw(r, "full width") {
			text = strings.Map(fullWidth, text)
		}
		text = pick("heading", "", "Sample Input\n", "输入样例#1：\n", "📥 Input 1\n") + text + pick("footing", "", "Sample Output\n7\nABC\n", "样例输出\n0\n")
		text = strings.TrimSuffix(text, pick("cut", "", "\n"))
		text = strings.ReplaceAll(text, "\n", pick("line end", "\n", "\r\n", "\r", " \n", "\n\n", "\r\r\n")) + pick("Ctrl-Z", "", "\x1a")
		text = pick("encoding", text, "\ufeff"+text, inUTF16(text, false), inUTF16(text, true))

		if got, err := solve(text, format); got != want || err != nil {
			r.Fatalf("%q: got %q, %v; want %q", text, got, err, want)
		}
		if got, err := pull(judge.NewReader(iotest.OneByteReader(strings.NewReader(text)), format)); got != want || err != nil {
			r.Fatalf("%q, a byte at a time: got %q, %v; want %q", text, got, err, want)
		}
	})
}

// endless repeats one byte for ever, and counts.
type endless struct {
	c    byte
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.c
	}
	e.read += len(p)
	return len(p), nil
}

func TestLineLimit(t *testing.T) {
	const limit = 1_000_000
	if got, err := solve(strings.Repeat("１", limit)+"\n"+strings.Repeat("2", limit), ""); got != "1\n" || err != nil {
		t.Errorf("at the limit: got %q, %v", got, err)
	}
	_, err := solve("1\n1\n"+strings.Repeat("1", limit+1)+"\n", "")
	if want := "line 3, column 1000001: the line is longer than the limit of 1000000 characters"; err == nil || err.Error() != want {
		t.Errorf("one over: got %v", err)
	}
	for _, c := range []byte{'1', ' ', 0, 0xe0} {
		source := &endless{c: c}
		_, err := pull(judge.NewReader(source, ""))
		if fault, _ := err.(*judge.Error); fault == nil || fault.Kind != judge.LongLine || source.read > 5*limit {
			t.Errorf("endless %q: got %v after %d bytes", c, err, source.read)
		}
	}
}

// A typist gives one piece of input at a time, and logs it beside the answers.
type typist struct {
	pieces []string
	log    strings.Builder
}

func (t *typist) Read(p []byte) (int, error) {
	if len(t.pieces) == 0 {
		t.log.WriteString("^D")
		return 0, io.EOF
	}
	piece := t.pieces[0]
	t.pieces = t.pieces[1:]
	t.log.WriteString("<" + piece)
	return copy(p, piece), nil
}

func TestEachCaseIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	for _, test := range []struct {
		format judge.Format
		want   string // typed lines begin with <
	}{
		{judge.Sicily, "<1\n<8 7 6 5\n<1 2 3 4\n1 A\n<0 87651234\n-1\n<-1\n"},
		{judge.USACO, "<8 7 6 5 4 3 2 1\n1\nA\n"},
		{judge.Toy, "<2\n<12345678\n0\n<87654321\n1\n"},
		{judge.Rainy, "<122\n<111\n2\n<1 2\n1\n^D"},
		{"", "<1\n<8 7 6 5\n<1 2 3 4\n1 A\n<-1\n"},
		{"", "<12345678\n<17245368\nC\n<12345678\n<87654321\nA\n^D"},
		{"", "<122\n<111\n2\n^D"},
	} {
		source := new(typist)
		for line := range strings.Lines(test.want) {
			if typed, ok := strings.CutPrefix(line, "<"); ok {
				source.pieces = append(source.pieces, typed)
			}
		}
		r := judge.NewReader(source, test.format)
		r.StopAtEnd = true
		if err := r.WriteAnswers(&source.log); source.log.String() != test.want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", test.format, source.log.String(), err, test.want)
		}
	}
}

func TestAFailedReadIsNotAnEnd(t *testing.T) {
	broken := errors.New("disk on fire")
	for _, format := range judge.Formats() {
		example := format.Spec().Example
		for cut := range len(example) {
			_, err := pull(judge.NewReader(io.MultiReader(strings.NewReader(example[:cut]), iotest.ErrReader(broken)), format))
			if err != broken {
				t.Errorf("%s cut at %d: got %v", format, cut, err)
			}
		}
	}
}

func TestWriteAnswersAgreesWithNextOnALargeFile(t *testing.T) {
	for _, format := range []judge.Format{judge.HDU1430, judge.Rainy} {
		input, example := generate(t, format, judge.Options{Cases: 3000}), format.Spec().Example
		for _, text := range []string{
			input,
			strings.ReplaceAll(input, "\n", "\r\n"),
			strings.ReplaceAll(input, "\n", "\r"),
			example + "\n\n\r\n\r\n" + input + "12345678\n",
			example + "Output\n" + input,
		} {
			for _, named := range []judge.Format{format, ""} {
				want, wantErr := pull(judge.NewReader(strings.NewReader(text), named))
				if got, err := solve(text, named); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
					t.Errorf("%.40q: got %d bytes, %v; want %d, %v", text, len(got), err, len(want), wantErr)
				}
			}
		}
	}
}

func TestCase(t *testing.T) {
	for _, test := range []struct {
		format judge.Format
		input  string
		want   judge.Case
	}{
		{judge.Sicily1515, "\n3 34127856", judge.Case{
			Number: 1, Line: 2, Start: "12345678", Goal: "34127856", Limit: 3, Par: 1,
			Input: "3\n3 4 1 2\n7 8 5 6\n", Answer: "1 A\n", Link: "#/board?puzzle=sicily1515&goal=34127856",
		}},
		{judge.IOI96, "12345678", judge.Case{
			Number: 1, Line: 1, Start: "12348765", Goal: "12348765", Limit: 300,
			Input: "1 2 3 4 5 6 7 8\n", Answer: "0\n", Link: "#/board?start=12348765",
		}},
		{judge.HDU1430, "41236785 17245368", judge.Case{
			Number: 1, Line: 1, Start: "41235876", Goal: "17248635", Par: 4,
			Input: "41236785\n17245368\n", Answer: "BBBC\n", Link: "#/board?start=41235876&goal=17248635",
		}},
		{judge.Toy, "1 58763214", judge.Case{
			Number: 1, Line: 1, Start: "58764123", Goal: "12348765", Par: 4,
			Input: "5 8 7 6 3 2 1 4\n", Answer: "4\n", Link: "#/board?start=58764123",
		}},
		{judge.Rainy, "122 111", judge.Case{
			Number: 1, Line: 1, Start: "111", Goal: "122", Par: 2,
			Input: "122\n111\n", Answer: "2\n", Link: "#/relabel?start=111&goal=122",
		}},
	} {
		if got := casesOf(t, test.input, test.format)[0]; got != test.want {
			t.Errorf("%s:\n got %#v\nwant %#v", test.format, got, test.want)
		}
	}
	for digits, playable := range map[int]bool{200: true, 201: false} {
		if link := casesOf(t, strings.Repeat(strings.Repeat("1", digits)+"\n", 2), judge.Rainy)[0].Link; (link != "") != playable {
			t.Errorf("%d digits: link %q", digits, link)
		}
	}
}

func TestInputRebuildsAFile(t *testing.T) {
	for _, format := range judge.Formats() {
		example := format.Spec().Example
		if got, err := format.Input(casesOf(t, example, format)...); got != example || err != nil {
			t.Errorf("%s: got %q, %v; want %q", format, got, err, example)
		}
		if got, err := format.Input(judge.Case{Start: "12", Goal: "123"}); err == nil {
			t.Errorf("%s: a bad case gave %q", format, got)
		}
	}
}

func FuzzReader(f *testing.F) {
	for i, format := range judge.Formats() {
		example := format.Spec().Example
		f.Add(example, uint8(i))
		f.Add(inUTF16("Input\r\n"+strings.Map(fullWidth, example)+"Output\r\n\x1a", i%2 == 0), uint8(len(judge.Formats())))
	}
	f.Add("#include <cstdio>\n/*\nInput: 2\n12345678\n87654321\n*/\nint main() {}", uint8(len(judge.Formats())))
	f.Add("Input 1\n// 2\n# 1 2 3 4 5 6 7 8\n", uint8(len(judge.Formats())))
	f.Add("| In | Output |\n|-|-|\n| 12345678<br>87654321 | A |\n", uint8(len(judge.Formats())))
	f.Add("<tr><th>In<th>Output<tr><td>\n122\n111\n<td>\n2\n</table>", uint8(len(judge.Formats())))
	f.Fuzz(func(t *testing.T, input string, choice uint8) {
		formats := append(judge.Formats(), "")
		format := formats[int(choice)%len(formats)]
		got, err := solve(input, format)
		r := judge.NewReader(iotest.OneByteReader(strings.NewReader(input)), format)
		if want, wantErr := pull(r); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Fatalf("whole: %q, %v; a byte at a time: %q, %v", got, err, want, wantErr)
		}
		if err != nil {
			checkMessage(t, err)
			return
		}
		format, _ = r.Format()
		clean, err := format.Input(casesOf(t, input, format)...)
		if again, _ := solve(clean, format); again != got || err != nil {
			t.Fatalf("answers %q, but written cleanly %q, %v", got, again, err)
		}
		for _, result := range check(t, input, got, format) {
			if result.Verdict != judge.Right {
				t.Fatalf("our own answer: %v", result)
			}
		}
	})
}
