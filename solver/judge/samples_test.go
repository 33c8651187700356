package judge_test

import (
	"path/filepath"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

func TestJudgeData(t *testing.T) {
	inputs, _ := filepath.Glob("../../../shared/judge-data/*/*.in")
	if len(inputs) == 0 {
		t.Skip("the judges' own data is not beside this checkout")
	}
	for _, path := range inputs {
		format := judge.Format(filepath.Base(filepath.Dir(path)))
		input, want := readFile(t, path), readFile(t, strings.TrimSuffix(path, ".in")+".out")
		if got, err := solve(input, format); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", path, got, err, want)
		}
		for _, result := range check(t, input, want, format) {
			if result.Verdict != judge.Right {
				t.Errorf("%s: case %d: %v", path, result.Number, result)
			}
		}
	}
}

func TestTypedInputs(t *testing.T)   { testInputs(t, "testdata/typed-inputs/") }
func TestPastedSamples(t *testing.T) { testInputs(t, "testdata/pasted-samples/") }

func testInputs(t *testing.T, dir string) {
	rows := strings.Split(strings.TrimSpace(readFile(t, dir+"cases.tsv")), "\n")[1:]
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		input, result := readFile(t, dir+cells[0]), cells[2]
		for _, format := range []judge.Format{judge.Format(cells[1]), ""} {
			got, err := solve(input, format)
			refusal, refused := strings.CutPrefix(result, "refused at ")
			if !refused {
				if want := readFile(t, dir+result); got != want || err != nil {
					t.Errorf("%s as %q: got %q, %v; want %q", cells[0], format, got, err, want)
				}
				continue
			}
			line, causes, _ := strings.Cut(refusal, ": ")
			for _, part := range append(strings.Split(causes, "; "), line+",") {
				if err == nil || !strings.Contains(err.Error(), part) {
					t.Errorf("%s as %q: got %v, want %q in it", cells[0], format, err, part)
				}
			}
		}
	}
}
