package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// commit is for a build that Go cannot stamp: -ldflags "-X main.commit=HASH".
var commit string

func version() string {
	built := map[string]string{}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			built[setting.Key] = setting.Value
		}
	}
	name := "(commit unknown)"
	if hash := cmp.Or(commit, built["vcs.revision"]); hash != "" {
		name = fmt.Sprintf("%.12s", hash)
	}
	if built["vcs.modified"] == "true" {
		name += "+modified"
	}
	return fmt.Sprintf("magicboard %s %s %s/%s", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
