package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

const judgePackage = "magicboard/solver/cmd/pagejudge"

// partSize keeps each file far below the 25 MiB that some hosts allow, and bounds what a broken download loses.
const partSize = 8 << 20

// A judgeList tells web/judge/worker.js what to download. A site may lack either group.
type judgeList struct {
	Judge    fileGroup `json:"judge,omitempty"`
	Compiler fileGroup `json:"compiler,omitempty"`
}

// A fileGroup lists the parts of each file.
type fileGroup map[string][]part

// A part is named by its hash already, so the packer leaves it as it is, and a
// browser keeps it through every release that does not change it.
type part struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

// A judgeBuild says how to add the page's judge to a site.
type judgeBuild struct {
	dir          string
	withCompiler bool
	level        effort // for the judge's own wasm
}

// run replaces the judge that the site has.
func (b judgeBuild) run() error {
	wasm, err := compileWasm(judgePackage)
	if err != nil {
		return err
	}
	built := files{}
	var list judgeList
	list.Judge = built.addParts(files{"pagejudge.wasm": b.level.gzipped(wasm)})
	if b.withCompiler {
		compiler, notices, err := compilerFiles()
		if err != nil {
			return err
		}
		list.Compiler = built.addParts(compiler)
		built[compilerNoticesFile] = notices
	}
	built[judgeListFile], err = json.Marshal(list)
	if err != nil {
		return err
	}
	err = os.RemoveAll(filepath.Join(b.dir, judgeBuiltDir))
	if err != nil {
		return err
	}
	return built.writeInto(b.dir)
}

// addParts cuts each of whole into parts, and adds those. All but scripts are in gzip.
func (f files) addParts(whole files) fileGroup {
	group := fileGroup{}
	for name, data := range whole {
		extension := ".part.wasm" // which download managers leave alone
		if path.Ext(name) == ".js" {
			extension = ".js"
		}
		stem := name[:len(name)-len(path.Ext(name))]
		for piece := range slices.Chunk(data, partSize) {
			published := fmt.Sprintf("%s/%s.%s%s", judgeBuiltDir, stem, digest(piece), extension)
			f[published] = piece
			group[name] = append(group[name], part{published, len(piece)})
		}
	}
	return group
}

// announceJudge tells the page where to look for a judge. A site that has none
// yet gets an empty list, so that the page can tell that from a failed download.
func announceJudge(built files, dir string) error {
	where, err := script("magicBoardJudge", map[string]string{"worker": judgeWorkerFile, "list": judgeListFile})
	if err != nil {
		return err
	}
	built[definitionsFile] = append(built[definitionsFile], where...)
	_, err = os.Stat(filepath.Join(dir, judgeListFile))
	if errors.Is(err, fs.ErrNotExist) {
		built[judgeListFile] = []byte("{}")
	}
	return nil
}

// readJudge returns the parts that a built site lists, and the compiler's notices if it has one.
func readJudge(site fs.FS) (parts files, notices []byte, err error) {
	text, err := fs.ReadFile(site, judgeListFile)
	if err != nil {
		return nil, nil, err
	}
	var list judgeList
	err = json.Unmarshal(text, &list)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", judgeListFile, err)
	}
	parts = files{}
	for _, group := range []fileGroup{list.Judge, list.Compiler} {
		for _, p := range slices.Concat(slices.Collect(maps.Values(group))...) {
			parts[p.Name], err = fs.ReadFile(site, p.Name)
			if err != nil {
				return nil, nil, err
			}
		}
	}
	if list.Compiler != nil {
		notices, err = fs.ReadFile(site, compilerNoticesFile)
	}
	return parts, notices, err
}
