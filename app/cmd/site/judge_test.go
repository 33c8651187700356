package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileIsCutIntoPartsThatHostsTake(t *testing.T) {
	large := make([]byte, 2*partSize+5)
	large[partSize] = 1
	built := files{}
	group := built.addParts(files{"llvm.core.wasm": large, "run.js": []byte("script")})

	var joined []byte
	for _, p := range group["llvm.core.wasm"] {
		data := built[p.Name]
		if p.Size != len(data) || p.Size > 25<<20 || p.Name != "web/judge/built/llvm.core."+digest(data)+".part.wasm" {
			t.Errorf("%+v has %d bytes", p, len(data))
		}
		joined = append(joined, data...)
	}
	if len(group["llvm.core.wasm"]) != 3 || !bytes.Equal(joined, large) {
		t.Errorf("the parts %v do not make the file", group["llvm.core.wasm"])
	}
	if got, want := group["run.js"][0].Name, "web/judge/built/run."+digest([]byte("script"))+".js"; got != want {
		t.Errorf("the script is %s, want %s", got, want)
	}
}

func TestTheJudgeIsPublishedButNotFetchedOnAFirstVisit(t *testing.T) {
	built := files{compilerNoticesFile: []byte("Clang's licence")}
	list := judgeList{
		Judge:    built.addParts(files{"pagejudge.wasm": []byte("judge")}),
		Compiler: built.addParts(files{"run.js": []byte("not minified again;")}),
	}
	built[judgeListFile] = must(json.Marshal(list))
	site := sampleFolder(t)
	if err := built.writeInto(site); err != nil {
		t.Fatal(err)
	}

	release := must(publication{dir: site, level: quick}.gather())
	for _, p := range append(list.Judge["pagejudge.wasm"], list.Compiler["run.js"]...) {
		if !bytes.Equal(release[p.Name], built[p.Name]) {
			t.Errorf("%s is published as %q", p.Name, release[p.Name])
		}
		if strings.Contains(string(release[serviceWorkerFile]), p.Name) {
			t.Errorf("the service worker would fetch %s", p.Name)
		}
	}
	if !strings.HasSuffix(string(release[noticesFile]), "Clang's licence") {
		t.Error("the notices lack the compiler's")
	}
}

func TestBuildingThePageKeepsAJudgeThatIsThere(t *testing.T) {
	dir := t.TempDir()
	for _, want := range []string{"{}", "a list"} {
		built := files{}
		if err := announceJudge(built, dir); err != nil {
			t.Fatal(err)
		}
		if err := built.writeInto(dir); err != nil {
			t.Fatal(err)
		}
		list := filepath.Join(dir, judgeListFile)
		if got := string(must(os.ReadFile(list))); got != want {
			t.Errorf("the list is %q, want %q", got, want)
		}
		if err := os.WriteFile(list, []byte("a list"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWithoutNPMTheCompilerIsRefusedByName(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if err := installInto(t.TempDir(), files{}); err != errNoNPM {
		t.Errorf("got %v", err)
	}
}

// Whatever the page's wasm links, every player downloads.
func TestThePageLinksNoneOfTheJudge(t *testing.T) {
	linked := must(wasmTarget.runGo("list", "-deps", appPackage))
	if !strings.Contains(linked, "magicboard/solver/judge\n") {
		t.Fatalf("go list printed %q", linked)
	}
	for _, pkg := range []string{"internal/stress", "internal/grade", "internal/pack", "internal/cbuild", "pagejudge/jobs", "archive/zip"} {
		if strings.Contains(linked, pkg+"\n") {
			t.Errorf("the page links %s", pkg)
		}
	}
}
