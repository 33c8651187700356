package judge_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

const troubled = "testdata/pasted-with-trouble/"

// outcome gives the format that was read, the answers, the kinds of the notes
// other than the format's, and any fault.
func outcome(input string, format judge.Format) string {
	r := judge.NewReader(strings.NewReader(input), format)
	answers, err := pull(r)
	read, _ := r.Format()
	text := fmt.Sprintf("%s %q", read, answers)
	for _, note := range r.Notes() {
		if note.Kind != judge.Detected {
			text += " " + note.Kind.String()
		}
	}
	if err != nil {
		text += ": " + err.Error()
	}
	return text
}

type pasted struct {
	format      judge.Format
	input, want string
}

func testPasted(t *testing.T, tests []pasted) {
	t.Helper()
	for _, test := range tests {
		if got := outcome(test.input, test.format); got != test.want {
			t.Errorf("%q as %q:\n got %s\nwant %s", test.input, test.format, got, test.want)
		}
	}
}

func TestSamplesThatWereMisread(t *testing.T) {
	const answerBelow = `usaco "2\nBC\n": line 2, column 1: "2" comes after the end of the input, which has 1 case`
	testPasted(t, []pasted{
		{judge.Toy, readFile(t, troubled+"count-on-label-line.txt"), `toy "1\n3\n" heading`},
		{"", readFile(t, troubled+"count-on-label-line.txt"), `toy "1\n3\n" heading`},
		{judge.USACO, readFile(t, troubled+"count-above-usaco.txt"), `usaco "2\nBC\n" count-on-top`},
		{judge.USACO, readFile(t, troubled+"answer-below-no-heading.txt"), answerBelow},
		{"", readFile(t, troubled+"answer-below-no-heading.txt"), answerBelow},
	})
}

func TestTheFirstLineOfDataMayFollowALabel(t *testing.T) {
	labels := []string{
		"Input: %s", "Sample Input 1:%s", "输入样例#1：%s", "**Input:** `%s`", "<b>Input:</b> %s", "N = %s", "Case 1: %s",
		"// Entrada: %s", "\xca\xe4\xc8\xeb\xa3\xba%s",
	}
	for _, format := range judge.Formats() {
		clean := format.Spec().Example
		first, rest, _ := strings.Cut(clean, "\n")
		for _, label := range labels {
			for _, named := range []judge.Format{format, ""} {
				text := "Time limit: 1\nScore: 100\nSample\n" + fmt.Sprintf(label, first) + "\n" + rest + "Output: 2\n"
				want, _ := solve(clean, named)
				if got, err := solve(text, named); got != want || err != nil {
					t.Errorf("%q as %q: got %q, %v; want %q", text, named, got, err, want)
				}
			}
		}
	}
}

func TestANumberThatEndsAHeading(t *testing.T) {
	const spaced, rows = "8 7 6 5 4 3 2 1\n4 1 2 3 6 7 8 5\n", "5 8 7 6\n4 1 2 3\n"
	testPasted(t, []pasted{
		// It is data if the format wants a number there, or if the lines below bear it out.
		{judge.Toy, "Input 2\n" + spaced, `toy "1\n3\n" heading number-in-heading`},
		{"", "输入 2\n" + spaced, `toy "1\n3\n" heading number-in-heading`},
		{"", "Example: 2\n" + spaced, `toy "1\n3\n" heading number-in-heading`},
		{"", "Input 4\n" + rows, `sicily "2 AB\n" heading number-in-heading`},
		{"", "Input 1\n" + rows + "-1\n", `sicily "-1\n" heading number-in-heading`},
		// Otherwise it is the sample's.
		{judge.Toy, "Input 7\n2\n" + spaced, `toy "1\n3\n" heading`},
		{judge.HDU1430, "Input 2\n" + spaced, `hdu1430 "AB\n" heading`},
		{"", "Sample Input 2\n" + spaced, `hdu1430 "AB\n" heading`},
		{"", "Input 2\n87654321\n41236785\n", `hdu1430 "AB\n" heading`},
		{"", "HDU 1430\n" + spaced, `hdu1430 "AB\n" heading`},
		{"", "Example: 1\n8 7 6 5 4 3 2 1\n", `usaco "1\nA\n" heading`},
		{"", "Time: 12:30\n8 7 6 5 4 3 2 1\n", `usaco "1\nA\n" heading`},
		{"", "Problem: 2730\nInput: 8 7 6 5 4 3 2 1\n", `usaco "1\nA\n" heading heading`},
		// Labels may give another order than the format's.
		{judge.Rainy, "Start: 111\nGoal: 122\n", `rainy "" heading: line 2, column 1: "G" is not allowed: digits are 1 to 6`},
	})
}

func TestAFactAboveTheDataIsNoPartOfIt(t *testing.T) {
	facts := []string{"Score: 100", "Points: 1", "Time limit: 1\nMemory limit: 256", "难度：3", "Test 1 score: 10", "**Accepted:** 25", "Problem 1150", "Submit count = 12"}
	for _, format := range judge.Formats() {
		clean := format.Spec().Example
		for _, fact := range facts {
			for _, named := range []judge.Format{format, ""} {
				want, _ := solve(clean, named)
				if got, err := solve(fact+"\n"+clean, named); got != want || err != nil {
					t.Errorf("%q above %q as %q: got %q, %v; want %q", fact, clean, named, got, err, want)
				}
			}
		}
	}

	const pair, rows = "87654321\n41236785\n", "5 8 7 6\n4 1 2 3\n"
	testPasted(t, []pasted{
		{"", "Score: 100\n8 7 6 5\n4 3 2 1\n", `usaco "1\nA\n" heading`},
		{judge.USACO, "分：100\n" + rows, `usaco "": line 1, column 1: unexpected character "分"`},
		// Under any label, a number that the data cannot do without is kept.
		{"", "At most: 4\n" + rows + "-1\n", `sicily "2 AB\n" heading number-in-heading`},
		{"", "Cantidad: 3\n" + pair + "12345678\n", `toy "1\n3\n0\n" heading number-in-heading`},
		{judge.Toy, "Cantidad: 2\n" + pair, `toy "1\n3\n" heading number-in-heading`},
		{"", "Count: 2\n" + pair, `toy "1\n3\n" heading`},
		{"", "N = 4\nGoal:\n" + rows, `sicily "2 AB\n" heading heading number-in-heading`},
	})
	// Each is one format with its number, and another without.
	for _, text := range []string{"Cantidad: 2\n" + pair, "At most: 4\n" + rows} {
		if got, err := solve(text, ""); !errors.Is(err, judge.TwoShapes) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestANumberAboveAFormatThatHasNone(t *testing.T) {
	const goal, limits = "4 8 1 3 6 2 7 5\n", "4\n5 8 7 6\n4 1 2 3\n1\n5 8 7 6\n4 1 2 3\n-1\n"
	stray := func(format, number string) string {
		return fmt.Sprintf(`%s "": line 1, column 1: the number %q stands above the data, where an input in the %[1]s format has none`, format, number)
	}
	testPasted(t, []pasted{
		{judge.BZOJ1331, "1\n48136275\n", `bzoj1331 "2\n" count-on-top`},
		{judge.Sicily, "2\n" + limits, `sicily "2 AB\n-1\n" count-on-top`},
		{"", "2\n" + limits, `sicily "2 AB\n-1\n" count-on-top`},
		{judge.Rainy, "2\n122\n111\n654\n654\n", `rainy "2\n0\n" count-on-top`},
		{"", "1\n22223\n11122\n", `rainy "2\n" count-on-top`},
		{judge.USACO, "2\n" + goal + goal, stray("usaco", "2")},
		{judge.Sicily, "3\n" + limits, stray("sicily", "3")},
		{judge.Rainy, "9\n122\n111\n", stray("rainy", "9")},
		// A fault that has nothing to do with a count keeps its own cause.
		{judge.Rainy, "12\n122\n111\n111\n", `rainy "": line 2, column 3: the strings differ in length: 2 digits against 3`},
		{judge.Rainy, "122\n1111\n2222\n", `rainy "": line 2, column 4: the strings differ in length: 3 digits against 4`},
		{judge.USACO, "1\n4 8 1 3 6 2 7\n", `usaco "": line 2, column 5: tile 1 appears twice and 5 is missing`},
		{"", "1\n" + goal + "6\n", `toy "6\n": line 3, column 1: "6" comes after the end of the input, which has 1 case`},
	})
}

func TestASampleInAComment(t *testing.T) {
	const (
		code     = "#include <cstdio>\n// B turns\n// 1 2 3 4\n// 8 7 6 5\nint moves[] = {\n1, 2, 3\n};\nint main() { /* 2 */ }\n"
		python   = "#!/usr/bin/python3\nimport sys\n# 40320\nprint(2)\n"
		withCode = 6 // comments from here on stand in a program
	)
	comments := [][4]string{
		{"/*\n", "", "\n", "*/\n"},
		{"/**\n * Sample Input\n", " * ", "\n", " * Sample Output\n * 2\n */"},
		{"/* ", "", "\n", "*/"},
		{"", "// ", "\n", ""},
		{"# Input\n", "# ", "\n", "# Output\n# 2\n"},
		{"'''\n", "", "\n", "'''\n"},
		{code + "/*\n", "", "\n", "*/\n"},
		{code + "/*\nThe judge's sample:\n\n", "", "\n", "Output:\n2\n*/\n" + code},
		{code + "// 样例输入\n", "// ", "\n", "\n" + code},
		{code + "/* Input: ", "", "\n", "*/\n"},
		{"/*\n", "", "\n", "*/\n" + code},
		{python + "\"\"\"\n", "", "\n", "\"\"\"\n" + python},
	}
	for _, format := range judge.Formats() {
		clean := format.Spec().Example
		for i, c := range comments {
			text := c[0]
			for line := range strings.Lines(clean) {
				text += c[1] + strings.TrimSpace(line) + c[2]
			}
			text += c[3]
			for _, named := range []judge.Format{format, ""} {
				want, _ := solve(clean, named)
				got, err := solve(text, named)
				if got != want || err != nil || strings.Contains(outcome(text, named), "in-program") != (i >= withCode) {
					t.Errorf("%q as %q: got %s; want %q", text, named, outcome(text, named), want)
				}
			}
		}
	}
	const noSample = "this is a program, and none of its comments holds a sample input"
	testPasted(t, []pasted{
		{"", code, ` "": line 1, column 1: ` + noSample},
		{judge.Rainy, "/*\nID: 123\n*/\n" + code, `rainy "" markup heading: line 4, column 1: ` + noSample},
		{judge.HDU1430, "12345678 87654321\n# 12345678 87654321\n", `hdu1430 "A\n": line 2, column 1: unexpected character "#"`},
		{judge.USACO, "#1\n87654321\n", `usaco "": line 1, column 1: unexpected character "#"`},
	})
}

// checked gives the verdicts on an output, and whether a console window was noted.
func checked(c *judge.Checker) (string, bool) {
	var results []judge.Result
	for c.Next() {
		results = append(results, c.Result())
	}
	return verdicts(results), strings.Contains(fmt.Sprint(c.Notes()), "console window")
}

func newChecker(input, output string, format judge.Format) *judge.Checker {
	return judge.NewChecker(strings.NewReader(input), strings.NewReader(output), format)
}

func TestACopyOfAConsoleWindow(t *testing.T) {
	input, window := readFile(t, troubled+"console.in"), readFile(t, troubled+"console.txt")
	for _, format := range []judge.Format{judge.Sicily, ""} {
		if got, noted := checked(newChecker(input, window, format)); got != "RRR" || !noted {
			t.Errorf("as %q: got %s, noted %v", format, got, noted)
		}
	}
	wrong := check(t, input, strings.Replace(window, "1 C", "1 B", 1), judge.Sicily)
	if len(wrong) != 3 || wrong[2].Fault != judge.MissesGoal || wrong[2].OutputLine != 12 {
		t.Errorf("with a wrong answer: got %v", wrong)
	}
	direct := newChecker(input, window, judge.Sicily)
	direct.Direct = true
	if got, noted := checked(direct); strings.Trim(got, "R") == "" || noted {
		t.Errorf("straight from a program: got %s, noted %v", got, noted)
	}
}

func TestEveryKindOfConsoleWindow(t *testing.T) {
	windows := [][2]string{
		{"", "\n--------------------------------\nProcess exited after 0.5 seconds with return value 0\nPress any key to continue . . ."},
		{"", "^Z\n\nProcess returned 0 (0x0)   execution time : 3.1 s\nPress any key to continue.\n"},
		{"", "\nC:\\a\\x64\\Debug\\a.exe (进程 1234)已退出，代码为 0。\n按任意键关闭此窗口. . .\n"},
		{"", "\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc\xbc\xcc\xd0\xf8. . ."},
		{"/home/li/board/cmake-build-debug/board\n", "\nProcess finished with exit code 0\n"},
		{"li@lab:~/board$ ./a.out\n", "li@lab:~/board$ "},
		{"PS D:\\code> .\\a.exe\n", ""},
	}
	for _, format := range judge.Formats() {
		input := format.Spec().Example
		answers, _ := solve(input, format)
		cases := casesOf(t, input, format)
		inTurns, rest := "", input
		for _, c := range cases {
			end := strings.Index(rest, c.Input) + len(c.Input)
			inTurns += rest[:end] + c.Answer
			rest = rest[end:]
		}
		inTurns += rest
		for _, w := range windows {
			for _, shown := range []string{inTurns, input + answers, answers} {
				window := w[0] + shown + w[1]
				if got, noted := checked(newChecker(input, window, format)); got != strings.Repeat("R", len(cases)) || !noted {
					t.Errorf("%s %q: got %s, noted %v", format, window, got, noted)
				}
			}
		}
		pausesOnLastLine := strings.TrimSuffix(input+answers, "\n") + "请按任意键继续. . ."
		if got, _ := checked(newChecker(input, pausesOnLastLine, format)); strings.Trim(got, "R") != "" {
			t.Errorf("%s %q: got %s", format, pausesOnLastLine, got)
		}
		// With no sign of a window, this is a program that echoes its input.
		if got, noted := checked(newChecker(input, inTurns, format)); strings.Trim(got, "R") == "" || noted {
			t.Errorf("%s %q: got %s, noted %v", format, inTurns, got, noted)
		}
	}
}
