// Site builds, previews and packs the web site. Run it from the checkout's root.
//
//	site build [-dir .] [-main ./app]    compile the wasm into a site
//	           [-small]                  the smaller one that is published
//	site serve [-port 8000]              build, and serve on loopback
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

var errUsage = errors.New("usage: site build|serve|pack [flags]")

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	flags := flag.NewFlagSet("site "+args[0], flag.ExitOnError)
	switch args[0] {
	case "build":
		var b build
		flags.StringVar(&b.dir, "dir", ".", "the site's `folder`")
		flags.StringVar(&b.main, "main", appPackage, "the `package` to compile")
		flags.BoolVar(&b.small, "small", false, "make the smaller wasm that is published")
		flags.Parse(args[1:])
		return b.run()
	case "serve":
		port := flags.Int("port", 8000, "the loopback `port`; 0 picks a free one")
		flags.Parse(args[1:])
		return serve(*port)
	case "pack":
		p := publication{level: thorough}
		flags.StringVar(&p.dir, "dir", ".", "the built site's `folder`")
		flags.StringVar(&p.out, "out", "dist", "the `folder` to replace; the archive goes beside it")
		flags.BoolVar(&p.withDownloads, "downloads", false, "add the command line for each system")
		flags.IntVar(&p.level.gzip, "gzip", p.level.gzip, "the `level` of gzip, 1 to 9")
		flags.IntVar(&p.level.brotli, "brotli", p.level.brotli, "the `level` of brotli, 0 to 11")
		flags.Parse(args[1:])
		if p.level.gzip < 1 || p.level.gzip > thorough.gzip || p.level.brotli < 0 || p.level.brotli > thorough.brotli {
			return errors.New("-gzip takes 1 to 9, and -brotli 0 to 11")
		}
		return p.publish()
	}
	return errUsage
}
