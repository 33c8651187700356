package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (p *page) waitTiles(selector, want string) {
	p.t.Helper()
	p.waitValue(query(selector)+".textContent", want)
}

func TestSetUpReadsBoardsAsTheyAreTyped(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click("Set up")
	p.typeInto("Start", "4 1 2 3 6 7 8 5 ")
	p.waitValue(query("#setup-start")+".value", "4 1 2 3 6 7 8 5 ")
	p.waitTiles("#setup-start-tiles", "41236785")
	p.click("Clockwise")
	p.waitTiles("#setup-start-tiles", "41235876")
	p.waitValue(query("#setup-goal")+".value", "12345678")
	p.pasteInto("Goal", "［１，７，２，４，５，３，６，８］")
	p.typeInto("Can it be done", "3")
	p.waitText("#within", "No, not within 3: par is 4.")
	p.typeInto("Can it be done", "4"+kb.Enter)
	p.waitText("#within", "Yes, within 4")
	p.waitState(solvedBoard)
	p.reload()
	p.waitValue(query("#setup-start")+".value", "4 1 2 3 6 7 8 5 ")
	p.typeInto("Moves to make", "bb bc")
	p.waitText("#setup", "After 4 moves: the goal.")
	p.checkAccessibility()
	p.press(kb.Enter)
	p.waitFragment("#/board?start=41235876&goal=17248635&moves=BBBC")
	p.waitResult("replay")
}

func TestSetUpSwapsAndExchanges(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click("Set up")
	p.clickOn(`#setup-start-tiles [data-tile="1"]`)
	p.clickOn(`#setup-start-tiles [data-tile="5"]`)
	p.waitValue(query("#setup-start")+".value", "52348761")
	p.click("Exchange")
	p.click("Play this puzzle")
	p.waitFragment("#/board?goal=52348761")
	p.press("a")
	p.waitMoves(1)
	p.typeInto("Or scramble", "22"+kb.Enter)
	p.waitAttribute("[data-par]", "data-par", "22")
	p.waitValue(query("#difficulty")+".value", "par22")
}

func TestSetUpNamesAFaultAndLosesNothing(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.press("a")
	p.click("Set up")
	p.typeInto("Goal", "12344765"+kb.Enter)
	p.waitText("[role=alert]", "4 appears twice and 8 is missing")
	p.waitFor(`document.activeElement.value === "12344765"`)
	p.waitFragment(fourAway + "&moves=A")
}

func TestAGoalOutOfReachIsReported(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board?puzzle=2x2-1234-R2134&start=4321")
	p.waitText("[role=alert]", "can never turn the start into the goal")
	p.waitGone("[data-par]")
	p.press("r")
	p.waitState("3421")
	p.visit("#/board?puzzle=1x2-12-A12")
	p.click("Scramble")
	p.waitText("[role=alert]", "nothing to scramble")
}
