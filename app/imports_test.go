//go:build !js

package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	const components = `^magicboard/app$|/internal/ui|/view$|/editorial$|/search$|/tester$`
	rules := []struct{ imported, onlyBy string }{
		{`^magicboard/app/`, `^magicboard/app`},
		{`^github.com/maxence-charriere/go-app/|^syscall/js$`, components + `|/internal/browser$|/solver/cmd/|/standin/`},
		{`^net/http$`, `/cmd/site$`}, // the published wasm has only a stand-in for it
		{`/internal/ui|/view$`, components},
		{`/app/internal/text$`, components + `|/internal/(learn|explore/picture)|/cmd/site$`},
		{`/internal/browser$`, components},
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
