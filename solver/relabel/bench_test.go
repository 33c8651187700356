package relabel

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"
)

// timed returns the mean time of work.
func timed(repeats int, work func()) time.Duration {
	began := time.Now()
	for range repeats {
		work()
	}
	return time.Since(began) / time.Duration(repeats)
}

// reportRace reports the time of each of ops operations, ours and the plain one's.
func reportRace(b *testing.B, ours, plain time.Duration, ops int) {
	b.ReportMetric(float64(ours)/float64(ops), "ns/op")
	b.ReportMetric(float64(plain)/float64(ops), "plain-ns/op")
	b.ReportMetric(float64(plain)/float64(ours), "x-faster")
}

// Target: 10 times faster.
func BenchmarkTable(b *testing.B) {
	var ours, plain time.Duration
	for b.Loop() {
		ours += timed(10, func() { newTable() })
		plain += timed(1, func() { plainCosts() })
		runtime.GC()
	}
	reportRace(b, ours, plain, b.N)
}

// BenchmarkPar starts from the strings. Target: 300 times faster on random ones.
func BenchmarkPar(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	b.Run("random110", func(b *testing.B) {
		raceScan(b, func() (string, string) { return randomDigits(random, 110), randomDigits(random, 110) })
	})
	// The bound is weakest where the goal is a shuffle of the six digits.
	b.Run("shuffled110", func(b *testing.B) {
		raceScan(b, func() (string, string) {
			start, order := randomDigits(random, 110), random.Perm(Digits)
			goal := []byte(start)
			for i := range goal {
				goal[i] = allDigits[order[start[i]-'1']]
			}
			return start, string(goal)
		})
	})
}

func raceScan(b *testing.B, deal func() (start, goal string)) {
	var puzzles [1000][2]string
	for i := range puzzles {
		puzzles[i][0], puzzles[i][1] = deal()
	}
	everyMap := newScan()
	sharedTable()
	var ours, plain time.Duration
	for b.Loop() {
		var pars, scanned [len(puzzles)]int
		ours += timed(20, func() {
			for i, p := range puzzles {
				pars[i], _ = Par(p[0], p[1])
			}
		})
		plain += timed(1, func() {
			for i, p := range puzzles {
				scanned[i] = everyMap.par(p[0], p[1])
			}
		})
		if pars != scanned {
			b.Fatal("Par and the scan disagree")
		}
	}
	reportRace(b, ours, plain, b.N*len(puzzles))
}

func BenchmarkParOfAMillionDigits(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	start, goal := randomDigits(random, 1e6), randomDigits(random, 1e6)
	for b.Loop() {
		if _, err := Par(start, goal); err != nil {
			b.Fatal(err)
		}
	}
}
