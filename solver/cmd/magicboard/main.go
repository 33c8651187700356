// Magicboard answers, checks and generates contest files for the magic board
// and relabel puzzles, stress-tests a solution, and finds shortest words.
// Run "magicboard --help" for its commands.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"magicboard/solver/internal/report"
	"magicboard/solver/judge"
)

const (
	exitFine        = 0
	exitWrong       = 1
	exitBadInput    = 2
	exitInterrupted = 130 // as a shell reports Ctrl-C
)

var errWrong = errors.New("wrong answer") // already reported

// A console is the process's three streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// A command is one value, in a file of its own.
type command struct {
	name     string
	operands string // for the list of commands
	summary  string
	help     func() string // made on demand, so that every command starts quickly
	run      func(c console, args []string) error
}

var commands = []command{
	solveCommand,
	checkCommand,
	genCommand,
	stressCommand,
	gradeCommand,
	packCommand,
	pathCommand,
}

func main() {
	os.Exit(run(console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

func run(c console, args []string) int {
	if len(args) == 0 {
		fmt.Fprint(c.err, mainHelp())
		return exitBadInput
	}
	name, args := args[0], args[1:]
	if name == "--version" || name == "-version" || name == "version" {
		fmt.Fprintln(c.out, version())
		return exitFine
	}
	if asksForHelp(name) {
		if len(args) == 0 || asksForHelp(args[0]) {
			fmt.Fprint(c.out, mainHelp())
			return exitFine
		}
		name, args = args[0], []string{"--help"}
	}
	for _, cmd := range commands {
		if cmd.name == name {
			return c.finish(cmd, cmd.run(c, args))
		}
	}
	if format, err := judge.ParseFormat(name); err == nil && len(args) == 1 && asksForHelp(args[0]) {
		fmt.Fprint(c.out, formatHelp(format))
		return exitFine
	}
	if strings.HasPrefix(name, "-") {
		c.say(fmt.Sprintf("name a command first, before %q; see magicboard --help", name))
	} else {
		c.say(fmt.Sprintf("no command is called %q; see magicboard --help", name))
	}
	return exitBadInput
}

func asksForHelp(arg string) bool {
	return arg == "help" || arg == "--help" || arg == "-help" || arg == "-h"
}

// finish reports how a command ended, and returns the exit code.
func (c console) finish(cmd command, err error) int {
	switch err {
	case nil:
		return exitFine
	case flag.ErrHelp:
		fmt.Fprint(c.out, cmd.help())
		return exitFine
	case errWrong:
		return exitWrong
	case context.Canceled:
		c.say("interrupted")
		return exitInterrupted
	}
	if _, ok := err.(usageError); ok {
		err = fmt.Errorf("%v; see magicboard %s --help", err, cmd.name)
	}
	c.say(err.Error())
	return exitBadInput
}

// say writes one line to standard error.
func (c console) say(message string) {
	fmt.Fprintln(c.err, "magicboard:", report.Printable(message))
}
