package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// usualProgram is a right solution for hdu1430, as students commonly write one.
const usualProgram = `#include <bits/stdc++.h>
using namespace std;
int main() {
  const string moves[3] = {"87654321", "41236785", "17245368"};
  map<string, string> word{{"12345678", ""}};
  queue<string> waiting;
  for (waiting.push("12345678"); !waiting.empty(); waiting.pop()) {
    string from = waiting.front();
    for (int m = 0; m < 3; m++) {
      string to = from;
      for (int i = 0; i < 8; i++) to[i] = from[moves[m][i] - '1'];
      if (!word.count(to)) word[to] = word[from] + char('A' + m), waiting.push(to);
    }
  }
  for (string start, goal; cin >> start >> goal;) {
    for (char &tile : goal) tile = '1' + start.find(tile);
    cout << word[goal] << endl;
  }
}
`

// openWithCompiler returns a page that has downloaded the compiler, and has not yet started it.
func openWithCompiler(b *testing.B, link string) *page {
	p := open(b, "#/contest", servedBy(newHost(b, compilerSite(b))), ownBrowser())
	p.expectVerdict("hdu1430", "a.c", []byte("?"), "build-failed")
	p.visit(link)
	p.reload()
	return p
}

// BenchmarkProgram times a right program from the button to the verdict, first with a
// compiler that has to start and then again, beside magicboard stress on the same file.
func BenchmarkProgram(b *testing.B) {
	command := filepath.Join(b.TempDir(), "magicboard")
	folder := b.TempDir()
	if err := runIn(checkout, "go", "build", "-o", command, "./solver/cmd/magicboard"); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "a.cpp"), []byte(usualProgram), 0o644); err != nil {
		b.Fatal(err)
	}
	if _, err := exec.LookPath("g++"); err != nil {
		skipForMissingTool(b, "g++ was not found")
	}
	for b.Loop() {
		began := time.Now()
		if err := runIn(folder, command, "stress", "--format", "hdu1430", "a.cpp"); err != nil {
			b.Fatal(err)
		}
		stress := time.Since(began).Seconds()
		b.ReportMetric(stress, "stress-s")

		p := openWithCompiler(b, "#/contest")
		test := func() { p.expectVerdict("hdu1430", "a.cpp", []byte(usualProgram), "right") }
		for _, which := range []string{"first", "second"} {
			began = time.Now()
			test()
			b.ReportMetric(time.Since(began).Seconds(), which+"-s")
			b.ReportMetric(time.Since(began).Seconds()/stress, which+"-times-stress")
		}
		p.reload()
		p.reportTasks(b, "page", test)
	}
}

// BenchmarkClass marks 30 programs, of which every fifth is wrong. It reports the most
// memory that the page's process holds during each ten, which only Linux tells.
func BenchmarkClass(b *testing.B) {
	const students = 30
	var download bytes.Buffer
	archive := zip.NewWriter(&download)
	for i := range students {
		source := fmt.Sprintf("%s// Student %d\n", usualProgram, i)
		if i%5 == 4 {
			source = strings.Replace(source, "41236785", "23418567", 1)
		}
		entry, _ := archive.Create(fmt.Sprintf("student%02d.cpp", i)) // in memory, so it cannot fail
		entry.Write([]byte(source))
	}
	archive.Close()

	for b.Loop() {
		p := openWithCompiler(b, "#/contest?view=class")
		p.choose("#contest-class-judge", "hdu1430")
		p.reportTasks(b, "page", func() {
			began := time.Now()
			p.upload("[data-class]", "class.zip", download.Bytes())
			for marked := 10; marked <= students; marked += 10 {
				peak := 0.0
				retryLong(func() bool {
					peak = max(peak, p.residentMegabytes())
					return eval[int](p, `document.querySelectorAll("[data-student]").length`) >= marked
				})
				b.ReportMetric(peak, fmt.Sprintf("MB-to-row-%d", marked))
			}
			b.ReportMetric(time.Since(began).Seconds(), "class-s")
		})
		p.waitValue(`String(document.querySelectorAll("[data-student][data-verdict=right]").length)`, "24")
	}
}

// residentMegabytes returns the memory of the browser's largest renderer, or 0 where /proc does not tell.
func (p *page) residentMegabytes() float64 {
	processes, err := chromedp.CallBrowser(p.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	p.check("listing the browser's processes", err)
	most := 0
	for _, process := range processes.ProcessInfo {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", process.ID))
		if fields := strings.Fields(string(status)); process.Type == "renderer" && len(fields) > 1 {
			pages, _ := strconv.Atoi(fields[1])
			most = max(most, pages*os.Getpagesize())
		}
	}
	return float64(most) / (1 << 20)
}
