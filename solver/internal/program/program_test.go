package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"magicboard/solver/internal/runner"
)

const actMarker = "act-as"

// TestMain lets the test binary stand in for a user's program.
func TestMain(m *testing.M) {
	if len(os.Args) >= 3 && os.Args[1] == actMarker {
		act(os.Args[2], os.Args[3:])
		return
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

func act(habit string, args []string) {
	switch habit {
	case "echoes":
		io.Copy(os.Stdout, os.Stdin)
	case "copies":
		text, _ := os.ReadFile(args[0])
		fmt.Print("debug")
		os.WriteFile(args[1], text, 0o600)
	case "overwrites":
		names, _ := io.ReadAll(os.Stdin)
		for name := range strings.FieldsSeq(string(names)) {
			text, _ := os.ReadFile(name)
			fmt.Printf("%s|", text)
			os.WriteFile(name, []byte("overwritten"), 0o600)
		}
	case "holds":
		memory := make([]byte, 150<<20)
		for i := 0; i < len(memory); i += 4096 {
			memory[i] = 1
		}
		runtime.KeepAlive(memory)
	case "runs":
		if p, err := Open(context.Background(), args, Options{}); err == nil {
			p.Run(context.Background(), "", ample)
		}
	}
}

var ample = runner.Limits{Time: time.Minute, Memory: 2 * runner.Gigabyte}

func failOn(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func acting(t *testing.T, args ...string) []string {
	self, err := os.Executable()
	failOn(t, err)
	return append([]string{self, actMarker}, args...)
}

func open(t *testing.T, files runner.Files, args ...string) *runner.Program {
	t.Helper()
	p, err := Open(t.Context(), args, Options{Files: files, Private: true})
	failOn(t, err)
	t.Cleanup(func() { failOn(t, p.Close()) })
	return p
}

func runOn(t *testing.T, p *runner.Program, input string, limits runner.Limits) runner.Run {
	t.Helper()
	run, err := p.Run(t.Context(), input, limits)
	failOn(t, err)
	return run
}

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		failOn(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		failOn(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return folder
}

func contents(t *testing.T, folder string) map[string]string {
	entries, err := os.ReadDir(folder)
	failOn(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = string(head(os.DirFS(folder), entry.Name(), maxSource))
	}
	return files
}

// builders returns a plain Builder, and a confined one where the system has a sandbox.
func builders(t *testing.T) map[string]*Builder {
	all := map[string]*Builder{}
	for name, confined := range map[string]bool{"plain": false, "confined": true} {
		b, err := NewBuilder(t.Context(), confined)
		if _, ok := errors.AsType[*NoSandboxError](err); ok {
			t.Log(err)
			continue
		}
		failOn(t, err)
		t.Cleanup(func() { failOn(t, b.Close()) })
		all[name] = b
	}
	return all
}

// sourceOf returns the files as a source, of which name is the program.
func sourceOf(name string, files map[string]string) runner.Source {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return runner.Source{FS: folder, Names: []string{name}}
}

// built skips the test if the compiler is not installed.
func built(t *testing.T, b *Builder, source runner.Source) *runner.Program {
	t.Helper()
	p, err := b.Build(t.Context(), source)
	if _, ok := errors.AsType[*runner.NoCompilerError](err); ok {
		t.Skip(err)
	}
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		t.Fatal(err, "\n", refusal.Messages)
	}
	failOn(t, err)
	t.Cleanup(func() { failOn(t, p.Close()) })
	return p
}

// actor builds testdata/actor.c, which does what its input says.
func actor(t *testing.T, b *Builder) *runner.Program {
	if runtime.GOOS == "windows" {
		t.Skip("the actor is a POSIX program")
	}
	return built(t, b, runner.Source{FS: os.DirFS("testdata"), Names: []string{"actor.c"}, Files: runner.Files{Output: "a.out"}})
}

func TestEndings(t *testing.T) {
	brief := runner.Limits{Time: 200 * time.Millisecond, Memory: ample.Memory}
	tight := runner.Limits{Time: ample.Time, Memory: 100 * runner.Megabyte}
	for name, b := range builders(t) {
		p := actor(t, b)
		for _, test := range []struct {
			input  string
			limits runner.Limits
			ending runner.Ending
			exit   string
		}{
			{"exit 0", tight, runner.Finished, ""},
			{"exit 3", ample, runner.Crashed, "exit status 3"},
			{"abort", ample, runner.Crashed, "signal: abort"},
			{"sleep", brief, runner.Hung, ""},
			{"work 99999", brief, runner.Hung, ""},
			{"fork work 99999", brief, runner.Hung, ""},
			{"fork sleep", brief, runner.Hung, ""},
			{"flood /dev/stdout", ample, runner.Flooded, ""},
			{"flood a.out", ample, runner.Flooded, ""},
			{"flood log.txt", ample, runner.Flooded, ""},
			{"hold 150 sleep", tight, runner.OutOfMemory, ""},
			{"hold 150", tight, runner.OutOfMemory, ""},
			{"fork hold 150 sleep", tight, runner.OutOfMemory, ""},
			{"children 200 sleep", ample, runner.Crashed, "too many processes"},
		} {
			run := runOn(t, p, test.input, test.limits)
			if run.Ending != test.ending || !strings.HasPrefix(run.Exit, test.exit) || run.Time <= 0 {
				t.Errorf("%s, %s: got %v, %q, %+v", name, test.input, run.Ending, run.Exit, run.Usage)
			}
		}
		run := runOn(t, p, "complain abort", ample)
		if len(run.Stderr) != runner.MaxStderr || !strings.HasSuffix(string(run.Stderr), "the end") {
			t.Errorf("%s: kept %d bytes of standard error, ending %q", name, len(run.Stderr), run.Stderr[max(0, len(run.Stderr)-40):])
		}
	}
}

func TestUsageIsTheProgramsOwn(t *testing.T) {
	act("holds", nil) // Linux would pass our own peak on to it
	for name, b := range builders(t) {
		p := actor(t, b)
		if run := runOn(t, p, "hold 60 work 100", ample); run.Memory < 60*runner.Megabyte || run.Memory > 70*runner.Megabyte {
			t.Errorf("%s: 60 MB were measured as %v", name, run.Memory)
		}
		if run := runOn(t, p, "exit 0", ample); run.Memory > 10*runner.Megabyte || run.CPU > 50*time.Millisecond {
			t.Errorf("%s: a small program is charged %+v", name, run.Usage)
		}
		if run := runOn(t, p, "fork work 200", ample); run.CPU < 190*time.Millisecond || run.CPU > 300*time.Millisecond {
			t.Errorf("%s: 200 ms were measured as %v", name, run.CPU)
		}
	}
}

// The seven others are held to its processor, so it takes eight times as long by the clock.
func TestWaitingForAProcessorIsNotCounted(t *testing.T) {
	taskset, err := exec.LookPath("taskset")
	if err != nil {
		t.Skip(err)
	}
	actors := map[string]*runner.Program{}
	for name, b := range builders(t) { // first, or the others would spin through the builds too
		actors[name] = actor(t, b)
	}
	for range 7 {
		rival := exec.Command(taskset, "-c", "0", "sh", "-c", "while :; do :; done")
		failOn(t, rival.Start())
		defer rival.Wait()
		defer rival.Process.Kill()
	}
	limits := runner.Limits{Time: 150 * time.Millisecond, Memory: ample.Memory}
	for name, p := range actors {
		run := runOn(t, p, "pin work 100", limits)
		if run.Ending != runner.Finished || run.Time < 95*time.Millisecond {
			t.Errorf("%s: got %v, %+v", name, run.Ending, run.Usage)
		}
	}
}

func TestTheUsersFolderIsLeftAsItWas(t *testing.T) {
	mine := map[string]string{"msquare.in": "my input", "msquare.out": "my output", "table.txt": "my table", "log.txt": "my log"}
	folder := folderOf(t, mine)
	t.Chdir(folder)
	for name := range mine {
		failOn(t, os.Chtimes(name, time.Time{}, time.Unix(1e9, 0)))
	}
	outside := filepath.Join("..", filepath.Base(folderOf(t, map[string]string{"far.txt": "far away"})), "far.txt")
	for _, test := range []struct {
		from, to, output string
		wrote            []string
	}{
		{"msquare.in", "msquare.out", "the case", nil},
		{"table.txt", "msquare.out", "my table", nil},
		{outside, "msquare.out", "far away", nil},
		{"msquare.in", "log.txt", "debug", []string{"log.txt"}},
		{"msquare.out", "new.txt", "debug", []string{"new.txt"}},
	} {
		p := open(t, runner.Files{Input: "msquare.in", Output: "msquare.out"}, acting(t, "copies", test.from, test.to)...)
		if run := runOn(t, p, "the case", ample); string(run.Output) != test.output || !slices.Equal(run.Wrote, test.wrote) {
			t.Errorf("%+v: got %q, and it wrote %q", test, run.Output, run.Wrote)
		}
	}
	if got := contents(t, folder); !maps.Equal(got, mine) {
		t.Errorf("the folder holds %q", got)
	}
}

func TestNothingWrittenInTheCopyReachesTheOriginal(t *testing.T) {
	large := strings.Repeat("x", int(maxCopiedFile)+1)
	folder := folderOf(t, map[string]string{"data/table.txt": "my table", "large.txt": large, "real.txt": "linked"})
	t.Chdir(folder)
	if err := os.Symlink(filepath.Join(folder, "real.txt"), "link.txt"); err != nil {
		t.Skip(err)
	}
	p := open(t, runner.Files{Input: "a.in"}, acting(t, "overwrites")...)
	if run := runOn(t, p, "data/table.txt large.txt link.txt", ample); string(run.Output) != "my table||linked|" {
		t.Errorf("it read %.80q", run.Output)
	}
	for name, want := range map[string]string{"data/table.txt": "my table", "large.txt": large, "real.txt": "linked"} {
		if got, _ := os.ReadFile(name); string(got) != want {
			t.Errorf("%s now holds %.80q", name, got)
		}
	}
	if len(p.Caveats) != 1 || !strings.HasSuffix(p.Caveats[0].String(), "large.txt") {
		t.Errorf("got the notes %v", p.Caveats)
	}
}

func TestAnEarlierRunsFileIsNotTakenForTheAnswer(t *testing.T) {
	p := open(t, runner.Files{Output: "a.out"}, acting(t, "echoes")...)
	stale := filepath.Join(p.Runner.(*executable).command.dir, "a.out")
	failOn(t, os.WriteFile(stale, []byte("stale"), 0o600))
	failOn(t, os.Chtimes(stale, time.Time{}, time.Now().Add(time.Hour)))
	if run := runOn(t, p, "fresh", ample); string(run.Output) != "fresh" {
		t.Errorf("got %q", run.Output)
	}
}

// Each doubles a number. Their names are those that students give, and that compilers dislike.
var doublers = map[string]string{
	"-张 三.CPP":    "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n);\n#ifdef ONLINE_JUDGE\nprintf(\"%d\", 2 * n);\n#endif\n}",
	"@a.c":        "#include <math.h>\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%.0f\", sqrt(4 * n * n)); }",
	"=1+1.py":     "import os, queue\nprint(2 * int(os.read(0, os.fstat(0).st_size)), end='')",
	"_my_test.go": "package main\nimport \"os\"\nfunc main() { b := []byte{0, 0}; os.Stdin.Read(b); b[0] += b[0] - '0'; b[1] += b[1] - '0'; os.Stdout.Write(b) }",
	"李四.java":     "\uFEFFpackage hw; // \xc4\xa7\xb0\xe5 public class Other\npublic final class Board { public static void main(String[] a) { System.out.print(2 * new java.util.Scanner(System.in).nextInt()); } }",
	"-王 五.pas":    "var n: longint; begin read(n); write(2 * n) end.",
}

func TestSourcesAreBuiltOrRefused(t *testing.T) {
	for kind, b := range builders(t) {
		for name, text := range doublers {
			t.Run(kind+filepath.Ext(name), func(t *testing.T) {
				t.Parallel()
				p := built(t, b, sourceOf(name, map[string]string{name: text}))
				if run := runOn(t, p, "21", ample); string(run.Output) != "42" {
					t.Errorf("got %q, %q", run.Output, run.Stderr)
				}
				bad := "bad" + filepath.Ext(name)
				_, err := b.Build(t.Context(), sourceOf(bad, map[string]string{bad: "1 ) main (\n"}))
				if refusal, ok := errors.AsType[*runner.BuildError](err); !ok || !strings.Contains(refusal.Messages, "bad") {
					t.Errorf("got %#v", err)
				}
			})
		}
	}
}

func TestJavasMainClassIsFound(t *testing.T) {
	const prints = `new Runnable() { public void run() { System.out.print(42); } }.run();`
	b := builders(t)["plain"]
	for name, text := range map[string]string{
		"public among others": `import java.util.*; /*
			public class Old {} */
			class Helper {
				public enum Move { A }
				char open = '{';
				public static void main(String[] a) {}
			}
			public class Board { public static void main(String[] a) {` + prints + `} }`,
		"not public": `class Board { public static void main(String[] a) {` + prints + `} }`,
	} {
		p := built(t, b, sourceOf("ann.java", map[string]string{"ann.java": text}))
		if run := runOn(t, p, "", ample); string(run.Output) != "42" {
			t.Errorf("%s: got %q, %q", name, run.Output, run.Stderr)
		}
	}
}

func TestAProgramThatCannotStartIsNotACrash(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the programs are foreign to Linux")
	}
	for kind, b := range builders(t) {
		for _, text := range []string{"MZ for Windows", "#!/no/such/interpreter\n", "plain words"} {
			p, err := b.Build(t.Context(), sourceOf("entry", map[string]string{"entry": text}))
			if err == nil {
				_, err = p.Run(t.Context(), "", ample)
				failOn(t, p.Close())
			}
			if err == nil || !strings.HasPrefix(err.Error(), "cannot run entry") {
				t.Errorf("%s, %q: got %v", kind, text, err)
			}
		}
	}
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{"a.cpp": ""}))
	temp := t.TempDir()
	t.Setenv("PATH", "")
	t.Setenv("TMPDIR", temp)
	_, err := Open(t.Context(), []string{"a.cpp"}, Options{})
	if want := "a.cpp is C++ and needs g++ or clang++, which is not installed or not on PATH"; fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
	if left := contents(t, temp); len(left) > 0 {
		t.Errorf("%q was left behind", left)
	}
}

func TestAScriptThatOpensFilesBesideItselfGetsTheJudges(t *testing.T) {
	const script = `import os, neighbour
here = os.path.dirname(os.path.realpath(__file__))
open(os.path.join(here, "a.out"), "w").write(open(os.path.join(here, "a.in")).read() + neighbour.mark)`
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip(err)
	}
	mine := map[string]string{"main.py": script, "neighbour.py": "mark = '!'", "a.in": "my input", "a.out": "my output"}
	folder, files := folderOf(t, mine), runner.Files{Input: "a.in", Output: "a.out"}
	main := filepath.Join(folder, "main.py")
	programs := map[string]*runner.Program{"source": open(t, files, main), "command": open(t, files, python, main)}
	for kind, b := range builders(t) {
		programs[kind] = built(t, b, runner.Source{FS: os.DirFS(folder), Names: []string{"main.py"}, Files: files})
	}
	for kind, p := range programs {
		if run := runOn(t, p, "the case", ample); string(run.Output) != "the case!" {
			t.Errorf("%s: got %q, %q", kind, run.Output, run.Stderr)
		}
	}
	if got := contents(t, folder); !maps.Equal(got, mine) {
		t.Errorf("the folder holds %q", got)
	}
}
