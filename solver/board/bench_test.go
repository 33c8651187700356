package board

import (
	"context"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"magicboard/solver/relabel"
)

func memory() runtime.MemStats {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1e3 }

// reportRace reports the time of each of ops operations, ours and the plain one's.
func reportRace(b *testing.B, ours, plain time.Duration, ops int) {
	b.ReportMetric(float64(ours)/float64(ops), "ns/op")
	b.ReportMetric(float64(plain)/float64(ops), "plain-ns/op")
	b.ReportMetric(float64(plain)/float64(ours), "x-faster")
}

// startUp builds both tables as a page does: once, in code that has never run.
var startUp = sync.OnceValues(func() (took time.Duration, keptBytes uint64) {
	before := memory().HeapAlloc
	var table *Table
	took = timed(func() {
		table = newTable(Classic())
		relabel.Identity().Cost()
	})
	defer runtime.KeepAlive(table)
	return took, memory().HeapAlloc - before
})

// BenchmarkBothTables comes first, while the code is cold. Target: under 1 MB.
func BenchmarkBothTables(b *testing.B) {
	took, kept := startUp()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(took), "first-build-ms")
	b.ReportMetric(float64(kept)/1e6, "MB-kept")
}

// BenchmarkLargestSearch comes before the plain searches, because the memory
// of a wasm process never shrinks. Target: at most 256 MB.
func BenchmarkLargestSearch(b *testing.B) {
	before := memory().TotalAlloc
	for b.Loop() {
		largestBall(b, lookup(b, "2x7"))
		runtime.GC()
	}
	after := memory()
	b.ReportMetric(float64(after.TotalAlloc-before)/1e6/float64(b.N), "MB-allocated")
	b.ReportMetric(float64(after.Sys)/1e6, "MB-process")
}

// Target: 10 times faster.
func BenchmarkTable(b *testing.B) {
	p := Classic()
	var ours, plain time.Duration
	for b.Loop() {
		ours += timed(func() { newTable(p) })
		plain += timed(func() { newPlain(p).wordsFrom(p.solved.String()) })
		runtime.GC()
	}
	reportRace(b, ours, plain, b.N)
}

func BenchmarkLargestCustomTable(b *testing.B) {
	p := lookup(b, "3x3-123456789-A312456789-B123645789-C123456978-D723156489-E183426759-F129453786-G213456789-H741852963")
	for b.Loop() {
		newTable(p)
	}
}

func BenchmarkAppendWord(b *testing.B) {
	table, boards := Classic().Table(), randomBoards(Classic(), 4096)
	word := make([]byte, 0, 32)
	for i := 0; b.Loop(); i++ {
		table.AppendWord(word, boards[i%4096], boards[(i+1)%4096])
	}
}

// BenchmarkWide solves 20 random boards, each with a new Puzzle, and again with
// one Puzzle kept for all. Target: twice as fast.
func BenchmarkWide(b *testing.B) {
	for _, name := range []string{"2x5", "2x6", "2x7"} {
		b.Run(name, func(b *testing.B) {
			boards := randomBoards(lookup(b, name), 20)
			var fresh, kept, plain time.Duration
			for b.Loop() {
				p := lookup(b, name)
				for _, start := range boards {
					var word string
					var par int
					fresh += timed(func() { word = solve(b, lookup(b, name), start, p.solved) })
					kept += timed(func() { solve(b, p, start, p.solved) })
					plain += timed(func() { par = newPlain(p).twoWayPar(start, p.solved) })
					if len(word) != par {
						b.Fatalf("%v: par %d, but the plain search finds %d", start, len(word), par)
					}
					runtime.GC()
				}
			}
			reportRace(b, fresh, plain, b.N*len(boards))
			b.ReportMetric(float64(kept)/float64(b.N*len(boards)), "kept-ns/op")
			b.ReportMetric(float64(plain)/float64(kept), "kept-x-faster")
		})
	}
}

// BenchmarkRandomPars asks one Puzzle for 1,000 random boards, and reports how
// their pars compare with MaxPar.
func BenchmarkRandomPars(b *testing.B) {
	for _, name := range []string{"2x6", "2x7"} {
		b.Run(name, func(b *testing.B) {
			p := lookup(b, name)
			boards := randomBoards(p, 1000)
			pars := make([]int, len(boards))
			for b.Loop() {
				for i, start := range boards {
					pars[i] = len(solve(b, p, start, p.solved))
				}
			}
			slices.Sort(pars)
			drawable, _ := slices.BinarySearch(pars, p.MaxPar()+1)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(pars)), "ns/op")
			b.ReportMetric(float64(pars[len(pars)/2]), "median-par")
			b.ReportMetric(float64(pars[len(pars)-1]), "greatest-par")
			b.ReportMetric(100*float64(len(pars)-drawable)/float64(len(pars)), "%-above-MaxPar")
		})
	}
}

// BenchmarkFarBoard solves a 2x7 of par 44, farther than nearly any other.
func BenchmarkFarBoard(b *testing.B) {
	for b.Loop() {
		p := lookup(b, "2x7")
		solve(b, p, boardOf(b, "a1db57e964832c"), p.solved)
	}
}

// BenchmarkReview finds the par and the best moves at every step of a 2x7 game.
func BenchmarkReview(b *testing.B) {
	start := boardOf(b, "e3ab1c79d42568")
	for b.Loop() {
		p, at := lookup(b, "2x7"), start
		for _, letter := range solve(b, p, start, p.solved) {
			solve(b, p, at, p.solved)
			if _, err := p.BestMoves(context.Background(), at, p.solved); err != nil {
				b.Fatal(err)
			}
			at, _ = p.Apply(at, string(letter))
		}
	}
}

// BenchmarkDraw draws at the greatest par, each time with a new Puzzle.
func BenchmarkDraw(b *testing.B) {
	for _, name := range []string{"2x5", "2x6", "2x7"} {
		par := lookup(b, name).MaxPar()
		b.Run(name+"/par"+strconv.Itoa(par), func(b *testing.B) {
			const draws = 5
			var total, slowest time.Duration
			random := seeded(1)
			for b.Loop() {
				for range draws {
					p := lookup(b, name)
					took := timed(func() { draw(b, p, p.solved, par, random) })
					total, slowest = total+took, max(slowest, took)
				}
			}
			b.ReportMetric(float64(total)/float64(b.N*draws), "ns/op")
			b.ReportMetric(milliseconds(slowest), "slowest-ms")
		})
	}
}
