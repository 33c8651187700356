//go:build unix && !linux

package program

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"magicboard/solver/internal/runner"
)

// A census is what is known of a group's processes.
type census struct{ last sample }

// sample asks ps, as nothing else can tell without cgo. That costs too much for every look.
func (g *group) sample(closely bool) sample {
	if !closely {
		return g.last
	}
	listing, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "state=", "-o", "time=").Output()
	var s sample
	awake := false
	for line := range strings.Lines(string(listing)) {
		var id int
		var kilobytes int64
		var state, cpu string
		if _, err := fmt.Sscan(line, &id, &kilobytes, &state, &cpu); err != nil || id != g.id {
			continue
		}
		s.processes++
		s.memory += runner.Bytes(kilobytes) * runner.Kilobyte
		s.cpu += parseClock(cpu)
		awake = awake || strings.ContainsAny(state[:1], "RUD")
	}
	s.asleep = s.processes > 0 && !awake
	g.last = s
	return s
}

// parseClock reads a time such as 1:02.50 or 0:01:02.
func parseClock(text string) time.Duration {
	seconds := 0.0
	for part := range strings.SplitSeq(text, ":") {
		number, _ := strconv.ParseFloat(strings.ReplaceAll(part, ",", "."), 64)
		seconds = 60*seconds + number
	}
	return time.Duration(seconds * float64(time.Second))
}

func peakMemory(state *os.ProcessState) runner.Bytes {
	peak := runner.Bytes(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak * runner.Kilobyte
}
