package main

import (
	"errors"
	"testing"
	"testing/fstest"
	"time"
)

func TestRebuilderBuildsExactlyWhenTheSourceHasChanged(t *testing.T) {
	source := sampleCheckout()
	var built bool
	var failure error
	r := rebuilder{source: source, watched: pageSources, build: func() error { built = true; return failure }}
	for _, step := range []struct {
		name   string
		change func()
		builds bool
	}{
		{"at the start", func() {}, true},
		{"with no change", func() {}, false},
		{"after a style change", func() { source["web/style/a.css"].ModTime = time.Now() }, false},
		{"after an edit", func() { source["solver/solver.go"].ModTime = time.Now() }, true},
		{"after a new file", func() { source["app/new.go"] = &fstest.MapFile{} }, true},
		{"after a bad deletion", func() { delete(source, "app/new.go"); failure = errors.New("undefined") }, true},
		{"after a failed build", func() { failure = nil }, true},
		{"after a good build", func() {}, false},
	} {
		built = false
		step.change()
		if err := r.refresh(); err != failure || built != step.builds {
			t.Errorf("%s: built = %t with error %v, want %t with %v", step.name, built, err, step.builds, failure)
		}
	}
}
