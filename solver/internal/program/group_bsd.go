//go:build unix && !linux

package program

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// memory returns what the group holds. Without cgo only ps can tell, which
// costs too much for every look.
func (g *group) memory(closely bool) (together Bytes) {
	if !closely {
		return 0
	}
	listing, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	for line := range strings.Lines(string(listing)) {
		var id int
		var kibibytes Bytes
		if _, err := fmt.Sscan(line, &id, &kibibytes); err == nil && id == g.id {
			together += kibibytes << 10
		}
	}
	return together
}

func (g *group) queued() time.Duration { return 0 }

func (g *group) peak(state *os.ProcessState) Bytes {
	peak := Bytes(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
