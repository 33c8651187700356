package e2e

import (
	"strings"
	"testing"

	"magicboard/solver/cmd/pagejudge/wire"
)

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

func TestADesignIsDownloadedAsAPackageAndLeadsToMarking(t *testing.T) {
	t.Parallel()
	p := openScripted(t, "", uncached)
	p.click("Boards")
	p.click("Design your own")
	p.choose("#editor-preset", "2x3")
	p.choose("#editor-format", "toy")
	p.waitText(".editor-package", "downloads 2 MiB")
	p.choose("#editor-license", "cc by")
	p.click("Download the package")
	p.waitText("[role=alert]", "needs the name of the owner")
	p.press("A school")
	p.click("Download the package")
	request := p.job(1).Pack
	if !strings.HasPrefix(string(request.Format), "toy@2x3") || request.License != "cc by" || request.Owner != "A school" {
		t.Errorf("asked for %+v", request)
	}
	p.checkAccessibility()
	name, got := p.downloaded(func() { p.reply(wire.Reply{Package: &wire.Package{Seed: "77"}, Zip: []byte("PK")}) })
	if name != "magicboard.zip" || string(got) != "PK" {
		t.Errorf("%s holds %q", name, got)
	}
	p.waitText(".editor-package", "The seed was 77")

	p.click("Mark a class")
	p.waitValue(query("#contest-class-judge")+"?.value", "toy")
	p.waitText("#contest-program", "grade --format toy --puzzle 2x3")
}
