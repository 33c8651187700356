package pack

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"magicboard/solver/judge"
)

// eightMoves is the largest kind of board, and none of its moves has a direction.
const eightMoves = "1x9-123456789-A213456789-B132456789-C124356789-D123546789-E123465789-F123457689-G123456879-H123456798"

func TestOneSeedGivesOneZip(t *testing.T) {
	for _, format := range []judge.Format{judge.HDU1430, judge.Rainy} {
		withSeed := func(seed uint64) []byte {
			return zipped(problem(format, "", judge.Options{Seed: seed, Cases: 20}), ICPC)
		}
		if first := withSeed(1); !bytes.Equal(first, withSeed(1)) || bytes.Equal(first, withSeed(2)) {
			t.Errorf("%s: the zip does not follow the seed", format)
		}
	}
}

func TestOnlyMistakesThatMatterArePacked(t *testing.T) {
	for _, c := range []struct {
		setting
		options judge.Options
		want    string
	}{
		{setting{judge.HDU1430, ""}, judge.Options{},
			"start-is-goal no-empty-line backwards wrong-side tile-order word-reversed move-order other-moves no-visited-set search-each-case"},
		{setting{judge.Sicily, ""}, judge.Options{MaxLimit: 10, Cases: 100},
			"start-is-goal limit-off-by-one backwards tile-order word-reversed other-moves"},
		{setting{judge.BZOJ1331, ""}, judge.Options{}, "start-is-goal backwards tile-order other-moves no-visited-set"},
		{setting{judge.Toy, onlySwaps}, judge.Options{}, "start-is-goal"},
		{setting{judge.Rainy, ""}, judge.Options{}, "backwards capped-at-six search-each-case"},
	} {
		p := problem(c.format, c.puzzle, c.options)
		var names []string
		for _, m := range slices.Concat(p.Wrong, p.Slow) {
			names = append(names, m.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%v: got %s", c.setting, got)
		}
	}
}

func TestEveryFormatPacksOnEveryKindOfBoard(t *testing.T) {
	t.Parallel()
	for _, format := range judge.Formats() {
		for _, puzzle := range []string{"", halfReached, motionless, "5x1-12345-A23451-B21345-C12354-D54321-E13245-F12435-G51234-H32145"} {
			on, err := format.On(puzzle)
			if err != nil {
				continue
			}
			p := must(New(on, judge.Options{Cases: 1})) // which makes the most files
			for _, target := range []Target{ICPC, Hydro} {
				for path, text := range unzipped(p, target) {
					if !utf8.ValidString(text) || !strings.HasSuffix(text, "\n") || strings.ContainsAny(text, "\r\x00\ufeff") || strings.Contains(text, "<no value>") {
						t.Errorf("%s: %s is not clean text", on, path)
					}
				}
			}
			if n := len(unzipped(p, Hydro).matching("magicboard/testdata/*")); n > 100 {
				t.Errorf("%s: %d files are more than Hydro takes", on, n)
			}
		}
	}
}

func TestWhatEachJudgeIsGiven(t *testing.T) {
	p := problem(judge.HDU1430, "2x3", judge.Options{Cases: 7})
	icpc, hydro := unzipped(p, ICPC), unzipped(p, Hydro)
	for path, wants := range map[string][]string{
		"problem.yaml":                     {"name: Magic Board\nvalidation: custom\n"},
		"domjudge-problem.ini":             {"timelimit=1\n"},
		"problem.html":                     {"<h1>魔板</h1>", "<pre>\n" + p.Samples[0].Input + "</pre>"},
		"problem_statement/problem.en.tex": {`\problemname{Magic Board}`, `\underline{\textbf{6}} & \underline{\textbf{1}} & 3`, "from 1 to 7 cases"},
		"problem_statement/problem.zh.tex": {`\problemname{魔板}`, "顺时针", "字典序最小"},
		"data/sample/01-sample.desc":       {"statement"},

		"magicboard/problem.yaml":         {"title: 魔板 Magic Board\n"},
		"magicboard/problem_en.md":        {"| 1 | 2 | 3 |        |(6)|(1)| 3 |\n+---+---+---+ --C--> +---", "the first into the second", "print an empty line"},
		"magicboard/problem_zh.md":        {fmt.Sprintf("```input1\n%s```\n\n```output1\n%s```", p.Samples[0].Input, p.Samples[0].Answer)},
		"magicboard/testdata/config.yaml": {"time: 1s\nmemory: 256m\n", "# 2.in: Fails a program that"},
		"magicboard/testdata/2.out":       {p.Secret[0].Answer},
		"magicboard/std/reference.cc":     {icpc["submissions/accepted/reference.cpp"]},
	} {
		for _, want := range wants {
			if text := icpc[path] + hydro[path]; !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%s", path, want, text)
			}
		}
	}
	if plain := unzipped(problem(judge.USACO, "", judge.Options{}), ICPC); len(plain.matching("output_validators/*")) > 0 ||
		!strings.Contains(plain["problem.yaml"], "validator_flags: case_sensitive\n") {
		t.Errorf("tokens can judge usaco, but problem.yaml is %q", plain["problem.yaml"])
	}
}

func BenchmarkPack(b *testing.B) {
	for name, s := range map[string]setting{"classic": {judge.HDU1430, ""}, "largest": {judge.HDU1430, eightMoves}, "relabel": {judge.Rainy, ""}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := problem(s.format, s.puzzle, judge.Options{}).Write(io.Discard, ICPC); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
