package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

// progress is a status line: rewritten in place on a terminal, and repeated now
// and then in a log.
type progress struct {
	out      io.Writer
	terminal bool
	shown    time.Time
	width    int // of the line now on the terminal
}

func newProgress(out io.Writer) progress {
	file, _ := out.(*os.File)
	return progress{out: out, terminal: isTerminal(file)}
}

func (p *progress) show(status string) {
	if since := time.Since(p.shown); since >= 2*time.Second || p.terminal && since >= 100*time.Millisecond {
		p.always(status)
	}
}

// always is show for a status that may stand for long.
func (p *progress) always(status string) {
	p.shown = time.Now()
	if !p.terminal {
		fmt.Fprintln(p.out, status)
		return
	}
	taken := columnsTaken(status)
	fmt.Fprintf(p.out, "\r%s%*s", status, max(0, p.width-taken), "")
	p.width = max(p.width, taken)
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
		p.width = 0
		p.shown = time.Time{}
	}
}
