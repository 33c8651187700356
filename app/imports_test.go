//go:build !js

package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	rules := []struct{ imported, onlyBy string }{
		{`^magicboard/app/`, `^magicboard/app`},
		{`^github.com/maxence-charriere/go-app/|^syscall/js$`, `/internal/(browser|ui/dom|standin/crypto/rand)$`},
		{`^net/http$`, `/cmd/site$`}, // the wasm has only a stand-in for it
		{`/internal/ui`, `/internal/ui|^magicboard/app$`},
		{`/app/internal/text$`, `/internal/(ui|lesson)|/cmd/site$`},
		{`/internal/browser$`, `/internal/(ui|search)|^magicboard/app$`},
	}
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "magicboard/...")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range rules {
		imported, onlyBy, used := regexp.MustCompile(rule.imported), regexp.MustCompile(rule.onlyBy), false
		for line := range strings.Lines(string(out)) {
			paths := strings.Fields(line)
			for _, path := range paths[1:] {
				if !imported.MatchString(path) {
					continue
				}
				if used = true; !onlyBy.MatchString(paths[0]) {
					t.Errorf("%s must not import %s", paths[0], path)
				}
			}
		}
		if !used {
			t.Errorf("nothing imports %s, so its rule is out of date", rule.imported)
		}
	}
}
