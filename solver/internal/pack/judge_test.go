package pack

// These tests stand in for the judges: they unzip a package, compile its
// programs with g++, and call them as the judge would.

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"magicboard/solver/internal/problem"
	"magicboard/solver/judge"
)

var (
	buildFolder string
	builds      sync.Map // each source's func() (string, error)
)

func TestMain(m *testing.M) {
	buildFolder = must(os.MkdirTemp("", "pack"))
	defer os.RemoveAll(buildFolder)
	m.Run()
}

func problemOf(format judge.Format, puzzle string, options judge.Options) *problem.Problem {
	return must(problem.New(must(format.On(puzzle)), options))
}

func zipped(p *problem.Problem, t Target) []byte {
	var b bytes.Buffer
	if err := Write(&b, p, Options{Target: t}); err != nil {
		panic(err)
	}
	return b.Bytes()
}

// files maps the paths in a package to their texts.
type files map[string]string

func unzipped(p *problem.Problem, t Target) files {
	b, all := zipped(p, t), files{}
	for _, f := range must(zip.NewReader(bytes.NewReader(b), int64(len(b)))).File {
		all[f.Name] = string(must(io.ReadAll(must(f.Open()))))
	}
	return all
}

func (f files) matching(pattern string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(path string) bool { return !must(filepath.Match(pattern, path)) })
}

// compile builds a source once, however many packages hold it.
func compile(t *testing.T, source string, flags ...string) string {
	t.Helper()
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("g++ is not installed")
	}
	key := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, source, flags)))
	build, _ := builds.LoadOrStore(key, sync.OnceValues(func() (string, error) {
		path := filepath.Join(buildFolder, key+".exe")
		gcc := exec.Command("g++", append(flags, "-std=c++17", "-pedantic", "-Wall", "-Wextra", "-Werror", "-O1", "-pipe", "-o", path, "-x", "c++", "-")...)
		gcc.Stdin = strings.NewReader(source)
		if out, err := gcc.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%v\n%s\n%s", err, out, source)
		}
		return path, nil
	}))
	path, err := build.(func() (string, error))()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

const (
	killed   = -1 // the exit code of a program that a signal ended
	patience = time.Minute
)

func execute(limit time.Duration, stdin, program string, args ...string) (stdout string, code int, late bool) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin = strings.NewReader(stdin)
	out, _ := cmd.Output()
	code = cmd.ProcessState.ExitCode()
	return string(out), code, code == killed && ctx.Err() != nil
}

// A ruling says whether a judge accepts an output.
type ruling func(input, answer, output string) bool

func rulingOf(t *testing.T, f files, target Target, flags ...string) ruling {
	folder := t.TempDir()
	save := func(name, text string) string {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	decide := func(code, right, wrong int, output string) bool {
		if code != right && code != wrong {
			t.Fatalf("the %s checker exits with %d on %.200q", target, code, output)
		}
		return code == right
	}
	switch {
	case strings.Contains(f["problem.yaml"], "validation: custom\n"):
		checker := compile(t, f["output_validators/checker.cpp"], flags...)
		return func(input, answer, output string) bool {
			_, code, _ := execute(patience, output, checker, save("in", input), save("ans", answer), folder+"/")
			if message := must(os.ReadFile(filepath.Join(folder, "judgemessage.txt"))); code == 43 && len(message) == 0 {
				t.Errorf("%.200q is rejected with no message", output)
			}
			return decide(code, 42, 43, output)
		}
	case strings.Contains(f["magicboard/testdata/config.yaml"], "checker_type: hustoj\nchecker: checker.cc\n"):
		checker := compile(t, f["magicboard/testdata/checker.cc"], flags...)
		return func(input, answer, output string) bool {
			_, code, _ := execute(patience, "", checker, save("in", input), save("ans", answer), save("out", output))
			return decide(code, 0, 1, output)
		}
	}
	return func(_, answer, output string) bool {
		return slices.Equal(strings.Fields(answer), strings.Fields(output))
	}
}
