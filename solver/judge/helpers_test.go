package judge_test

import (
	"flag"
	"io"
	"os"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

// TestMain seeds the property tests, unless a seed is given.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// solve returns the answers to input, up to any fault.
func solve(input string, format judge.Format) (string, error) {
	var answers strings.Builder
	err := judge.NewReader(strings.NewReader(input), format).WriteAnswers(&answers)
	return answers.String(), err
}

// pull is solve, a case at a time.
func pull(r *judge.Reader) (string, error) {
	var answers []byte
	for r.Next() {
		answers = r.AppendAnswer(answers)
	}
	return string(answers), r.Err()
}

func generate(t testing.TB, format judge.Format, options judge.Options) string {
	t.Helper()
	input, err := judge.Generate(format, options)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(input)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// generateFiles returns inputs that hold the given number of cases between them.
func generateFiles(t testing.TB, format judge.Format, cases int) []string {
	if !format.Spec().OneCase {
		return []string{generate(t, format, judge.Options{Seed: 1, Cases: cases})}
	}
	var files []string
	for seed := range uint64(cases) {
		files = append(files, generate(t, format, judge.Options{Seed: seed + 1}))
	}
	return files
}

func casesOf(t testing.TB, input string, format judge.Format) []judge.Case {
	t.Helper()
	var cases []judge.Case
	r := judge.NewReader(strings.NewReader(input), format)
	for r.Next() {
		cases = append(cases, r.Case())
	}
	if err := r.Err(); err != nil {
		t.Fatal(err)
	}
	return cases
}

func check(t testing.TB, input, output string, format judge.Format) []judge.Result {
	t.Helper()
	var results []judge.Result
	c := judge.NewChecker(strings.NewReader(input), strings.NewReader(output), format)
	for c.Next() {
		results = append(results, c.Result())
	}
	if err := c.Err(); err != nil {
		t.Fatal(err)
	}
	return results
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
