// Site builds, previews and packs the web site. Run it from the checkout's root.
//
//	site build [-dir .] [-main ./app]    compile the page's wasm into a site
//	           [-small]                  the smaller one that is published
//	site judge [-dir .] [-gzip 9]        add the judge, which tests programs and packs problems
//	           [-compiler]               with its C and C++ compiler, from npm
//	site serve [-port 8000]              build both, and serve on loopback
//	site pack [-dir .] [-out dist]       write dist/ and dist.tar.gz from a built site
//	          [-downloads]               with the command line for each system
//	          [-gzip 9] [-brotli 11]     at these levels
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

const appPackage = "magicboard/app"

var (
	errUsage = errors.New("usage: site build|judge|serve|pack [flags]")
	errLevel = errors.New("-gzip takes 1 to 9, and -brotli 0 to 11")
)

var commands = map[string]func(flags *flag.FlagSet, args []string) error{
	"build": runBuild,
	"judge": runJudge,
	"serve": runServe,
	"pack":  runPack,
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 || commands[args[0]] == nil {
		return errUsage
	}
	return commands[args[0]](flag.NewFlagSet("site "+args[0], flag.ExitOnError), args[1:])
}

func runBuild(flags *flag.FlagSet, args []string) error {
	var b build
	flags.StringVar(&b.dir, "dir", ".", "the site's `folder`")
	flags.StringVar(&b.main, "main", appPackage, "the `package` to compile")
	flags.BoolVar(&b.small, "small", false, "make the smaller wasm that is published")
	flags.Parse(args)
	return b.run()
}

func runJudge(flags *flag.FlagSet, args []string) error {
	b := judgeBuild{level: thorough}
	flags.StringVar(&b.dir, "dir", ".", "the site's `folder`")
	flags.BoolVar(&b.withCompiler, "compiler", false, "add the C and C++ compiler, from npm")
	flags.IntVar(&b.level.gzip, "gzip", b.level.gzip, "the `level` of gzip, 1 to 9")
	flags.Parse(args)
	if !b.level.isValid() {
		return errLevel
	}
	return b.run()
}

func runServe(flags *flag.FlagSet, args []string) error {
	port := flags.Int("port", 8000, "the loopback `port`; 0 picks a free one")
	flags.Parse(args)
	return serve(*port)
}

func runPack(flags *flag.FlagSet, args []string) error {
	p := publication{level: thorough}
	flags.StringVar(&p.dir, "dir", ".", "the built site's `folder`")
	flags.StringVar(&p.out, "out", "dist", "the `folder` to replace; the archive goes beside it")
	flags.BoolVar(&p.withDownloads, "downloads", false, "add the command line for each system")
	flags.IntVar(&p.level.gzip, "gzip", p.level.gzip, "the `level` of gzip, 1 to 9")
	flags.IntVar(&p.level.brotli, "brotli", p.level.brotli, "the `level` of brotli, 0 to 11")
	flags.Parse(args)
	if !p.level.isValid() {
		return errLevel
	}
	return p.publish()
}
