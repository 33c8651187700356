package e2e

import "testing"

func TestADesignIsKeptAndLeadsOn(t *testing.T) {
	p := open(t, "")
	p.click("Boards")
	p.click("Design your own")
	p.waitText("#editor-summary", "40,320 of 40,320 boards can be reached. The farthest is 22 moves away.")
	p.waitText("#editor-summary", "a known problem")

	p.choose("#editor-cols", "2")
	p.click("Remove move C")
	p.clickOn(`#editor-move-1-tiles [data-tile="1"]`)
	p.clickOn(`#editor-move-1-tiles [data-tile="2"]`)
	p.waitText("#editor-command", "--puzzle 2x2-1243-A4321-B2134 ")
	p.run(query("#editor-move-2") + ".select()")
	p.press("12")

	p.reload()
	p.waitValue(query("#editor-move-2")+".value", "12")
	p.click("Undo the last change")
	p.waitText("#editor-summary", "trivial")
	p.choose("#editor-target", "hydro")
	const puzzle = "2x2-1243-A4321-B2134"
	if got := p.copied(func() { p.click("Copy the command") }); got != "magicboard pack --format sicily --puzzle "+puzzle+" --to hydro --out magicboard.zip" {
		t.Errorf("copied %q", got)
	}
	p.checkAccessibility()

	p.click("Try it in Contest")
	p.waitFragment("#/contest?puzzle=" + puzzle)
	p.back()
	p.click("Play this board")
	p.waitFragment("#/board?puzzle=" + puzzle)
}
