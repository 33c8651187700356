package e2e

import "testing"

// waitTally waits for the win's whole line, marks and all.
func (p *page) waitTally(want string) {
	p.t.Helper()
	p.waitValue(query("#coach p span")+".textContent", want)
}

func TestAnotherTabCannotChangeAWin(t *testing.T) {
	p := open(t, fourAway)
	other := p.openTab(fourAway)
	p.press("abbb")
	p.waitTally("4 moves, par 4")
	other.waitFor(`Object.values(localStorage).some(value => value.includes("ABBB"))`)
	other.press("ch")
	other.waitText("#coach", "away")
	p.reload()
	p.waitTally("4 moves, par 4")
}

func TestMyOwnMovesInAnEditedAddressAreNoReplay(t *testing.T) {
	p := open(t, fourAway)
	p.press("abc")
	p.waitFragment(fourAway + "&moves=ABC")
	p.visit(fourAway + "&moves=ABC&step=2")
	p.waitMoves(2)
	p.press("bb")
	p.waitTally("4 moves, par 4")
}

func TestAnOlderLinkOffersTheNewerMoves(t *testing.T) {
	p := open(t, fourAway)
	p.press("abb")
	p.visit("#/results")
	p.visit(fourAway + "&moves=A")
	p.waitMoves(1)
	p.click("Hint")
	p.reload()
	p.click("Continue")
	p.waitMoves(3)
	p.waitFor("document.activeElement !== document.body")
	p.press("b")
	p.waitTally("4 moves, par 4 · with help")
}

func TestExploreKeepsASecretAcrossAReload(t *testing.T) {
	p := open(t, fourAway)
	p.press("a")
	p.click("Explore")
	p.waitFor(`location.hash.includes("start=")`)
	p.reload()
	p.clickOn(".explore-curtain button")
	p.waitGone(".explore-curtain")
	p.visit(fourAway + "&moves=A")
	p.press("bbb")
	p.waitTally("4 moves, par 4 · with help")
}

func TestAPuzzleWhoseAnswerExploreShowedIsHelped(t *testing.T) {
	p := open(t, "#/explore?start=58764123")
	p.click("Play this puzzle")
	p.waitState("58764123")
	p.press("abbb")
	p.waitTally("4 moves, par 4 · with help")
}

func TestAnImpossiblePuzzleIsNotResumed(t *testing.T) {
	p := open(t, "#/board?puzzle=2x2-1234-R2143&start=1243")
	p.openTab("").waitState(solvedBoard)
}
