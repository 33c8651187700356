package program

import (
	"debug/elf"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"magicboard/solver/internal/runner"
)

// clockTick is the unit of the times in /proc, on every architecture that Go supports.
const clockTick = 10 * time.Millisecond

// A meter measures a set of processes by a /proc: the system's, or a sandbox's.
type meter struct {
	// own is each process's time as last seen. A child that nobody waits for
	// takes its time with it, and would otherwise work for nothing.
	own    map[string]time.Duration
	allOwn time.Duration
}

// measure does not charge the processes together for the memory that is spare.
func (m *meter) measure(proc fs.FS, pids []string, spare runner.Bytes) sample {
	if m.own == nil {
		m.own = map[string]time.Duration{}
	}
	var s sample
	var together runner.Bytes
	awake := false
	for _, pid := range pids {
		stat := readStat(proc, pid)
		if stat.state == "" {
			continue
		}
		m.allOwn += max(0, stat.own-m.own[pid])
		m.own[pid] = stat.own
		s.cpu += stat.own + stat.children
		s.processes++

		status := readStatus(proc, pid, stat)
		together += status.size("VmRSS")
		s.memory = max(s.memory, status.size("VmHWM"))
		s.reserved = max(s.reserved, status.size("VmPeak"))
		awake = awake || isAwake(proc, pid, stat)
	}
	s.cpu = max(s.cpu, m.allOwn)
	s.memory = max(s.memory, together-spare)
	s.asleep = s.processes > 0 && !awake
	return s
}

func processIDs(proc fs.FS) []string {
	folder, err := proc.Open(".")
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.(*os.File).Readdirnames(-1) // fs.ReadDir would ask about each
	var pids []string
	for _, name := range names {
		if '0' <= name[0] && name[0] <= '9' {
			pids = append(pids, name)
		}
	}
	return pids
}

// A stat is part of /proc/PID/stat. It is zero for a process that has gone.
type stat struct {
	state         string
	own, children time.Duration
	threads       int
}

func readStat(proc fs.FS, folder string) stat {
	text, _ := fs.ReadFile(proc, folder+"/stat")
	// The fields follow the program's name, which may hold anything.
	fields := strings.Fields(string(text[strings.LastIndexByte(string(text), ')')+1:]))
	if len(fields) < 18 {
		return stat{}
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(fields[i])
		return n
	}
	return stat{
		state:    fields[0],
		own:      time.Duration(number(11)+number(12)) * clockTick,
		children: time.Duration(number(13)+number(14)) * clockTick,
		threads:  number(17),
	}
}

// isAwake reports whether any thread is running, or waiting for a processor or a disk.
func isAwake(proc fs.FS, pid string, process stat) bool {
	if process.state == "R" || process.state == "D" {
		return true
	}
	if process.threads <= 1 {
		return false
	}
	for _, thread := range threadsOf(proc, pid) {
		if state := readStat(proc, thread).state; state == "R" || state == "D" {
			return true
		}
	}
	return false
}

func threadsOf(proc fs.FS, pid string) []string {
	threads, _ := fs.Glob(proc, pid+"/task/*")
	return threads
}

// A status is the text of /proc/PID/status.
type status string

func readStatus(proc fs.FS, pid string, process stat) status {
	folder := pid
	if process.state == "Z" { // its first thread has ended, and only the others tell its memory
		for _, thread := range threadsOf(proc, pid) {
			if readStat(proc, thread).state != "Z" {
				folder = thread
			}
		}
	}
	text, _ := fs.ReadFile(proc, folder+"/status")
	return status(text)
}

func (s status) size(name string) runner.Bytes {
	_, rest, _ := strings.Cut(string(s), "\n"+name+":")
	number, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	kilobytes, _ := strconv.ParseInt(number, 10, 64)
	return runner.Bytes(kilobytes) * runner.Kilobyte
}

// peakMemory returns the figure that comes with the exit status, if it is the
// program's. Linux starts that figure from the peak of this process.
func peakMemory(state *os.ProcessState) runner.Bytes {
	theirs := runner.Bytes(state.SysUsage().(*syscall.Rusage).Maxrss) * runner.Kilobyte
	ours := readStatus(os.DirFS("/proc"), "self", stat{}).size("VmHWM")
	// The kernel adds up each processor's count late, so the two can differ a little.
	if theirs <= ours+runner.Megabyte {
		return 0
	}
	return theirs
}

// reservedAtStart returns the size of an executable's code and static arrays.
func reservedAtStart(path string) (size runner.Bytes) {
	file, err := elf.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_LOAD {
			size += runner.Bytes(segment.Memsz)
		}
	}
	return size
}
