package program

import (
	"os"
	"strconv"
	"syscall"
)

// A census is what is known of a group's processes.
type census struct {
	members []string
	meter   meter
}

// sample looks for new members when it looks closely, and before it would call
// the group asleep: a member may only be waiting for a child.
func (g *group) sample(closely bool) sample {
	proc := os.DirFS("/proc")
	if g.members == nil {
		g.members = []string{strconv.Itoa(g.id)}
	}
	s := g.meter.measure(proc, g.members, 0)
	if !closely && !s.asleep {
		return s
	}
	g.members = g.members[:0]
	for _, name := range processIDs(proc) {
		pid, _ := strconv.Atoi(name)
		if id, err := syscall.Getpgid(pid); err == nil && id == g.id {
			g.members = append(g.members, name)
		}
	}
	return g.meter.measure(proc, g.members, 0)
}
