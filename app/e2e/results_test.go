package e2e

import (
	"maps"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"
)

func TestResultsFollowPlayAndLeadBackToIt(t *testing.T) {
	t.Parallel()
	watcher := open(t, "#/results")
	watcher.waitText("main", "No results yet")
	watcher.waitAttribute("[data-streak]", "data-streak", "0")

	p := watcher.openTab("#/results")
	p.click("Play today")
	p.waitVisible("[data-state]")
	p.visit(parOnePuzzle)
	p.makeMoves("BBBBA")
	p.visit(parFourPuzzle)
	p.makeMoves("AB")
	watcher.waitTotals("1", "0")
	watcher.waitText("#results-recent", "5 moves, par 1 · 5 tried")
	watcher.waitText("#results-unfinished", "2 moves so far")

	p.click("My results")
	p.clickOn("#results-recent a")
	p.waitAttribute("[data-result]", "data-result", "own")
	p.back()
	p.clickOn("#results-unfinished a")
	p.waitState("34126587")
	p.makeMoves("BB")
	watcher.waitTotals("2", "1")

	p.run("localStorage.clear()")
	watcher.waitText("main", "No results yet")
}

func TestResultsStreakFollowsAnotherTabAndMidnight(t *testing.T) {
	t.Parallel()
	p := open(t, "#/results", beforeLoad(`Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
		globalThis.ahead = 0;
		globalThis.Date = class extends Date {
			constructor(...given) { super(...given.length ? given : [Date.now()]) }
			static now() { return super.now() + ahead }
		}`))
	// The other tab converts these as it starts.
	other := p.openTab("#/contest")
	other.storeVersion1(49)
	other.reload()
	p.waitAttribute("[data-streak]", "data-streak", "3")
	p.waitValue(query("[data-streak]")+".textContent", "3")
	p.waitText("#results-at-risk", "Home Screen")
	p.run("ahead = 48 * 3600 * 1000")
	p.waitAttribute("[data-streak]", "data-streak", "0")
	p.waitGone("#results-at-risk")
}

func TestResultsExportAndImport(t *testing.T) {
	t.Parallel()
	from := open(t, "#/results")
	from.importResults(resultsFile(3))
	from.waitTotals("3", "2")
	name, file := from.downloaded(func() { from.click("Export") })
	from.waitText("#results-outcome", "asked to download "+name)

	to := open(t, "#/results")
	to.importResults(string(file[:60]))
	to.waitText("#results-outcome [role=alert]", "cut short")
	to.importResults("\ufeff" + strings.ReplaceAll(string(file), "\n", "\r\n"))
	to.waitText("#results-outcome", "Imported 3 results and 1 unfinished game.")
	to.reload()
	to.waitTotals("3", "2")
	if got, want := to.storedValues(), from.storedValues(); !maps.Equal(got, want) {
		t.Errorf("storage holds\n%v\nand not\n%v", got, want)
	}
}

func TestResultsWithStorageBlocked(t *testing.T) {
	t.Parallel()
	p := open(t, parOnePuzzle, beforeLoad(`Object.defineProperty(window, "localStorage", {
		configurable: true, get() { throw new DOMException("denied", "SecurityError") }})`))
	p.waitText("body", "Not saving")
	p.winAtPar()
	p.click("My results")
	p.waitTotals("1", "1")
	p.importResults(resultsFile(1))
	p.waitText("#results-outcome", "keep the file")
}

func TestResultsWithStorageFull(t *testing.T) {
	t.Parallel()
	p := open(t, parOnePuzzle)
	filler := p.openTab("#/results")
	filler.run(`for (let size = 1 << 22, n = 0; size >= 1; ) {
		try { localStorage["filler" + n++] = "x".repeat(size) } catch { size >>= 1 }
	}
	localStorage.removeItem("magicboard:last"); localStorage.full = ""`)
	p.waitFor(`"full" in localStorage`)
	p.winAtPar()
	p.waitText("body", "Not saving")

	filler.run(`localStorage.removeItem("filler0")`)
	p.waitFor(`!document.body.innerText.includes("Not saving")`)
	filler.waitTotals("1", "1")
}

func TestResultsByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "#/results")
	p.importResults(resultsFile(40))
	p.waitRows("#results-recent", 8)
	tabTo := func(selector string) {
		t.Helper()
		for range 60 {
			if p.press(kb.Tab); eval[bool](p, "document.activeElement.matches("+quote(selector)+")") {
				return
			}
		}
		t.Fatalf("Tab never reaches %s", selector)
	}
	tabTo("#results-filter button:last-child")
	p.press(kb.Enter)
	p.waitText("#results-recent", "Page 1 of 2")
	tabTo("#results-recent .pager button:last-child")
	p.press(kb.Enter)
	p.waitRows("#results-recent", 2)
	p.waitFor(`document.activeElement.ariaLabel == "Next page"`)
	tabTo("#results-recent a")
	p.press(kb.Enter)
	p.waitFor(`location.hash.startsWith("#/relabel?start=")`)
}

func TestResultsAreAccessibleAndFitAPhone(t *testing.T) {
	t.Parallel()
	for name, options := range map[string][]option{
		"dark, Chinese": {phone(), dark(), language("zh-TW")},
		"narrow":        {viewport(320, 640)},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/results", options...)
			p.checkAccessibility()
			p.run(`localStorage["magicboard:attempt:1"] = "?\0"`)
			p.importResults(resultsFile(60))
			p.waitVisible("#results-unreadable")
			p.importResults("?")
			p.waitVisible("#results-outcome .fault")
			p.waitFor("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
			p.checkAccessibility()
		})
	}
}

func TestAGameOrEverythingIsDeletedAfterAnExportIsOffered(t *testing.T) {
	t.Parallel()
	p := open(t, "#/results", phone())
	p.importResults(resultsFile(3))
	p.waitTotals("3", "2")
	p.waitText("#results-recent", "Daily #")

	// A second tap in the same place deletes nothing.
	bin := p.middleOf("#results-recent .icon-only")
	p.clickAt(bin)
	p.clickAt(bin)
	p.checkAccessibility()
	p.click("Cancel")
	p.waitGone(".results-question")
	p.waitTotals("3", "2")

	p.clickOn("#results-recent .icon-only")
	p.clickOn(".results-delete:not([aria-disabled])")
	p.waitTotals("2", "1")

	p.click("Delete everything")
	_, file := p.downloaded(func() { p.click("Export first") })
	p.waitText(".results-question", "asked to download")
	p.clickOn(".results-delete:not([aria-disabled])")
	p.waitText("main", "No results yet")
	p.reload()
	p.waitText("main", "No results yet")

	p.importResults(string(file))
	p.waitTotals("2", "1")
}

func TestResultsKeepTheirDayAcrossSummerTime(t *testing.T) {
	t.Parallel()
	p := blankPage(t)
	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/Berlin"})
	p.visit("#/results")
	won := func(id, time string) string {
		return `{"id":"` + id + `","time":"` + time + `","outcome":"own","puzzle":"` + parOnePuzzle + `","moves":"A","step":1}`
	}
	p.importResults(`{"format":"magicboard","version":2,"attempts":[` +
		won("winter", "2026-01-10T22:30:00Z") + "," + won("summer", "2026-07-10T22:30:00Z") + `]}`)
	p.waitText("#results-recent", "2026-01-10")
	p.waitText("#results-recent", "2026-07-11")
}
