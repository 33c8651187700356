package program

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"magicboard/solver/internal/runner"
)

func confinedBuilder(t *testing.T) *Builder {
	b, ok := builders(t)["confined"]
	if !ok {
		t.Skip("this system has no sandbox")
	}
	return b
}

// Each attempt is made with no sandbox too, where it must work: so the test can fail.
func TestASandboxShowsNothingOfTheTeachers(t *testing.T) {
	confined, plain := actor(t, confinedBuilder(t)), actor(t, builders(t)["plain"])
	folder := folderOf(t, map[string]string{"marks.csv": "secret", "classmate.cpp": "int main() {}"})
	t.Setenv("TEACHERS_SECRET", "secret")
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	failOn(t, err)
	defer listener.Close()

	attempts := []string{
		"read " + filepath.Join(folder, "marks.csv"),
		"append " + filepath.Join(folder, "classmate.cpp"),
		"read " + plain.Runner.(*executable).command.args[0],
		"env TEACHERS_SECRET",
		fmt.Sprint("see ", os.Getpid()),
		fmt.Sprint("connect ", listener.Addr().(*net.TCPAddr).Port),
	}
	before := contents(t, folder)
	for _, attempt := range attempts {
		if run := runOn(t, confined, attempt, ample); string(run.Output) != "no " {
			t.Errorf("%s: got %q in the sandbox", attempt, run.Output)
		}
	}
	if after := contents(t, folder); !maps.Equal(after, before) {
		t.Errorf("the folder holds %q", after)
	}
	for _, attempt := range attempts {
		if run := runOn(t, plain, attempt, ample); string(run.Output) != "yes " {
			t.Errorf("%s: got %q with no sandbox", attempt, run.Output)
		}
	}
	if run := runOn(t, confined, "link "+filepath.Join(folder, "marks.csv"), ample); string(run.Output) != "yes " {
		t.Errorf("a link was followed to %q", run.Output)
	}
}

func TestARunWritesOnlyWhereItIsLimitedAndLeavesNothing(t *testing.T) {
	p := actor(t, confinedBuilder(t))
	built := filepath.Dir(p.Runner.(*executable).command.args[0])
	for input, want := range map[string]string{
		"read actor.c append actor.c append note append /tmp/note":    "yes yes yes yes ",
		"append /note append /dev/shm/note append " + built + "/note": "no no no ",
	} {
		if run := runOn(t, p, input, ample); string(run.Output) != want {
			t.Errorf("%s: got %q", input, run.Output)
		}
	}
	if run := runOn(t, p, "read note read /tmp/note", ample); string(run.Output) != "no no " {
		t.Errorf("an earlier run's files were found: %q", run.Output)
	}
	if run := runOn(t, p, "flood /tmp/log", ample); run.Ending != runner.Flooded {
		t.Errorf("filling /tmp ended as %v", run.Ending)
	}
	if run := runOn(t, p, "park 150 park 150 sleep", ample); run.Ending != runner.Flooded {
		t.Errorf("filling files in memory ended as %v", run.Ending)
	}
	if run := runOn(t, p, "park 100 fork fork work 250", ample); run.Ending != runner.Finished {
		t.Errorf("one such file in three processes ended as %v", run.Ending)
	}
}

// A run is over only when its output is closed, so a child that lived on would hold this test up.
func TestNothingOutlivesARun(t *testing.T) {
	p := actor(t, confinedBuilder(t))
	if run := runOn(t, p, "daemon", ample); run.Ending != runner.Finished {
		t.Errorf("got %v", run.Ending)
	}
	program := p.Runner.(*executable).command.args[0]
	processes, _ := filepath.Glob("/proc/[0-9]*/exe")
	for _, process := range processes {
		if path, _ := os.Readlink(process); path == program {
			t.Errorf("%s is still running", process)
		}
	}
}

func TestACompilerReadsNothingOfTheTeachers(t *testing.T) {
	secret := filepath.Join(folderOf(t, map[string]string{"marks.csv": "ann_got_full_marks"}), "marks.csv")
	source := sourceOf("a.c", map[string]string{"a.c": "#include \"" + secret + "\"\nint main() {}\n"})
	confinedBuilder(t)
	for kind, b := range builders(t) {
		_, err := b.Build(t.Context(), source)
		refusal, ok := errors.AsType[*runner.BuildError](err)
		if !ok || strings.Contains(refusal.Messages, "ann_got") != (kind == "plain") {
			t.Errorf("%s: got %#v", kind, err)
		}
	}
}

func TestOnlyTheToolchainOfAHomeIsShown(t *testing.T) {
	home := folderOf(t, map[string]string{
		"bin/g++": "", "bin/send-marks": "", "lib/gcc/cc1": "", "lib/notes/a": "", "marks.csv": "",
		"conda/bin/python": "", "conda/lib/libz.so": "", "conda/class/ann.cpp": "",
	})
	t.Setenv("HOME", home)
	for program, want := range map[string][]string{
		"bin/g++":          {"lib/gcc", "bin/g++"},
		"conda/bin/python": {"conda/bin", "conda/lib"},
	} {
		var tools toolchain
		tools.show(filepath.Join(home, program))
		for i := range want {
			want[i] = filepath.Join(home, want[i])
		}
		if !slices.Equal(tools.readable, want) {
			t.Errorf("%s shows %q", program, tools.readable)
		}
	}
}

func TestACompilerThatFailsInTheSandboxFailsNoStudent(t *testing.T) {
	b := confinedBuilder(t)
	folder := folderOf(t, map[string]string{"bin/gcc": "#!/bin/sh\necho error: my settings are gone; exit 1\n"})
	failOn(t, os.Chmod(filepath.Join(folder, "bin/gcc"), 0o700))
	t.Setenv("PATH", filepath.Join(folder, "bin"))
	_, err := b.Build(t.Context(), sourceOf("a.c", map[string]string{"a.c": "int main() {}"}))
	if _, refused := errors.AsType[*runner.BuildError](err); refused || !strings.Contains(fmt.Sprint(err), "my settings are gone") {
		t.Errorf("got %#v", err)
	}
}

func TestWithNoSandboxTheWaysOnAreNamed(t *testing.T) {
	refusing := folderOf(t, map[string]string{"bwrap": "#!/bin/sh\necho bwrap: no permission >&2; exit 1\n"})
	failOn(t, os.Chmod(filepath.Join(refusing, "bwrap"), 0o700))
	for path, reason := range map[string]string{t.TempDir(): "is not installed", refusing: "bwrap: no permission"} {
		t.Setenv("PATH", path)
		_, err := NewBuilder(t.Context(), true)
		for _, want := range []string{reason, "#/contest?view=class", "WSL", "--no-sandbox"} {
			if _, ok := errors.AsType[*NoSandboxError](err); !ok || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, with no %q", err, want)
			}
		}
	}
}
