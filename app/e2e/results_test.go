package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestResultsAfterRealGames(t *testing.T) {
	p := open(t, "#/results")
	p.waitText("main", "No results yet")
	p.click("Play today")
	p.waitVisible("[data-state]")
	p.winAtPar()

	p.visit(parOnePuzzle)
	p.makeMoves("BBBBA")
	p.waitState("12348765")

	p.click("My results")
	p.waitTotals("2", "1")
	p.reload()
	p.waitTotals("2", "1")
	p.waitValue(query("#results-streak")+".textContent", "1")
	p.waitValue(`[...document.querySelectorAll(".results-chart dd")].map(bar => bar.textContent).join()`, "1 game,0 games,1 game,0 games,0 games")
	p.waitText(".results-levels tbody tr:first-child", "5 moves par 1")
	p.waitText("#results-recent li:first-child", "5 moves, par 1")
	p.waitText("#results-recent li:last-child", "Daily")
	p.waitGone("#results-unfinished")

	p.clickOn("#results-recent li:first-child a")
	p.waitState("87651234")
}

func TestResultsKeepTheHelpedMarkAcrossAReload(t *testing.T) {
	for name, comeBack := range map[string]func(*page) *page{
		"reload":  func(p *page) *page { p.reload(); return p },
		"new tab": func(p *page) *page { return p.openTab(parFourPuzzle) },
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, parFourPuzzle)
			p.click("Hint")
			p.waitFor(`Object.values(localStorage).some(value => value.includes('"helped":true'))`)
			p = comeBack(p)
			p.winAtPar()
			p.click("My results")
			p.waitTotals("1", "0")
			p.waitText("#results-recent li", "Helped")
			p.waitText(".results-levels tbody tr:first-child", "None yet")
		})
	}
}

func TestResultsMarkAGameReplayedFromALink(t *testing.T) {
	p := open(t, parOnePuzzle+"&moves=A")
	p.waitState("12348765")
	p.click("My results")
	p.waitText("main", "No results yet")

	p.visit(parFourPuzzle + "&moves=ABB")
	p.reload()
	p.winAtPar()
	p.click("My results")
	p.waitTotals("1", "0")
	p.waitText("#results-recent li", "Replayed")
}

func TestResultsUnfinishedGameIsThereOnReturn(t *testing.T) {
	for name, comeBack := range map[string]func(*page) *page{
		"no fragment": func(p *page) *page { return p.openTab("") },
		"bare board": func(p *page) *page {
			p = p.openTab("#/board")
			p.click("Continue")
			return p
		},
		"my results": func(p *page) *page {
			p = p.openTab("#/results")
			p.waitText("#results-unfinished", "2 moves so far")
			p.clickOn("#results-unfinished a")
			return p
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, parFourPuzzle)
			p.makeMoves("AB")
			p.waitState("34126587")
			p = comeBack(p)
			p.waitState("34126587")
			p.makeMoves("BB")
			p.click("My results")
			p.waitTotals("1", "1") // so it did not count as replayed
		})
	}
}

func TestResultsFollowAnotherTab(t *testing.T) {
	one := open(t, parFourPuzzle)
	other := one.openTab(parOnePuzzle)
	watcher := one.openTab("#/results")
	one.makeMoves("ABB")
	other.makeMoves("A")
	watcher.waitTotals("1", "1")
	watcher.waitText("#results-unfinished", "3 moves so far")
	one.makeMoves("B")
	for _, p := range []*page{one, other} {
		p.click("My results")
		p.waitTotals("2", "2")
	}
	watcher.waitTotals("2", "2")

	one.run("localStorage.clear()")
	watcher.waitText("main", "No results yet")
}

func TestResultsByKeyboard(t *testing.T) {
	p := open(t, "#/results")
	p.importResults(resultsFile(30))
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
	tabTo("#results-import")
	tabTo("#results-recent a")
	p.press(kb.Enter)
	p.waitFor(`location.hash.startsWith("#/relabel?start=")`)
}

func TestResultsAreAccessibleAndFitAPhone(t *testing.T) {
	for name, options := range map[string][]option{
		"light":         {phone()},
		"dark, Chinese": {phone(), dark(), language("zh-TW")},
		"narrow":        {viewport(320, 640)},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/results", options...)
			p.checkAccessibility()
			p.run(`localStorage["magicboard:result:1"] = "?"`)
			p.importResults(resultsFile(60))
			p.waitVisible("#results-unreadable")
			p.importResults("?")
			p.waitVisible("#results-outcome .fault")
			p.waitFor("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
			p.checkAccessibility()
		})
	}
}
