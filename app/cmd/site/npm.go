package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

var errNoNPM = errors.New("npm is not installed or not on PATH")

// installPackages returns a folder with the node_modules of the lock file in
// source. prepare may add to the folder. It is in the user's cache, where every
// checkout and every test finds it, since the compiler's takes 130 MB.
func installPackages(source string, prepare func(dir string) error) (string, error) {
	manifests := files{}
	for _, name := range []string{"package.json", "package-lock.json"} {
		data, err := os.ReadFile(filepath.Join(source, name))
		if err != nil {
			return "", err
		}
		manifests[name] = data
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache = filepath.Join(cache, "magicboard")
	installed := filepath.Join(cache, path.Base(source)+"-"+digest(manifests["package-lock.json"]))
	if isFolder(installed) {
		return installed, nil
	}

	// It is renamed only when it is whole, so an interrupted install is never taken for one.
	err = os.MkdirAll(cache, 0o755)
	if err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp(cache, "installing-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	err = installInto(scratch, manifests)
	if err == nil {
		err = prepare(scratch)
	}
	if err != nil {
		return "", err
	}
	err = os.Rename(scratch, installed)
	if isFolder(installed) { // perhaps by another build, which was quicker
		return installed, nil
	}
	return "", err
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func installInto(dir string, manifests files) error {
	_, err := exec.LookPath("npm")
	if err != nil {
		return errNoNPM
	}
	err = manifests.writeInto(dir)
	if err != nil {
		return err
	}
	install := exec.Command("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir = dir
	out, err := install.CombinedOutput()
	if err != nil {
		return fmt.Errorf("npm ci: %w\n%s", err, out)
	}
	return nil
}

// bundle joins a script and what it imports from an installed folder into one classic script.
func bundle(entry, installed string) ([]byte, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{entry},
		NodePaths:   []string{filepath.Join(installed, "node_modules")},
		Bundle:      true,
		Format:      esbuild.FormatIIFE,
		External:    []string{"node:*"}, // which Clang's package imports only under Node
		Define:      map[string]string{"import.meta.url": "self.location.href"},
		Banner:      map[string]string{"js": `"use strict";`}, // as modules are, and any script that is joined to this one

		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
	})
	if len(result.Errors) > 0 {
		return nil, fmt.Errorf("%s: %s", entry, result.Errors[0].Text)
	}
	return result.OutputFiles[0].Contents, nil
}

// packageNotice returns the licences of an installed package.
func packageNotice(installed, name string) ([]byte, error) {
	licences, err := licencesIn(filepath.Join(installed, "node_modules", name))
	return notice(name, licences), err
}
