package main

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A publication says what to make of a built site.
type publication struct {
	dir, out      string
	level         effort
	withDownloads bool
}

// publish packs the site into the folder out and the archive out.tar.gz.
func (p publication) publish() error {
	out := filepath.Clean(p.out)
	if err := checkReplaceable(out); err != nil {
		return err
	}
	release, err := p.gather()
	if err != nil {
		return err
	}
	archive, err := release.tarGzip(releaseTime(release), p.level)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	if err := release.writeInto(out); err != nil {
		return err
	}
	if err := os.WriteFile(out+".tar.gz", archive, 0o644); err != nil {
		return err
	}
	fmt.Printf("Wrote %s/ (%d files) and %[1]s.tar.gz (%[3]d bytes)\n", out, len(release), len(archive))
	return nil
}

// gather returns the packed site, and what lies beside it but is not fetched on a first visit.
func (p publication) gather() (files, error) {
	notices, err := notices()
	if err != nil {
		return nil, err
	}
	site := os.DirFS(p.dir)
	judge, compilerNotices, err := readJudge(site)
	if err != nil {
		return nil, err
	}
	var offered downloads
	if p.withDownloads {
		offered, err = makeDownloads(compileCommand, notices)
	}
	if err != nil {
		return nil, err
	}
	release, err := pack(site, p.level, offered.links)
	decoderNotices, _ := fs.ReadFile(site, decoderNoticesFile) // a site need have no decoder
	release[noticesFile] = slices.Concat(notices, decoderNotices, compilerNotices)
	maps.Copy(release, judge)
	maps.Copy(release, offered.files)
	return release, err
}

func checkReplaceable(dir string) error {
	entries, _ := os.ReadDir(dir) // a folder that is not there is as good as an empty one
	_, err := os.Stat(filepath.Join(dir, serviceWorkerFile))
	if len(entries) > 0 && err != nil {
		return fmt.Errorf("%s holds something other than a packed site; remove it first", dir)
	}
	return nil
}

// releaseTime is a moment early in the century, drawn from the release's content.
// Servers make an ETag of a file's size and time, and sw.js keeps its size from
// one release to the next, so one fixed time would hide every update.
func releaseTime(release files) time.Time {
	seconds := crc32.ChecksumIEEE(slices.Concat(release[serviceWorkerFile], release[checksumsFile])) >> 6
	return archiveTime.Add(time.Duration(seconds) * time.Second)
}
