package judge_test

import (
	"io"
	"strings"
	"testing"

	"magicboard/solver/judge"
)

// BenchmarkShortcuts sets WriteAnswers beside the parser alone.
func BenchmarkShortcuts(b *testing.B) {
	for _, format := range []judge.Format{judge.HDU1430, judge.Rainy} {
		input := generate(b, format, judge.Options{Cases: 100_000})
		b.Run(string(format)+"/with", func(b *testing.B) {
			for b.Loop() {
				if err := judge.NewReader(strings.NewReader(input), format).WriteAnswers(io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(string(format)+"/without", func(b *testing.B) {
			var answer []byte
			for b.Loop() {
				for r := judge.NewReader(strings.NewReader(input), format); r.Next(); {
					answer = r.AppendAnswer(answer[:0])
				}
			}
		})
	}
}
