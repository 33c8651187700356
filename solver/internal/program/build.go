package program

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const (
	maxSource   = 16 << 20 // bytes; a program may hold every answer
	maxMessages = 1 << 20
)

var buildLimits = Limits{Time: 2 * time.Minute, Memory: 2 * gigabyte}

// A BuildError says that a compiler refused a program.
type BuildError struct {
	Name, Tool, Reason string
	Messages           string // the compiler's own
}

func (e *BuildError) Error() string {
	return fmt.Sprintf("%s does not build: %s %s", e.Name, e.Tool, e.Reason)
}

// Summary returns the first line that reports an error, or else the reason.
func (e *BuildError) Summary() string {
	if line := regexp.MustCompile(`(?im)^.*(error:|fatal:|undefined reference|multiple definition|\.go:\d+:).*$`).FindString(e.Messages); line != "" {
		return line
	}
	return e.Tool + " " + e.Reason
}

// A NoCompilerError says that a language's compiler is not installed, which is
// no fault of the program's.
type NoCompilerError struct {
	Name, Language string
	Tools          []string
}

func (e *NoCompilerError) Error() string {
	return fmt.Sprintf("%s is %s and needs %s, which is not installed or not on PATH", e.Name, e.Language, strings.Join(e.Tools, " or "))
}

// A builder runs one language's compiler for one program.
type builder struct {
	ctx        context.Context
	name, tool string
	folder     string // of the sources; the compiler runs there, so that its messages are short
	into       string
}

// build compiles the named files of a folder, and writes nothing there.
func (p *Program) build(ctx context.Context, lang *language, folder string, names ...string) (err error) {
	b := &builder{ctx: ctx, name: filepath.Base(p.name), into: filepath.Join(p.temp, "build")}
	var sources []string
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(folder, name)); err != nil {
			return p.cannotStart(err)
		}
		if strings.ContainsAny(name[:1], "-@") { // which a compiler takes for options
			name = "./" + name
		}
		sources = append(sources, name)
	}
	for _, tool := range lang.tools {
		if b.tool, err = exec.LookPath(tool); err == nil {
			break
		}
	}
	if err != nil {
		return &NoCompilerError{b.name, lang.name, lang.tools}
	}
	if b.folder, err = filepath.Abs(folder); err != nil {
		return err
	}
	if err := os.Mkdir(b.into, 0o700); err != nil {
		return err
	}
	p.args, err = lang.build(b, sources)
	return err
}

func (b *builder) read(source string) []byte { return head(filepath.Join(b.folder, source), maxSource) }

// output has the extension that Windows needs and the others ignore.
func (b *builder) output() string { return filepath.Join(b.into, "program.exe") }

// executable runs a compiler that writes to b.output, and returns the command for the result.
func (b *builder) executable(args []string) ([]string, error) {
	return []string{b.output()}, b.run(args...)
}

func (b *builder) run(args ...string) error {
	messages := &boundedOutput{limit: maxMessages}
	cmd := exec.Command(b.tool, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.folder, messages, messages
	run, err := supervise(b.ctx, cmd, buildLimits, slowLook, messages.overflowed.Load)
	switch {
	case b.ctx.Err() != nil:
		return b.ctx.Err()
	case err != nil || run.Ending == Finished:
		return err
	}
	reasons := map[Ending]string{
		Crashed:     "refused it",
		Flooded:     "refused it",
		Hung:        fmt.Sprintf("did not finish in %v", buildLimits.Time),
		OutOfMemory: fmt.Sprintf("used over %v", buildLimits.Memory),
	}
	return &BuildError{b.name, filepath.Base(b.tool), reasons[run.Ending], strings.ReplaceAll(string(messages.bytes), "\r\n", "\n")}
}
