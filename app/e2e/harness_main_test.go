package e2e

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"testing"
)

// scratch holds the builds that all tests share.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "magicboard-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(scratch)
	defer closeSharedBrowser()
	m.Run()
	for _, reason := range slices.Sorted(maps.Keys(skipped.count)) {
		fmt.Printf("SKIPPED %d browser test(s): %s\n", skipped.count[reason], reason)
	}
}

var skipped = struct {
	sync.Mutex
	count map[string]int
}{count: map[string]int{}}

// skipForMissingTool skips the test and says so at the end of the run. In CI it fails instead.
func skipForMissingTool(t testing.TB, reason string) {
	t.Helper()
	if ci := os.Getenv("CI"); ci != "" && ci != "false" {
		t.Fatal(reason)
	}
	skipped.Lock()
	defer skipped.Unlock()
	skipped.count[reason]++
	t.Skip(reason)
}
