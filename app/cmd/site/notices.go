package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesHeading = `Magic Board's page and command line include the software below, whose licences ask that
these notices go with it. They apply to that software alone.
`

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// notices gathers the licence of Go and of each module that is linked into the page or a download.
func notices() ([]byte, error) {
	goroot, err := wasmTarget.runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": goroot}
	linked := map[target][]string{wasmTarget: {appPackage, judgePackage}}
	for _, system := range systems {
		linked[target{system.goos, processors[0]}] = []string{commandPackage}
	}
	for target, packages := range linked {
		list := []string{"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"}
		modules, err := target.runGo(append(list, packages...)...)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(modules, "\n") {
			if module, dir, ok := strings.Cut(line, "\t"); ok {
				folders[module] = dir
			}
		}
	}
	all := []byte(noticesHeading)
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licences, err := licencesIn(folders[name])
		if err != nil {
			return nil, fmt.Errorf("the notice for %s: %w", name, err)
		}
		all = append(all, notice(name, licences)...)
	}
	return all, nil
}

func notice(name string, licences []byte) []byte {
	return fmt.Appendf(nil, "\n======== %s ========\n%s", name, licences)
}

func licencesIn(dir string) (licences []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		licence, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		licences = fmt.Appendf(licences, "\n%s", licence)
	}
	if licences == nil {
		return nil, fmt.Errorf("%s holds no licence file", dir)
	}
	return licences, nil
}
