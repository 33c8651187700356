package main

import (
	"crypto/sha256"
	"fmt"
	"os/exec"
	"path"
	"strings"
	"time"
)

const commandPackage = "magicboard/solver/cmd/magicboard"

type system struct{ name, goos string }

// The Contest page offers the downloads in this order.
var (
	systems    = []system{{"Windows", "windows"}, {"macOS", "darwin"}, {"Linux", "linux"}}
	processors = []string{"amd64", "arm64"}
)

// archiveTime is fixed so that the same commit gives the same checksums.
var archiveTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// downloads are the command line for people with no Go.
type downloads struct {
	files files
	links string // for the page's head, where browser.Downloads reads them
}

func compileCommand(t target) ([]byte, error) {
	fmt.Printf("Building the command line for %s/%s\n", t.os, t.arch)
	// Go stamps the commit only in an ordinary clone. With no git at all, --version says that it is unknown.
	commit, _ := exec.Command("git", "rev-parse", "HEAD").Output()
	return t.compile("-ldflags=-s -w -X main.commit="+strings.TrimSpace(string(commit)), commandPackage)
}

// makeDownloads puts each build into an archive with the notices, and lists their checksums.
func makeDownloads(compile func(target) ([]byte, error), notices []byte) (downloads, error) {
	d := downloads{files: files{}}
	for _, system := range systems {
		for _, processor := range processors {
			program, err := compile(target{system.goos, processor})
			if err != nil {
				return d, err
			}
			extension, archive, err := system.archive(program, notices)
			if err != nil {
				return d, err
			}
			name := fmt.Sprintf("%s/magicboard-%s-%s%s", downloadDir, strings.ToLower(system.name), processor, extension)
			d.files[name] = archive
			d.files[checksumsFile] = fmt.Appendf(d.files[checksumsFile], "%x  %s\n", sha256.Sum256(archive), path.Base(name))
			d.links += fmt.Sprintf(`<link rel="enclosure" data-system="%s" data-processor="%s" href="./%s">`+"\n", system.name, processor, name)
		}
	}
	return d, nil
}

// archive uses the kind that the system opens with nothing installed.
func (s system) archive(program, notices []byte) (extension string, archive []byte, err error) {
	if s.goos == "windows" {
		archive, err = files{"magicboard.exe": program, noticesFile: notices}.zip(archiveTime)
		return ".zip", archive, err
	}
	archive, err = files{"magicboard": program, noticesFile: notices}.tarGzip(archiveTime, thorough)
	return ".tar.gz", archive, err
}
