package contest

import (
	"testing"

	"magicboard/solver/judge"
)

func BenchmarkCheck100000(b *testing.B) {
	input, err := generate(judge.HDU1430, judge.Options{Seed: 1, Cases: 100_000}, flatOut)
	if err != nil {
		b.Fatal(err)
	}
	files := Files{Input: input}
	files.Output = files.Answer(flatOut).Text
	for b.Loop() {
		files.Check(flatOut)
	}
}
