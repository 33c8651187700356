package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

// Each wrapping gives what goes above the lines, around each, and below.
var wrappings = [][4]string{
	{"```\n", "", "\n", "```\n"},
	{"~~~ c++\n", "", "\n", "~~~"},
	{"```input1\n", "", "\n", "```\n\n```output1\n2\nAB\n```\n"},
	{"~~~ Sample 1 ~~~\n", "", "\n", "~~~"},
	{"```", "", "\n", "```"},
	{"> **1. Input**\n>\n> ```\n", "> ", "\n", "> ```\n>\n> **Output**\n> 7\n"},
	{"", ">> ", "  \n", ""},
	{"", "`", "`\\\n", ""},
	{"", "- ", "\n", ""},
	{"", "**", "**\n", "* * *\n"},
	{"", "“", "”\n", ""},
	{"\"", "", "\n", "\""},
	{"", "$", "$\n", ""},
	{"| 输入 |\n|:---|\n", "| ", " |\n", ""},
	{"输入\n====\n", "    ", "\n", "──────\n"},
	{"<h3>A</h3>:<pre>\n", "", "\n", ""},
	{"[code]", "", "\n", "[/code]"},
	{`<pre class="s12345678"><code class="language-text">`, "", "\n", "</code></pre>\n<hr/>"},
	{"<h2>Sample Input</h2><P>", "", "<BR />", "</P><div>&nbsp;</div><h2>Sample Output</h2><pre>2 AB</pre>"},
	{"<!-- 12 --><pre>", `<div class="line-1"><span>`, "</span></div>", `</pre><pre class="output">2</pre>`},
	{"| Input | Output |\n|---|---|\n| ", "", "<br>", " | 2<br>AB |\n"},
	{"| # | 输入 | 输出 | 说明 |\n|:-|:-|:-|:-|\n", "| 1 | `", "` | `7` | 12 |\n", ""},
	{"<table>\n<thead><tr><TH>Input</TH>\n<TH>Output</TH></tr></thead>\n<tr>\n<td><pre>", "", "\n", "</pre></td>\n<td class=\"a\"><pre>\n2\n12345678\n</pre></td>\n</tr></table>"},
	{"<tr><th>Input</th></tr><tr><td>", "", "<br>", "</td></tr><tr><th>Output</th></tr><tr><td>2</td></tr>"},
	{"Input:\n", "", "\n", "Expected:\n2\nAB\n"},
	{"", "", "\n", "答案：2\n"},
	{"<blockquote>\n", "&gt;&nbsp;", "&#10;", "\n</blockquote>\n<Sample Output>\n1\n"},
}

func TestMarkupChangesNothing(t *testing.T) {
	for _, format := range judge.Formats() {
		clean := format.Spec().Example
		for _, w := range wrappings {
			text := w[0]
			for line := range strings.Lines(clean) {
				text += w[1] + strings.TrimSpace(line) + w[2]
			}
			text += w[3]
			for _, named := range []judge.Format{format, ""} {
				want, _ := solve(clean, named)
				if got, err := solve(text, named); got != want || err != nil {
					t.Errorf("%q as %q: got %q, %v; want %q", text, named, got, err, want)
				}
			}
		}
	}
}

func TestCopiedSamples(t *testing.T) {
	for _, c := range []struct {
		format      judge.Format
		input, want string
	}{
		{judge.USACO, "**Input:** `4 8 1 3 6 2 7 5`\n**Output:** `2`", `"2\nBC\n" [line 1: skipped the heading "**Input:" line 1: skipped markup around the data, here and below line 2: skipped everything from the output heading "**Output:** ` + "`2`" + `" on] <nil>`},
		{judge.BZOJ1331, "<tr><td>3</td><td>4</td><td>1</td><td>2</td></tr><tr><td>7&nbsp;8 5 6</td></tr>", `"2\n" [line 1: skipped markup around the data, here and below] <nil>`},
		{judge.BZOJ1331, "<pre>3 4 1 2 7 8 5 6</pre><button>Copy</button>", `"2\n" [line 1: skipped markup around the data, here and below] <nil>`},
		{judge.Sicily, "<p>4<br/>5 8 7 6<br/>4 1 2 3<br/>&minus;1</p>", `"2 AB\n" [line 1: skipped markup around the data, here and below] <nil>`},
		{judge.Rainy, "1 2 2<br>1 1 1", `"2\n" [line 1: skipped markup around the data, here and below line 1: read a line of separate digits as one string, here and below] <nil>`},
		{judge.USACO, "<p>输入</p><p>１ 2 3 4 4 6 7 8</p>", "line 1, column 21: tile 4 appears twice and 5 is missing"},
		{judge.USACO, "1 2 3 4 <x> 5 6 7 8", `line 1, column 9: unexpected character "<"`},
		{judge.USACO, "1 2 3 4*5 6 7 8", `line 1, column 8: unexpected character "*"`},
		{judge.USACO, "```\n```", "there is no data"},

		{judge.HDU1430, "1\n1 2 3 4\n5 6 7 8\n8765\n4321", `"A\n" [line 1: read 1 as the number of cases; the judge's own input has no such line] <nil>`},
		{judge.HDU1430, "1234\n5678\n8765\n4321\n", `"A\n" [] <nil>`},
		{judge.HDU1430, "1\n2\n3\n4\n5\n6\n7\n8\n87654321\n", `"A\n" [] <nil>`},
		{judge.HDU1430, "1234567\n12345678\n", "line 1, column 1: this board has 7 tiles, not 8"},
		{judge.HDU1430, "2\n12345678\n87654321\n", "line 1, column 1: the count is 2, but the input ends after 1 pair of boards"},
		{judge.HDU1430, "2\n" + strings.Repeat("12345678\n87654321\n", 9), `line 6, column 1: "12345678" comes after the end of the input, which has 2 cases`},
		{judge.Toy, "99999999999999\n12345678\n", "line 1, column 1: the count is 99999999999999, but the input ends after 1 board"},
	} {
		r := judge.NewReader(strings.NewReader(c.input), c.format)
		var answers strings.Builder
		err := r.WriteAnswers(&answers)
		if got := fmt.Sprintf("%q %v %v", answers.String(), r.Notes(), err); !strings.HasSuffix(got, c.want) {
			t.Errorf("%q:\n got %s\nwant %s", c.input, got, c.want)
		}
	}
}

func TestACountOnTopOfManyPairs(t *testing.T) {
	for _, cases := range []int{1, 12, 100, 4321} {
		input := generate(t, judge.HDU1430, judge.Options{Cases: cases})
		want, _ := solve(input, judge.HDU1430)
		for _, named := range []judge.Format{judge.HDU1430, ""} {
			if got, err := solve(fmt.Sprintln(cases)+input, named); got != want || err != nil {
				t.Errorf("%d cases as %q: got %d bytes, %v", cases, named, len(got), err)
			}
		}
	}
}
