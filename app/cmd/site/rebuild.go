package main

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// The files and folders that each build is made from.
var (
	pageSources  = []string{"go.mod", "app", "solver"}
	judgeSources = []string{"go.mod", "solver", judgeSourceDir}
)

// A rebuilder keeps a build in step with its source.
type rebuilder struct {
	source  fs.FS
	watched []string
	build   func() error

	mu    sync.Mutex
	built string // the listing of the source at the last good build
}

// refresh builds unless the source is as it was at the last good build.
func (r *rebuilder) refresh() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	listing, err := listSources(r.source, r.watched)
	if err != nil || listing == r.built {
		return err
	}
	if err := r.build(); err != nil {
		return err
	}
	r.built = listing
	return nil
}

func listSources(source fs.FS, watched []string) (string, error) {
	var listing strings.Builder
	list := func(name string, entry fs.DirEntry, err error) error {
		if name == judgeBuiltDir {
			return fs.SkipDir
		}
		if err != nil || entry.IsDir() {
			return err
		}
		// An editor's temporary file may be gone already.
		if info, err := entry.Info(); err == nil {
			fmt.Fprintln(&listing, name, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	}
	for _, top := range watched {
		if err := fs.WalkDir(source, top, list); err != nil {
			return "", err
		}
	}
	return listing.String(), nil
}
