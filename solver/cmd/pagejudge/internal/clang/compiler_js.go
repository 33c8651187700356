package clang

import (
	"cmp"
	"context"
	"errors"
	"path"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"magicboard/solver/internal/cbuild"
	"magicboard/solver/internal/runner"
)

// compileTime is many times what a program needs on a slow computer.
const compileTime = 3 * time.Minute

// NewBuilder returns a builder for a Web Worker that web/judge/worker.js has prepared.
func NewBuilder() runner.Builder { return builder{cbuild.Builder{Compiler: &compiler{}}} }

type builder struct{ cbuild.Builder }

func (b builder) Build(ctx context.Context, source runner.Source) (*runner.Program, error) {
	p, err := b.Builder.Build(ctx, source)
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		return nil, ExplainRefusal(refusal, source)
	}
	return p, err
}

// A compiler is a [cbuild.Compiler]. It keeps its worker, which takes seconds to start.
type compiler struct {
	mu     sync.Mutex
	worker *worker // nil until it is needed, and after it has been stopped

	// header is bits/stdc++.h precompiled with headerOptions. Reading that header
	// is most of a build, so this is made once, by the first build that needs it.
	header        js.Value
	headerOptions string
}

func (c *compiler) Compile(ctx context.Context, job cbuild.Job) (*runner.Program, string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()

	wasm, messages, err := c.build(ctx, job)
	if option, needed := MendBareMain(messages); needed {
		job.Args = append([]string{option}, job.Args...)
		wasm, messages, err = c.build(ctx, job)
	}
	if err != nil {
		return nil, "", err
	}
	if !wasm.Truthy() {
		return nil, "", runner.Refused(path.Base(job.Source.Names[0]), Tool(job), messages)
	}
	p := &program{load: map[string]any{
		"module":     js.Global().Get("WebAssembly").Get("Module").New(wasm),
		"data":       filesToJS(DataFiles(job)),
		"inputFile":  job.Source.Files.Input,
		"outputFile": job.Source.Files.Output,
	}}
	return &runner.Program{Runner: p, Release: p.release}, messages, nil
}

// build returns the program's bytes, which are undefined if the compiler refused.
func (c *compiler) build(ctx context.Context, job cbuild.Job) (wasm js.Value, messages string, err error) {
	options := strings.Join(job.StandardHeader, " ")
	if c.header.Truthy() && options != c.headerOptions {
		job.StandardHeader = nil // another standard is being tried, which is too rare to precompile for
	}
	if job.StandardHeader == nil {
		return c.run(ctx, ProgramCommand(job))
	}
	if !c.header.Truthy() {
		c.header, _, err = c.run(ctx, HeaderCommand(job))
		c.headerOptions = options
	}
	if err != nil {
		return js.Undefined(), "", err
	}
	return c.run(ctx, ProgramCommand(job), []any{HeaderPath, c.header})
}

// run runs Clang once. Each further file is a path and its bytes, as from filesToJS.
func (c *compiler) run(ctx context.Context, command Command, further ...any) (output js.Value, messages string, err error) {
	if c.worker == nil {
		c.worker, err = startWorker(ctx, "compile.js", js.Global().Get("compiler").Get("files"))
	}
	if err == errWorkerFailed {
		err = runner.ErrMemory
	}
	if err != nil {
		return js.Undefined(), "", err
	}

	var args []any
	for _, arg := range command.Args {
		args = append(args, arg)
	}
	limited, cancel := context.WithTimeout(ctx, compileTime)
	defer cancel()
	reply, err := c.worker.call(limited, map[string]any{"args": args, "files": append(filesToJS(command.Files), further...)})
	if err != nil {
		c.worker.stop()
		c.worker = nil
		return js.Undefined(), "", cmp.Or(ctx.Err(), error(ErrGaveUp))
	}
	return reply.Get("output"), reply.Get("messages").String(), nil
}
