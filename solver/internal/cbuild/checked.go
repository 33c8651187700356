package cbuild

import (
	"context"
	"strconv"
	"strings"

	"magicboard/solver/internal/lazy"
	"magicboard/solver/internal/runner"
)

const (
	handlerPath = ourFolder + "overrun.c"
	scannedPath = ourFolder + "scanned.h"
)

// checked builds the program again with its indexes checked.
func (b *build) checked(ctx context.Context) (*runner.Program, error) {
	// A function with no return is checked too, or it would run on into other
	// code, where an overrun would be no fault of that line's.
	options := []string{"-O1", "-fsanitize=bounds,return", "-fno-sanitize-recover=all"}
	var job Job
	if b.Sanitizers {
		job = b.job(b.standard, append(options, "-g", "-fsanitize=address")...)
	} else {
		job = b.job(b.standard, append(options, "-include", scannedPath, handlerPath)...)
		job.Files[scannedPath] = []byte(suppliedText("forced/scanned.h"))
		job.Files[handlerPath] = []byte(suppliedText("forced/overrun.h"))
	}
	p, _, err := b.Compiler.Compile(ctx, job)
	if err != nil {
		return nil, err
	}
	p.Runner = checkedRunner{p.Runner, b.files}
	return p, nil
}

// A checkedRunner reads the overrun from what a checked program says as it stops.
type checkedRunner struct {
	runner.Runner
	files map[string][]byte // the author's
}

func (c checkedRunner) Run(ctx context.Context, input string, limits runner.Limits) (runner.Run, error) {
	run, err := c.Runner.Run(ctx, input, limits)
	if run.Ending == runner.Crashed {
		run.Overrun = c.overrun(string(run.Stderr))
	}
	return run, err
}

var (
	badIndex   = lazy.Pattern(`(?m)^(.+?):(\d+):\d+: runtime error: index .*out of bounds`)
	badAddress = lazy.Pattern(`(?s)AddressSanitizer: [a-z-]+-buffer-(?:over|under)flow .*?\n\n`) // with its calls
	stackFrame = lazy.Pattern(`(?m)^ *#\d+ (.+?):(\d+)(?::\d+)?$`)
)

// overrun returns the innermost of the author's lines that a report names.
func (c checkedRunner) overrun(stderr string) runner.Place {
	places := badIndex.All(stderr)
	if places == nil {
		places = stackFrame.All(badAddress.Regexp().FindString(stderr))
	}
	for _, place := range places {
		file := ""
		for name := range c.files {
			named := place[1] == name || strings.HasSuffix(place[1], "/"+name) || strings.HasSuffix(place[1], " "+name)
			if named && len(name) > len(file) {
				file = name
			}
		}
		if file != "" {
			number, _ := strconv.Atoi(place[2])
			return runner.Place{File: file, Line: number}
		}
	}
	return runner.Place{}
}
