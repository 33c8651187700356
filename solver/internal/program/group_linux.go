package program

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

// memory returns the most that the group is seen to have held. Looking closely
// finds its new members.
func (g *group) memory(closely bool) Bytes {
	if closely {
		g.members = g.members[:0]
		entries, _ := os.ReadDir("/proc")
		for _, entry := range entries {
			if pid, err := strconv.Atoi(entry.Name()); err == nil {
				if id, err := syscall.Getpgid(pid); err == nil && id == g.id {
					g.members = append(g.members, pid)
				}
			}
		}
	}
	var together, alone Bytes
	for _, pid := range g.members {
		now, peak := resident(pid)
		together, alone = together+now, max(alone, peak)
	}
	return max(together, alone)
}

// peak returns the figure that comes with the exit status, if it is the
// program's. Linux starts that figure from the peak of this process.
func (g *group) peak(state *os.ProcessState) Bytes {
	theirs := Bytes(state.SysUsage().(*syscall.Rusage).Maxrss) << 10
	// The kernel adds up each processor's count late, so the two can differ a little.
	if _, ours := resident(os.Getpid()); theirs <= ours+megabyte {
		return 0
	}
	return theirs
}

// queued returns the longest that any thread has waited for a processor.
func (g *group) queued() (longest time.Duration) {
	for _, pid := range g.members {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
		for _, thread := range threads {
			var ran, waited time.Duration
			text, _ := os.ReadFile(thread)
			_, _ = fmt.Sscan(string(text), &ran, &waited)
			longest = max(longest, waited)
		}
	}
	return longest
}

// resident returns zeros for a process that has gone.
func resident(pid int) (now, peak Bytes) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	field := func(name string) (kibibytes Bytes) {
		_, rest, _ := bytes.Cut(status, []byte(name))
		_, _ = fmt.Sscan(string(rest), &kibibytes)
		return kibibytes << 10
	}
	return field("\nVmRSS:"), field("\nVmHWM:")
}
