package program

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"magicboard/solver/internal/runner"
)

// StopSignals are those on which a command should stop its programs and tidy up.
func StopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

// Neither is in x/sys.
var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// A group is a process and all that it starts: a job, which Windows ends when
// its handle closes, and so however this process ends.
type group struct {
	job, first windows.Handle

	lastCPU  time.Duration
	lastWork time.Time // when lastCPU grew
}

// asleepAfter is how long a job must get no processor time to count as asleep.
// Windows does not tell sleep from waiting for a processor, but even a busy
// machine seldom keeps a thread waiting for this long.
const asleepAfter = time.Second

func startGroup(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job: job, lastWork: time.Now()}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// Without the second flag a crash waits for someone to close a dialog.
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		// Suspended, it starts nothing before it is in the job. In its own
		// console group, it does not take the user's Ctrl-C for a crash.
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
		err = cmd.Start()
	}
	if err == nil {
		err = g.adopt(cmd.Process.Pid)
		if err != nil {
			err = errors.Join(err, cmd.Process.Kill())
			_ = cmd.Wait()
		}
	}
	if err != nil {
		g.close()
		return nil, err
	}
	return g, nil
}

func (g *group) adopt(pid int) (err error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME | windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	g.first, err = windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(g.job, g.first); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(g.first)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (g *group) kill() { _ = windows.TerminateJobObject(g.job, 1) }

func (g *group) close() {
	_ = windows.CloseHandle(g.job)
	if g.first != 0 {
		_ = windows.CloseHandle(g.first)
	}
}

func (g *group) sample(bool) sample {
	cpu := g.cpu()
	if cpu > g.lastCPU {
		g.lastCPU = cpu
		g.lastWork = time.Now()
	}
	return sample{cpu: cpu, memory: g.memory(), asleep: time.Since(g.lastWork) > asleepAfter}
}

// memory returns the most that the group is seen to have held.
func (g *group) memory() runner.Bytes {
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		assigned, listed uint32
		pids             [64]uintptr
	}
	// A longer list is an error, but its beginning is still filled in.
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	_, alone := resident(g.first)
	var together runner.Bytes
	for _, pid := range list.pids[:min(int(list.listed), len(list.pids))] {
		if process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, uint32(pid)); err == nil {
			now, peak := resident(process)
			together += now
			alone = max(alone, peak)
			_ = windows.CloseHandle(process)
		}
	}
	return max(together, alone)
}

func (g *group) exit(state *os.ProcessState) exit {
	_, peak := resident(g.first)
	cpu := max(g.cpu(), state.UserTime()+state.SystemTime())
	return exit{success: state.Success(), how: describeExit(state), cpu: cpu, memory: peak}
}

// cpu counts the whole job, since py and java are often launchers of another process.
func (g *group) cpu() time.Duration {
	var account struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel time.Duration // in units of 100 ns
		_            [4]uint64
	}
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&account)), uint32(unsafe.Sizeof(account)), nil)
	return 100 * (account.user + account.kernel)
}

// resident returns zeros if Windows will not tell.
func resident(process windows.Handle) (now, peak runner.Bytes) {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_         [2]uint32
		peak, now uintptr
		_         [6]uintptr
	}
	_, _, _ = getMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return runner.Bytes(counters.now), runner.Bytes(counters.peak)
}

// describeExit names the exceptions that Windows reports as bare numbers.
func describeExit(state *os.ProcessState) string {
	names := map[windows.NTStatus]string{
		windows.STATUS_ACCESS_VIOLATION:       "an access violation",
		windows.STATUS_STACK_OVERFLOW:         "a stack overflow",
		windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "a division by zero",
		windows.STATUS_DLL_NOT_FOUND:          "a missing DLL",
	}
	if name, ok := names[windows.NTStatus(state.ExitCode())]; ok {
		return fmt.Sprintf("%v, %s", state, name)
	}
	return state.String()
}
