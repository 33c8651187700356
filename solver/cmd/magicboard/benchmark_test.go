package main

// These benchmarks time whole processes, from start to exit, with input and
// output in files. Each figure is the best of its runs, which is the one least
// disturbed by other work on the machine.

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

type workload struct {
	format string
	cases  int
	line   func(random *rand.Rand) []byte // two make a case
}

var workloads = []workload{
	{"hdu1430", 40_320, func(random *rand.Rand) []byte {
		tiles := []byte("12345678")
		random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		return tiles
	}},
	{"rainy", 10_000, func(random *rand.Rand) []byte {
		digits := make([]byte, 110)
		for i := range digits {
			digits[i] = byte('1' + random.IntN(6))
		}
		return digits
	}},
}

func (w workload) input(times int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	var text []byte
	for range 2 * w.cases * times {
		text = append(append(text, w.line(random)...), '\n')
	}
	return text
}

func BenchmarkAgainstCpp(b *testing.B) {
	needCompiler(b)
	magicboard := build(b, "go", "build", ".")
	for _, w := range workloads {
		b.Run(w.format, func(b *testing.B) {
			input := writeFile(b, "input", string(w.input(1)))
			ours := newTimer(b, input, magicboard, "solve", "--format", w.format)
			theirs := newTimer(b, input, build(b, "g++", "-O2", filepath.Join("testdata", w.format+".cpp")))
			for b.Loop() {
				// Taking turns exposes both to the same load.
				for range 5 {
					theirs.runFor(200 * time.Millisecond)
					ours.runFor(200 * time.Millisecond)
				}
			}
			if !bytes.Equal(ours.answers(), theirs.answers()) {
				b.Fatal("the answers differ from the baseline's")
			}
			b.ReportMetric(float64(ours.wall), "ns/op")
			b.ReportMetric(float64(theirs.wall), "cpp-ns/op")
			b.ReportMetric(float64(theirs.wall)/float64(ours.wall), "times-faster")
			b.ReportMetric(float64(theirs.cpu)/float64(ours.cpu), "times-less-cpu")
		})
	}
}

func BenchmarkTenTimesTheCases(b *testing.B) {
	magicboard := build(b, "go", "build", ".")
	for _, w := range workloads {
		b.Run(w.format, func(b *testing.B) {
			args := []string{magicboard, "solve", "--format", w.format}
			small, large := w.input(1), w.input(10)
			once, tenfold := newTimer(b, writeFile(b, "small", string(small)), args...), newTimer(b, writeFile(b, "large", string(large)), args...)
			for b.Loop() {
				once.runFor(200 * time.Millisecond)
				tenfold.runFor(time.Second)
			}
			b.ReportMetric(float64(tenfold.wall), "ns/op")
			b.ReportMetric(float64(tenfold.wall)/float64(once.wall), "times-longer")
			if runtime.GOOS == "linux" {
				b.ReportMetric(peakMegabytes(b, small, w.cases, args), "peak-MB-1x")
				b.ReportMetric(peakMegabytes(b, large, 10*w.cases, args), "peak-MB-10x")
			}
		})
	}
}

// BenchmarkSolve runs in this process, for profiling.
func BenchmarkSolve(b *testing.B) {
	for _, w := range workloads {
		b.Run(w.format, func(b *testing.B) {
			input := w.input(1)
			b.SetBytes(int64(len(input)))
			b.ReportAllocs()
			for b.Loop() {
				if run(console{bytes.NewReader(input), io.Discard, io.Discard}, []string{"solve", "--format", w.format}) != exitFine {
					b.Fatal("the input was refused")
				}
			}
		})
	}
}

// build runs a compiler, given all but its -o option, and returns the program.
func build(b *testing.B, compiler string, args ...string) string {
	program := filepath.Join(b.TempDir(), "program.exe")
	args = append([]string{args[0], "-o", program}, args[1:]...)
	if messages, err := exec.Command(compiler, args...).CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", compiler, err, messages)
	}
	return program
}

type timer struct {
	b             *testing.B
	args          []string
	input, output string
	wall, cpu     time.Duration // the best so far
}

func newTimer(b *testing.B, input string, args ...string) *timer {
	return &timer{b, args, input, filepath.Join(b.TempDir(), "output"), math.MaxInt64, math.MaxInt64}
}

func (t *timer) runFor(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); {
		t.run()
	}
}

func (t *timer) run() {
	in, err := os.Open(t.input)
	failOn(t.b, err)
	defer in.Close()
	out, err := os.Create(t.output)
	failOn(t.b, err)
	defer out.Close()
	cmd := exec.Command(t.args[0], t.args[1:]...)
	cmd.Stdin, cmd.Stdout = in, out
	start := time.Now()
	failOn(t.b, cmd.Run())
	t.wall = min(t.wall, time.Since(start))
	t.cpu = min(t.cpu, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
}

// peakMegabytes asks Linux for the process's peak resident memory once it has
// answered every case and is waiting for more. The figure that comes with its
// exit status will not do: it starts from this process's own.
func peakMegabytes(b *testing.B, input []byte, cases int, args []string) float64 {
	cmd := exec.Command(args[0], args[1:]...)
	in, err := cmd.StdinPipe()
	failOn(b, err)
	out, err := cmd.StdoutPipe()
	failOn(b, err)
	failOn(b, cmd.Start())
	go in.Write(input)
	for answers := bufio.NewScanner(out); cases > 0 && answers.Scan(); {
		cases--
	}
	peak := peakOf(cmd.Process)
	failOn(b, in.Close())
	failOn(b, cmd.Wait())
	return peak
}

func (t *timer) answers() []byte {
	text, err := os.ReadFile(t.output)
	failOn(t.b, err)
	return text
}

// peakOf returns megabytes, or 0 if the process has gone or the system is not Linux.
func peakOf(process *os.Process) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	_, peak, _ := bytes.Cut(status, []byte("VmHWM:"))
	var kibibytes float64
	fmt.Sscan(string(peak), &kibibytes)
	return kibibytes * 1024 / 1e6
}
