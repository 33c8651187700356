package pack

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"magicboard/solver/internal/problem"
	"magicboard/solver/judge"
)

// eightMoves is the largest kind of board, and none of its moves has a direction.
const eightMoves = "1x9-123456789-A213456789-B132456789-C124356789-D123546789-E123465789-F123457689-G123456879-H123456798"

func TestOneSeedGivesOneZip(t *testing.T) {
	for _, format := range []judge.Format{judge.HDU1430, judge.Rainy} {
		withSeed := func(seed uint64) []byte {
			return zipped(problemOf(format, "", judge.Options{Seed: seed, Cases: 20}), ICPC)
		}
		if first := withSeed(1); !bytes.Equal(first, withSeed(1)) || bytes.Equal(first, withSeed(2)) {
			t.Errorf("%s: the zip does not follow the seed", format)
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
			p := must(problem.New(on, judge.Options{Cases: 1})) // which makes the most files
			for _, target := range []Target{ICPC, Hydro} {
				for path, text := range unzipped(p, target) {
					if !utf8.ValidString(text) || !strings.HasSuffix(text, "\n") || strings.ContainsAny(text, "\r\x00\ufeff") || strings.Contains(text, "<no value>") {
						t.Errorf("%s: %s is not clean text", on, path)
					}
				}
			}
			checkHydroRuns(t, p)
		}
	}
}

func TestWhatEachJudgeIsGiven(t *testing.T) {
	p := problemOf(judge.HDU1430, "2x3", judge.Options{Cases: 7})
	icpc, hydro := unzipped(p, ICPC), unzipped(p, Hydro)
	for path, wants := range map[string][]string{
		"problem.yaml":                     {"name: Magic Board\nvalidation: custom\nuuid: ", "# --format hdu1430 --puzzle 2x3 --cases 7 --seed 0\n"},
		"domjudge-problem.ini":             {"timelimit=1\n"},
		"problem.html":                     {"<h1>魔板</h1>", "<pre>\n" + p.Samples[0].Input + "</pre>"},
		"problem_statement/problem.en.tex": {`\problemname{Magic Board}`, `\underline{\textbf{6}} & \underline{\textbf{1}} & 3`, "from 1 to 7 cases"},
		"problem_statement/problem.zh.tex": {`\problemname{魔板}`, "顺时针", "字典序最小"},
		"data/sample/01-sample.desc":       {"statement"},

		"magicboard/problem.yaml":         {"title: 魔板 Magic Board\ntag:\n  - ", "# --format hdu1430 --puzzle 2x3 --cases 7 --seed 0\n"},
		"magicboard/problem_en.md":        {"| 1 | 2 | 3 |        |(6)|(1)| 3 |\n+---+---+---+ --C--> +---", "the first into the second", "print an empty line"},
		"magicboard/problem_zh.md":        {fmt.Sprintf("```input1\n%s```\n\n```output1\n%s```", p.Samples[0].Input, p.Samples[0].Answer)},
		"magicboard/testdata/config.yaml": {"time: 1s\nmemory: 256m\n", "  java: 2\n", "# 2.in: Fails a program that"},
		"magicboard/testdata/2.out":       {p.Secret[0].Answer},
		"magicboard/std/reference.cc":     {icpc["submissions/accepted/reference.cpp"]},
	} {
		for _, want := range wants {
			if text := icpc[path] + hydro[path]; !strings.Contains(text, want) {
				t.Errorf("%s lacks %q:\n%s", path, want, text)
			}
		}
	}
	if plain := unzipped(problemOf(judge.USACO, "", judge.Options{}), ICPC); len(plain.matching("output_validators/*")) > 0 ||
		!strings.Contains(plain["problem.yaml"], "validator_flags: case_sensitive\n") {
		t.Errorf("tokens can judge usaco, but problem.yaml is %q", plain["problem.yaml"])
	}
}

// checkHydroRuns does Hydro's sums: it cancels a run of over 100 tests, or of over 60 s at a language's rate.
func checkHydroRuns(t *testing.T, p *problem.Problem) {
	f := unzipped(p, Hydro)
	config, tests := f["magicboard/testdata/config.yaml"], len(f.matching("magicboard/testdata/*.in"))
	setting := func(name string) string {
		return regexp.MustCompile(`(?m)^ *` + name + `: (.*)$`).FindStringSubmatch(config)[1]
	}
	for _, language := range []string{"java", "py.py3"} {
		limit := must(time.ParseDuration(setting("time"))) * time.Duration(must(strconv.Atoi(setting(language))))
		if tests > 100 || limit < 600*time.Millisecond || limit*time.Duration(tests) > time.Minute {
			t.Errorf("%s: %d tests of %v in %s", p.Options(), tests, limit, language)
		}
	}
	if submitted := f.matching("magicboard/submissions/*/*"); len(submitted) > 0 {
		t.Errorf("Hydro would submit %s", submitted)
	}
}

func TestHydroGetsEveryTestOrTheTeacherIsTold(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		setting
		note string
	}{
		{setting{judge.HDU1430, eightMoves}, ""},
		{setting{judge.Rainy, ""}, ""},
		{setting{judge.Sicily, nineTiles}, sayHUSTOJ.ID},
		{setting{judge.USACO, ""}, sayLessTime.ID},
		{setting{judge.USACO, eightMoves}, sayFewerTests.ID},
	} {
		p := problemOf(c.format, c.puzzle, judge.Options{})
		checkHydroRuns(t, p)
		notes := ""
		for _, note := range Notes(p, Options{Target: Hydro}) {
			notes += note.ID
		}
		whole := len(planForHydro(p).tests) == len(p.Tests())
		if notes != c.note || whole == (c.note == sayFewerTests.ID) {
			t.Errorf("%v: the notes are %q, and whole is %v", c.setting, notes, whole)
		}
	}
}

func TestTheLicenceIsTheTeachers(t *testing.T) {
	p := problemOf(judge.Toy, "2x3", judge.Options{Cases: 5})
	if config := icpcConfig(p, Options{}); strings.Contains(config, "license") || len(Notes(p, Options{Target: ICPC})) != 1 {
		t.Errorf("with none stated: %s", config)
	}
	stated := Options{ICPC, "cc by", "王: \"A\"\nlimits"}
	if config := icpcConfig(p, stated); !strings.Contains(config, "license: cc by\n"+`rights_owner: "王: \"A\"\nlimits"`) || len(Notes(p, stated)) > 0 {
		t.Errorf("with one stated: %s", config)
	}
	for _, o := range []Options{{ICPC, "mit", "A"}, {ICPC, "cc0", ""}, {ICPC, "public domain", "A"}, {Hydro, "cc0", "A"}} {
		if Write(io.Discard, p, o) == nil {
			t.Errorf("%v is written", o)
		}
	}
}

func TestTheSeedIsOnlyWhereStudentsCannotLook(t *testing.T) {
	p := problemOf(judge.Toy, "2x3", judge.Options{Cases: 5, Seed: 9876543210})
	for _, target := range []Target{ICPC, Hydro} {
		for path, text := range unzipped(p, target) {
			if strings.Contains(text, "9876543210") != strings.HasSuffix(path, "problem.yaml") {
				t.Errorf("%s holds %.200q", path, text)
			}
		}
		if data := zipped(p, target); !IsPackage(bytes.NewReader(data), int64(len(data))) {
			t.Errorf("the %s package is not known again", target)
		}
	}
}

func BenchmarkPack(b *testing.B) {
	for name, s := range map[string]setting{"classic": {judge.HDU1430, ""}, "largest": {judge.HDU1430, eightMoves}, "relabel": {judge.Rainy, ""}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := Write(io.Discard, problemOf(s.format, s.puzzle, judge.Options{}), Options{Target: ICPC}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
