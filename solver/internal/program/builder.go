package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"sync"
	"testing/fstest"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/runner"
)

// A Builder is a [runner.Builder] that uses this system's compilers.
type Builder struct {
	launch   launcher
	confined bool
	own      *ownProgram // nil for other people's programs

	// shared is a folder for what all builds may read: a cache, and a
	// precompiled header. Only our own sources are compiled into it.
	shared string

	mu         sync.Mutex
	toolchains map[*runner.Language]*toolchain
	header     precompiledHeader
}

// An ownProgram is the user's. It is built where it lies, so that it finds what
// it names outside its folder, and it runs in a copy of the current folder.
type ownProgram struct {
	folder string
	args   []string
}

// A NoSandboxError says why this system cannot confine a program, and what can be done.
type NoSandboxError struct{ Reason string }

func (e *NoSandboxError) Error() string {
	return "the submissions cannot be confined here: " + e.Reason +
		". Mark them in the page (#/contest?view=class), or on Linux with bubblewrap (on Windows, in WSL)," +
		" or give --no-sandbox to run them with your own rights"
}

// NewBuilder returns a Builder that the caller must close, after its programs.
//
// If confined, each build and each run sees only its own files and its
// toolchain, and has no network. Where that cannot be done, the error is a [*NoSandboxError].
func NewBuilder(ctx context.Context, confined bool) (*Builder, error) {
	b := &Builder{launch: launchPlainly, confined: confined}
	var err error
	if confined {
		b.launch, err = findSandbox(ctx)
		if err != nil {
			return nil, err
		}
	}
	b.shared, err = newTemp()
	if err != nil {
		return nil, err
	}
	return b, nil
}

// Close removes what the Builder's builds shared.
func (b *Builder) Close() error { return os.RemoveAll(b.shared) }

// Build implements [runner.Builder]. It follows no link in source.FS that it can tell from a file.
func (b *Builder) Build(ctx context.Context, source runner.Source) (*runner.Program, error) {
	language := runner.LanguageOf(source.Names[0])
	if language == nil {
		return b.assemble(ctx, source, &toolchain{}, buildExecutable)
	}
	tools, err := b.toolchainFor(ctx, language, path.Base(source.Names[0]))
	if err != nil {
		return nil, err
	}
	p, err := b.buildWith(ctx, tools, source)
	if _, refused := errors.AsType[*runner.BuildError](err); refused && b.confined {
		if broken := b.checkToolchain(ctx, tools); broken != nil {
			return nil, broken
		}
	}
	return p, err
}

func (b *Builder) buildWith(ctx context.Context, tools *toolchain, source runner.Source) (*runner.Program, error) {
	if tools.build == nil {
		return cbuild.Builder{Compiler: cCompiler{b, tools}, Sanitizers: true}.Build(ctx, source)
	}
	return b.assemble(ctx, source, tools, tools.build)
}

// checkToolchain builds a program of our own, once. If that is refused too, the
// compiler does not work in the sandbox, and no student is to be marked down for it.
func (b *Builder) checkToolchain(ctx context.Context, tools *toolchain) error {
	tools.checked.Do(func() {
		name := "Main" + tools.language.Extensions[0]
		sample := fstest.MapFS{name: {Data: []byte(tools.sample)}}
		p, err := b.buildWith(ctx, tools, runner.Source{FS: sample, Names: []string{name}})
		if err == nil {
			tools.broken = p.Close()
			return
		}
		reason := err.Error()
		if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
			reason = refusal.Summary()
		}
		tools.broken = fmt.Errorf("%s does not work in the sandbox, even on an empty program: %s", tools.path, reason)
	})
	return tools.broken
}

// assemble has compile turn the source into a command, and gives that a folder to run in.
func (b *Builder) assemble(ctx context.Context, source runner.Source, tools *toolchain, compile func(*build) error) (*runner.Program, error) {
	temp, err := newTemp("source", "build", "run")
	if err != nil {
		return nil, err
	}
	p := &runner.Program{Language: tools.language, Release: func() error { return os.RemoveAll(temp) }}
	work := &build{
		Builder: b, ctx: ctx, source: source, tools: tools, program: p,
		folder: filepath.Join(temp, "source"),
		into:   filepath.Join(temp, "build"),
		data:   copier{to: filepath.Join(temp, "run"), except: source.Files, followLinks: b.own != nil},
	}
	if err := compile(work); err != nil {
		_ = p.Close() // the build's own error matters more
		return nil, err
	}

	if b.own == nil {
		work.data.copyAll(source.FS)
	} else {
		work.data.copyAll(os.DirFS("."))
		for _, arg := range b.own.args {
			work.args = append(work.args, work.data.relocate(arg))
		}
	}
	p.Runner = &executable{
		name:     work.name(),
		launch:   b.launch,
		files:    source.Files,
		reserved: reservedAtStart(work.output()),
		command: command{
			args:     work.args,
			env:      append(tools.environment(), runEnvironment...),
			dir:      work.data.to,
			scratch:  work.data.to,
			readable: append([]string{work.into}, tools.readable...),
		},
	}
	if b.own != nil {
		p.Caveats = work.data.notes()
	}
	return p, nil
}
