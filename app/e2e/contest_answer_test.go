package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/judge"
)

const (
	contestSicily       = "4\n5 8 7 6\n4 1 2 3\n0\n1 2 3 4\n8 7 6 5\n1\n5 8 7 6\n4 1 2 3\n-1\n"
	contestSicilyAnswer = "2 AB\n0 \n-1\n"
)

func TestContestTakesAPasteAndCopiesExactly(t *testing.T) {
	p := open(t, "#/contest")
	p.contestPaste(contestInput, quote(contestSicily))
	p.contestHolds(contestAnswer, contestSicilyAnswer)
	p.waitText("#contest-reading", "row by row, from the solved board to the goal")
	p.waitText("#announcer", "3 cases answered")
	if got := p.copied(func() { p.click("Copy") }); got != contestSicilyAnswer {
		t.Errorf("copied %q", got)
	}
}

func TestContestLosesNothingToADroppedFileOrAReload(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	p.pasteInto("Input", "122\n111\n")
	p.contestDrop("h1", "1.in", []byte(contestSicily))
	p.contestHolds(contestInput, contestSicily)
	p.contestDrop(contestOutput, "1.out", []byte(contestSicilyAnswer))
	p.waitText("#contest-summary", "Accepted: 3 of 3")
	p.waitGone(".aimed-at")
	p.reload()
	p.waitText("#contest-summary", "Accepted: 3 of 3")
	if name, got := p.contestDownload("Download"); name != "1.out" || string(got) != contestSicilyAnswer {
		t.Errorf("%s holds %q", name, got)
	}
	p.click("Bring back my text")
	p.contestHolds(contestAnswer, "2\n")
}

func TestContestFormatCanBeChanged(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	p.typeInto("Input", "1 2 3 4 5 6 7 8")
	p.contestHolds(contestAnswer, "0\n\n")
	p.waitText("#contest-reading", "clockwise")
	p.click("Read as acwing")
	p.contestHolds(contestAnswer, "0\n")
	p.waitFragment("#/contest?format=acwing")

	p.pasteInto("Input", "122\n111\n")
	p.waitVisible("[role=alert]")
	p.click("Read as rainy")
	p.contestHolds(contestAnswer, "2\n")
	p.choose("#contest-format", "detect")
	p.waitFragment("#/contest")

	p.pasteInto("Input", "1\n8 7 6 5 4 3 2 1\n")
	p.waitText("#contest-reading", "Read as toy")
	p.contestHolds(contestAnswer, "1\n")

	p.visit("#/contest?format=TOY&puzzle=1x3-123-R312")
	p.pasteInto("Input", "2\n231\n213\n")
	p.contestHolds(contestAnswer, "1\n-1\n")
	p.waitText("#contest-program", "stress --format toy --puzzle 1x3-123-R312")
	p.choose("#contest-format", "rainy")
	p.waitText("[role=alert]", "cannot be put on a board")
	p.choose("#contest-board", "own")
	p.waitFragment("#/contest?format=rainy")
	p.visit("#/contest?format=poj")
	p.waitText("[role=alert]", `No format is called "poj"`)
}

func TestContestOffersTheDownloadsOfARelease(t *testing.T) {
	t.Parallel()
	p := open(t, "#/results")
	p.run("document.head.insertAdjacentHTML('beforeend', '<link data-system=Windows data-processor=amd64 href=./download/x.zip>')")
	p.visit("#/contest")
	p.waitText("#contest-program a[download='x.zip']", "Windows x64")
}

func TestContestKeepsAnswersBeforeAFaultAndTextAsText(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	p.contestCheck(judge.Rainy, "122\n111\n12<img src=x>\n", "<b>2</b>\n")
	p.waitText("[role=alert]", "Line 3, column 3")
	p.waitText(".contest-place", "12<img src=x>")
	p.contestHolds(contestAnswer, "2\n")
	p.waitText("#contest-summary", "Unfinished")
	p.waitText(".contest-case", "<b>2</b>")
	p.waitFor("!" + query("#contest :is(img, b)"))
}

func TestContestGeneratesAFileAndItsAnswers(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	p.click("Generate a test file")
	p.typeInto("Number of cases", "many"+kb.Enter)
	p.waitText("[role=alert]", "whole number")
	p.typeInto("Number of cases", "99,000,000"+kb.Enter)
	p.waitText("[role=alert]", "16 MiB")

	p.typeInto("Number of cases", "40")
	p.typeInto("Seed", "7")
	p.click("N at most 10")
	p.clickOn("#contest-generate")
	in, out := contestFiles(t, judge.Sicily, judge.Options{Seed: 7, Cases: 40, MaxLimit: 10})
	if name, got := p.contestDownload("Download input"); name != "sicily-seed7.in" || !bytes.Equal(got, in) {
		t.Errorf("%s holds %q", name, got)
	}
	if name, got := p.contestDownload("Download"); name != "sicily-seed7.out" || !bytes.Equal(got, out) {
		t.Errorf("%s holds %q", name, got)
	}

	p.choose("#contest-format", "ioi96")
	p.clickOn("#contest-generate")
	_, out = contestFiles(t, judge.IOI96, judge.Options{Seed: 7})
	p.contestHolds(contestAnswer, string(out))
}
