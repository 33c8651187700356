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
	switch since := time.Since(p.shown); {
	case p.terminal && since >= 100*time.Millisecond:
		fmt.Fprintf(p.out, "\r%-*s", p.width, status)
		p.width = max(p.width, len(status))
	case !p.terminal && since >= 2*time.Second:
		fmt.Fprintln(p.out, status)
	default:
		return
	}
	p.shown = time.Now()
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
		p.width, p.shown = 0, time.Time{}
	}
}
