package program

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/runner"
)

// A cCompiler is this system's C or C++ compiler, as package cbuild wants it.
type cCompiler struct {
	builder *Builder
	tools   *toolchain
}

// stackOptions give 256 MB of stack on the systems where the linker sets its size.
var stackOptions = map[string][]string{
	"windows": {"-Wl,--stack,268435456"},
	"darwin":  {"-Wl,-stack_size,0x10000000"},
}

func (c cCompiler) Compile(ctx context.Context, job cbuild.Job) (*runner.Program, string, error) {
	var warnings string
	p, err := c.builder.assemble(ctx, job.Source, c.tools, func(b *build) error {
		for name, text := range job.Files {
			if !filepath.IsLocal(name) {
				return fmt.Errorf("%s is no name for a file on this system", name)
			}
			if err := writeFile(filepath.Join(b.folder, name), bytes.NewReader(text), 0o600); err != nil {
				return err
			}
		}
		args := slices.Concat(job.Args, stackOptions[runtime.GOOS], []string{"-o", b.output()})
		if b.own != nil {
			args = append(args, "-iquote", b.own.folder)
		} else if job.StandardHeader != nil && b.tools.name == "g++" {
			args = append(args, b.header.options(b, job.StandardHeader)...)
		}
		err := b.compileToOutput(args...)
		warnings = b.messages
		return err
	})
	return p, warnings, err
}

// headerWorthMaking is the build at which bits/stdc++.h is precompiled. Making
// it takes about as long as it saves in three.
const headerWorthMaking = 3

// A precompiledHeader is bits/stdc++.h for g++, which otherwise takes most of
// the time that a class's marking does.
type precompiledHeader struct {
	wanted atomic.Int32
	made   sync.Once
}

// options returns those that let g++ find the header. It passes over one that is
// missing or was made with other options, so a failure here costs only time.
func (h *precompiledHeader) options(b *build, options []string) []string {
	if h.wanted.Add(1) < headerWorthMaking {
		return nil
	}
	folder := filepath.Join(b.shared, "include")
	h.made.Do(func() {
		source := filepath.Join(folder, "source.h")
		target := filepath.Join(folder, "bits", "stdc++.h.gch")
		if os.MkdirAll(filepath.Dir(target), 0o700) != nil || os.WriteFile(source, []byte("#include <bits/stdc++.h>\n"), 0o600) != nil {
			return
		}
		cmd := exec.CommandContext(b.ctx, b.tools.path, slices.Concat(options, []string{"-x", "c++-header", source, "-o", target})...)
		if cmd.Run() != nil {
			_ = os.Remove(target)
		}
	})
	return []string{"-I", folder}
}
