package program

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"magicboard/solver/internal/runner"
)

// A toolchain is one language's compiler, as it is installed here.
type toolchain struct {
	recipe
	language *runner.Language
	name     string   // such as g++
	path     string   // of the compiler or interpreter
	readable []string // what a sandbox must show for it to work
	confined bool

	warmed  sync.Once
	checked sync.Once
	broken  error
}

// toolchainFor looks for a language's compiler, once. The name is that of a source that needs it.
func (b *Builder) toolchainFor(ctx context.Context, language *runner.Language, name string) (*toolchain, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if tools := b.toolchains[language]; tools != nil {
		return tools, nil
	}
	tools := &toolchain{recipe: recipeFor(language), language: language, confined: b.confined}
	for _, tool := range tools.tools {
		if path, err := exec.LookPath(tool); err == nil {
			tools.name = tool
			tools.path = path
			break
		}
	}
	if tools.path == "" {
		return nil, &runner.NoCompilerError{Name: name, Language: language, Tools: tools.tools}
	}
	if b.confined {
		if err := tools.locate(ctx, tools); err != nil {
			return nil, fmt.Errorf("cannot tell where %s is installed: %w", tools.path, err)
		}
	}
	if b.toolchains == nil {
		b.toolchains = map[*runner.Language]*toolchain{}
	}
	b.toolchains[language] = tools
	return tools, nil
}

// environment lets a compiler in a sandbox find the assembler and the linker beside it.
func (t *toolchain) environment() []string {
	if !t.confined {
		return nil
	}
	return []string{"PATH=" + filepath.Dir(t.path) + ":" + systemPath, "CCACHE_DISABLE=1"}
}

const systemPath = "/usr/local/bin:/usr/bin:/bin"

// What PATH names is often a link or a shim, as with pyenv and SDKMAN. Each
// locate function finds the real program, and what it needs to read.

func locateByLinks(_ context.Context, t *toolchain) error {
	real, err := filepath.EvalSymlinks(t.path)
	if err != nil {
		return err
	}
	// The name tells clang++ from clang, so it is kept where the real folder has it too.
	beside := filepath.Join(filepath.Dir(real), filepath.Base(t.path))
	if target, _ := filepath.EvalSymlinks(beside); target == real {
		t.path = beside
	}
	t.show(t.path)
	t.show(real)
	return nil
}

func locatePython(ctx context.Context, t *toolchain) error {
	const script = "import os, sys; print(os.path.realpath(sys.executable))"
	said, err := exec.CommandContext(ctx, t.path, "-I", "-c", script).Output()
	if err != nil {
		return err
	}
	// A virtual environment's packages are not the language, so the interpreter behind it is run.
	t.path = strings.TrimSpace(string(said))
	t.show(t.path)
	return nil
}

func locateGo(ctx context.Context, t *toolchain) error {
	said, err := exec.CommandContext(ctx, t.path, "env", "GOROOT").Output()
	root := strings.TrimSpace(string(said))
	t.path = filepath.Join(root, "bin", "go")
	t.readable = []string{root}
	return err
}

func locateJava(ctx context.Context, t *toolchain) error {
	said, err := exec.CommandContext(ctx, t.path, "-J-XshowSettings:properties", "-version").CombinedOutput()
	home := regexp.MustCompile(`(?m)java\.home = (.*?)(/jre)?$`).FindSubmatch(said)
	if home == nil {
		return fmt.Errorf("it names no java.home (%v)", err)
	}
	t.path = filepath.Join(string(home[1]), "bin", "javac")
	// Under conda the libraries that it needs are in the folder above.
	t.readable = []string{string(home[1])}
	if above := filepath.Dir(string(home[1])); filepath.Base(above) == "lib" {
		t.readable = []string{above}
	}
	return nil
}

var (
	// installedParts are those of a folder that holds an installation and may hold other things.
	installedParts = []string{"bin", "lib", "lib64", "libexec", "include", "*-linux-*"}

	// homeParts are for a toolchain that is installed straight into the home,
	// where even bin and lib are full of the user's own.
	homeParts = []string{"lib*/gcc", "lib/clang", "lib/fpc", "lib/python3*", "lib/lib*.so*", "include/c++"}
)

// show makes readable a program in PREFIX/bin, and what was installed with it.
func (t *toolchain) show(program string) {
	prefix := filepath.Dir(filepath.Dir(program))
	if slices.Contains([]string{"/", "/usr", "/usr/local"}, prefix) || strings.HasPrefix(prefix, "/usr/lib") {
		return // every sandbox shows these
	}
	parts := installedParts
	home, _ := os.UserHomeDir()
	if filepath.Base(prefix) == ".local" || strings.HasPrefix(filepath.Clean(home)+"/", prefix+"/") {
		parts = homeParts
	}
	for _, part := range parts {
		found, _ := filepath.Glob(filepath.Join(prefix, part))
		t.readable = append(t.readable, found...)
	}
	if !slices.Contains(t.readable, filepath.Dir(program)) {
		t.readable = append(t.readable, program)
	}
}
