package e2e

import (
	"maps"
	"strings"
	"testing"

)

func TestResultsExportAndImport(t *testing.T) {
	from := open(t, parOnePuzzle)
	from.winAtPar()
	from.visit(parFourPuzzle)
	from.makeMoves("AB")
	from.click("My results")
	name, file := from.downloaded(func() { from.click("Export") })
	if !strings.HasPrefix(name, "magic-board-") || !strings.HasSuffix(name, ".json") {
		t.Errorf("the file is named %q", name)
	}

	to := open(t, "#/board?start=23417658")
	to.winAtPar()
	to.click("My results")
	to.importResults("\ufeff" + strings.ReplaceAll(string(file), "\n", "\r\n"))
	to.waitText("#results-outcome", "Imported 1 result and 2 saved games.")
	to.waitTotals("2", "2")
	to.waitText("#results-unfinished", "2 moves so far")

	once := to.storedValues()
	to.importResults(string(file))
	to.waitText("#results-outcome", "nothing new")
	if twice := to.storedValues(); !maps.Equal(once, twice) {
		t.Errorf("a second import changed\n%v\nto\n%v", once, twice)
	}
	to.reload()
	to.waitTotals("2", "2")
}

func TestResultsImportFaults(t *testing.T) {
	p := open(t, "#/results")
	file := resultsFile(3)
	for content, want := range map[string]string{
		file[:60]: "cut short at line 2",
		"<html>":  "not a file made by Export",
		strings.Replace(file, `"version":1`, `"version":2`, 1): "newer version",
		strings.Repeat(" ", 16<<20+1):               "the limit is 16 MiB",
	} {
		p.importResults(content)
		p.waitText("#results-outcome [role=alert]", want)
	}
	if stored := p.storedValues(); len(stored) > 0 {
		t.Errorf("refused files left %v", stored)
	}

	p.importResults(strings.Replace(file, "#/relabel", "<img src=x>", 1))
	p.waitText("#results-outcome [role=alert]", "Line 4: “puzzle” cannot be <img src=x>")
	p.waitText("#results-outcome", "Imported 2 results")
}

func TestResultsLeaveUnreadableDataAlone(t *testing.T) {
	for want, spoil := range map[string]string{
		"3 saved records are damaged":              `value.slice(0, 20)`,
		"3 saved records are from a newer version": `value.replace('"version":1', '"version":2')`,
	} {
		t.Run(want, func(t *testing.T) {
			p := open(t, parOnePuzzle)
			p.winAtPar()
			p.click("My results")
			p.waitTotals("1", "1")
			p.run(`for (const [key, value] of Object.entries(localStorage)) localStorage[key] = ` + spoil)
			spoiled := p.storedValues()

			p = p.openTab(parOnePuzzle)
			p.winAtPar()
			p.click("My results")
			p.reload()
			p.waitTotals("1", "1")
			p.waitText("#results-unreadable", want)
			stored := p.storedValues()
			for key, value := range spoiled {
				if stored[key] != value {
					t.Errorf("%s went from %q to %q", key, value, stored[key])
				}
			}
		})
	}
}

func TestResultsWithStorageBlocked(t *testing.T) {
	p := open(t, parOnePuzzle, beforeLoad(`Object.defineProperty(window, "localStorage", {
		configurable: true, get() { throw new DOMException("denied", "SecurityError") }})`))
	p.waitText("body", "Not saving")
	p.winAtPar()
	p.click("My results")
	p.waitTotals("1", "1")
	if _, file := p.downloaded(func() { p.click("Export") }); !strings.Contains(string(file), `"level":"easy"`) {
		t.Errorf("the export lacks the result:\n%s", file)
	}
	p.importResults(resultsFile(1))
	p.waitText("#results-outcome", "keep the file")
}

func TestResultsWithStorageFull(t *testing.T) {
	p := open(t, parOnePuzzle)
	filler := p.openTab("#/results")
	filler.run(`for (let size = 1 << 22, n = 0; size >= 1; ) {
		try { localStorage["filler" + n++] = "x".repeat(size) } catch { size >>= 1 }
	}
	localStorage.removeItem("magicboard:latest"); localStorage.full = ""`)
	p.waitFor(`"full" in localStorage`)
	p.winAtPar()
	p.waitText("body", "Not saving")

	filler.run(`localStorage.removeItem("filler0")`)
	p.waitFor(`!document.body.innerText.includes("Not saving")`)
	filler.waitTotals("1", "1")
}
