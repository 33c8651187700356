package program

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/runner"
)

// A recipe says how a language's source files become a command.
type recipe struct {
	tools  []string // compilers, of which the first that is installed is used
	locate func(context.Context, *toolchain) error
	build  func(*build) error // nil for C and C++, which are package cbuild's
	sample string             // a program that surely builds
}

func recipeFor(language *runner.Language) recipe {
	pythons := []string{"python3", "python"}
	if runtime.GOOS == "windows" { // where python3 is often a stub that opens the Store
		pythons = []string{"py", "python", "python3"}
	}
	return map[*runner.Language]recipe{
		runner.CPlusPlus: {[]string{"g++", "clang++"}, locateByLinks, nil, "#include <vector>\nint main() {}\n"},
		runner.C:         {[]string{"gcc", "clang", "cc"}, locateByLinks, nil, "#include <stdio.h>\nint main() { return 0; }\n"},
		runner.Python:    {pythons, locatePython, buildPython, "pass\n"},
		runner.Go:        {[]string{"go"}, locateGo, buildGo, "package main\n\nfunc main() {}\n"},
		runner.Java:      {[]string{"javac"}, locateJava, buildJava, "class Main { public static void main(String[] a) {} }\n"},
		runner.Pascal:    {[]string{"fpc"}, locateByLinks, buildPascal, "begin end.\n"},
	}[language]
}

// buildExecutable takes a program that was sent ready to run.
func buildExecutable(b *build) error {
	text := b.read(b.source.Names[0])
	marks := map[string]string{"linux": "\x7fELF", "windows": "MZ"}
	mark, known := marks[runtime.GOOS]
	switch {
	case !runner.IsExecutable(text):
		return fmt.Errorf("cannot run %s: it is not a program, and only %s files are built", b.name(), strings.Join(runner.Extensions(), ", "))
	case len(text) == maxSource:
		return fmt.Errorf("cannot run %s: it is over %v", b.name(), maxCopiedFile)
	case known && !bytes.HasPrefix(text, []byte(mark)) && !bytes.HasPrefix(text, []byte("#!")):
		return fmt.Errorf("cannot run %s: it is made for another system", b.name())
	}
	b.args = []string{b.output()}
	return os.WriteFile(b.output(), text, 0o700)
}

const python2Only = `(?m)^[^#\n]*\b(raw_input\(|xrange\(|print +[^ (=\n])|^\s*(import|from) Queue\b`

func buildPython(b *build) error {
	main, err := onlyMain(b.source.Names, func(name string) bool { return strings.EqualFold(path.Base(name), "main.py") })
	if err != nil {
		return err
	}
	if err := b.layOutSources(); err != nil {
		return err
	}
	var hints []runner.Note
	if regexp.MustCompile(python2Only).Match(b.read(main)) {
		hints = []runner.Note{{Message: runner.With(sayPython2, path.Base(main))}}
	}
	// Isolated, so that a neighbour named random.py or re.py is not imported.
	const check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
	err = b.compile("-I", "-c", check, cbuild.AsOperand(main))
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		refusal.Notes = hints
	}
	if err != nil {
		return err
	}
	b.program.Warnings = hints
	b.args = []string{b.tools.path, cbuild.AsOperand(path.Base(main))}
	neighbours, err := fs.Sub(b.source.FS, path.Dir(main))
	if err != nil {
		return err
	}
	return b.data.copyScript(neighbours, path.Base(main))
}

func buildGo(b *build) error {
	// The go command refuses some file names, and gives others a meaning.
	sources := b.source.Names
	var err error
	if len(sources) == 1 && !regexp.MustCompile(`^[[:alnum:]]+\.go$`).MatchString(b.name()) {
		err = os.WriteFile(filepath.Join(b.folder, "main.go"), b.read(sources[0]), 0o600)
		sources = []string{"main.go"}
	} else {
		err = b.layOutSources()
	}
	if err != nil {
		return err
	}
	if b.confined {
		b.env = []string{"GOCACHE=" + filepath.Join(b.shared, "go"), "GOTOOLCHAIN=local", "GOENV=off", "GOFLAGS=-p=2", "CGO_ENABLED=0"}
		b.tools.warmed.Do(b.warmGoCache)
	}
	args := []string{"build", "-o", b.output()}
	for _, name := range sources {
		args = append(args, cbuild.AsOperand(name))
	}
	return b.compileToOutput(args...)
}

// warmGoCache compiles the usual packages once, or each submission would take
// many seconds over them. Submissions only read this cache, so none can spoil it.
func (b *build) warmGoCache() {
	cmd := exec.CommandContext(b.ctx, b.tools.path, "build", "bufio", "bytes", "container/list", "fmt", "slices", "sort", "strings")
	cmd.Dir = b.shared
	cmd.Env = append([]string{"HOME=" + b.shared}, b.env...)
	_ = cmd.Run() // if Go does not work, the build that follows will say so
}

func buildPascal(b *build) error {
	unit := regexp.MustCompile(`(?im)^\s*unit\s`)
	main, err := onlyMain(b.source.Names, func(name string) bool { return !unit.Match(b.read(name)) })
	if err != nil {
		return err
	}
	if err := b.layOutSources(); err != nil {
		return err
	}
	return b.compileToOutput("-O2", "-dONLINE_JUDGE", "-l-", "-v0e", "-FE"+b.into, "-o"+b.output(), cbuild.AsOperand(main))
}

// onlyMain returns the only name, or else the only one that isMain.
func onlyMain(names []string, isMain func(string) bool) (string, error) {
	mains := names
	if len(names) > 1 {
		mains = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isMain(name) })
	}
	if len(mains) != 1 {
		return "", errors.New("cannot tell which is the program: " + strings.Join(names, ", "))
	}
	return mains[0], nil
}
