package jobs

// In the page a long has 32 bits, and on most judges 64. A program that needs the
// 64 must get no verdict here. So the first time that a program which says "long"
// fails, a copy that says "long long" is run on the same input. If the copy is
// right, the fault is the page's. If not, the program has a fault on any judge.

import (
	"bytes"
	"context"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// A widthChecker builds programs that end with a [*runner.LimitError] where they need a wider long.
type widthChecker struct {
	runner.Builder
	format judge.Format
}

func (b widthChecker) Build(ctx context.Context, source runner.Source) (*runner.Program, error) {
	p, err := b.Builder.Build(ctx, source)
	if err != nil {
		return nil, err
	}
	p.Runner = &widthRunner{Runner: p.Runner, checker: b, source: source, wide: widenFiles(source)}
	return p, nil
}

type widthRunner struct {
	runner.Runner
	checker widthChecker
	source  runner.Source
	wide    fs.FS // nil if the source has no long, and once it has been tried
}

func (r *widthRunner) Run(ctx context.Context, input string, limits runner.Limits) (runner.Run, error) {
	run, err := r.Runner.Run(ctx, input, limits)
	if err != nil || r.wide == nil || isRight(r.checker.format, input, run) {
		return run, err
	}

	source := r.source
	source.FS = r.wide
	source.Strict = false
	r.wide = nil
	wide, err := r.checker.Builder.Build(ctx, source)
	if err != nil {
		return run, ctx.Err() // as when it has one function for long and another for long long
	}
	defer wide.Close()
	wideRun, err := wide.Run(ctx, input, limits)
	if err == nil && isRight(r.checker.format, input, wideRun) {
		return runner.Run{}, &runner.LimitError{Message: sayLong}
	}
	return run, ctx.Err()
}

// isRight overlooks white space, which no width changes.
func isRight(format judge.Format, input string, run runner.Run) bool {
	checker := judge.NewChecker(strings.NewReader(input), bytes.NewReader(run.Output), format)
	checker.Direct = true
	for checker.Next() {
		verdict := checker.Result().Verdict
		if verdict != judge.Right && verdict != judge.WhiteSpace {
			return false
		}
	}
	return checker.Err() == nil && run.Ending == runner.Finished
}

// widenFiles returns the sources, and the headers beside them, with every long
// widened. It returns nil if that changes nothing.
func widenFiles(source runner.Source) fs.FS {
	names := slices.Clone(source.Names)
	folder := path.Dir(names[0])
	entries, _ := fs.ReadDir(source.FS, folder) // without a header, the copy only fails to build
	for _, entry := range entries {
		if strings.HasPrefix(strings.ToLower(path.Ext(entry.Name())), ".h") {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	wide := fstest.MapFS{}
	changed := false
	for _, name := range names {
		text, _ := fs.ReadFile(source.FS, name)
		wide[name] = &fstest.MapFile{Data: widen(text)}
		changed = changed || !bytes.Equal(wide[name].Data, text)
	}
	if !changed {
		return nil
	}
	return wide
}

var (
	longType    = regexp.MustCompile(`\blong(\s+(long|double))?\b`)
	longLiteral = regexp.MustCompile(`\b((?:0[xX][0-9a-fA-F]+|\d+)[uU]?)[lL]\b`)
	longFormat  = regexp.MustCompile(`(%\d*)l([diuxXo])`)
)

func widen(text []byte) []byte {
	text = longType.ReplaceAllFunc(text, func(words []byte) []byte {
		if string(words) == "long" {
			return []byte("long long")
		}
		return words
	})
	text = longLiteral.ReplaceAll(text, []byte("${1}LL"))
	return longFormat.ReplaceAll(text, []byte("${1}ll${2}"))
}
