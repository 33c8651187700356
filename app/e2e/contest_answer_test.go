package e2e

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/judge"
)

const (
	contestSicily       = "4\n5 8 7 6\n4 1 2 3\n0\n1 2 3 4\n8 7 6 5\n1\n5 8 7 6\n4 1 2 3\n-1\n"
	contestSicilyAnswer = "2 AB\n0 \n-1\n"
)

func TestContestAnswersTheJudgesOwnFiles(t *testing.T) {
	inputs, _ := filepath.Glob(filepath.Join(contestShared(t, "judge-data"), "*/*.in"))
	if len(inputs) == 0 {
		t.Fatal("there are no files")
	}
	p := open(t, "#/contest")
	for _, input := range inputs {
		format, stem := filepath.Base(filepath.Dir(input)), strings.TrimSuffix(input, ".in")
		name, want := format+"-"+filepath.Base(stem), contestRead(t, stem+".out")
		p.choose("#contest-format", format)
		p.contestPick(contestInput, name+".in", contestRead(t, input))
		p.contestPick(contestOutput, name+".txt", want)
		p.contestIdle()
		p.waitAttribute("#contest-summary", "data-accepted", "true")
		if saved, got := p.contestDownload("Download"); saved != name+".out" || !bytes.Equal(got, want) {
			t.Errorf("%s: saved %q as %s, want %q", name, got, saved, want)
		}
	}
}

func TestContestReadsInputAsPeopleSaveIt(t *testing.T) {
	dir := contestShared(t, "typed-inputs")
	refusals := map[string]string{
		"repeated-tile.in":   "Tile 4 appears twice and 6 is missing",
		"tiles-from-zero.in": "tiles are 1 to 8",
		"no-goal.in":         "start has no goal",
		"unequal-lengths.in": "4 digits and the second has 3",
		"digit-seven.in":     "column 3: “7” is not a digit from 1 to 6",
	}
	p := open(t, "#/contest")
	for _, row := range strings.Split(strings.TrimSpace(string(contestRead(t, dir, "cases.tsv"))), "\n")[1:] {
		fields := strings.Split(row, "\t")
		file, format, result := fields[0], fields[1], fields[2]
		p.contestPick(contestInput, file, contestRead(t, dir, file))
		if refusal, refused := strings.CutPrefix(result, "refused at line "); refused {
			line, _, _ := strings.Cut(refusal, ":")
			p.waitText("[role=alert]", "Line "+line+",")
			p.waitText("[role=alert]", refusals[file])
			continue
		}
		p.contestIdle()
		p.waitText("#contest-reading", "Read as "+format+":")
		p.contestHolds(contestAnswer, string(contestRead(t, dir, result)))
		p.waitGone("[role=alert]")
	}
}

func TestContestTakesAPasteAndCopiesExactly(t *testing.T) {
	p := open(t, "#/contest")
	p.contestPaste(contestInput, quote(contestSicily))
	p.contestHolds(contestAnswer, contestSicilyAnswer)
	p.waitText("#contest-reading", "row by row, and the moves go from the solved board to the goal")
	p.waitText("#announcer", "3 cases answered")
	if got := p.copied(func() { p.click("Copy") }); got != contestSicilyAnswer {
		t.Errorf("copied %q", got)
	}
}

func TestContestTakesDroppedFiles(t *testing.T) {
	p := open(t, "#/contest")
	p.contestDrop("h1", "1.in", []byte(contestSicily))
	p.contestHolds(contestInput, contestSicily)
	p.contestDrop(contestOutput, "1.out", []byte(contestSicilyAnswer))
	p.waitText("#contest-summary", "Accepted: 3 of 3")
	p.waitGone(".aimed-at")
}

func TestContestFormatCanBeChanged(t *testing.T) {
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

	p.visit("#/contest?format=TOY")
	p.contestHolds("#contest-format", "toy")
	p.visit("#/contest?format=poj")
	p.waitText("[role=alert]", "No format is called “poj”")
}

func TestContestExamplesAreOneClickAndLoseNothing(t *testing.T) {
	p := open(t, "#/contest")
	p.pasteInto("Input", contestSicily)
	for _, format := range judge.Formats() {
		p.click("Example: " + string(format))
		p.waitText("#contest-reading", "Read as "+string(format)+":")
		p.contestHolds(contestAnswer, string(contestAnswers(t, format, []byte(format.Spec().Example))))
	}
	p.click("Bring back my text")
	p.contestHolds(contestInput, contestSicily)
	p.contestHolds(contestAnswer, contestSicilyAnswer)
}

func TestContestKeepsAnswersBeforeAFaultAndTextAsText(t *testing.T) {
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

	p.choose("#contest-generate-format", "ioi96")
	p.clickOn("#contest-generate")
	_, out = contestFiles(t, judge.IOI96, judge.Options{Seed: 7})
	p.contestHolds(contestAnswer, string(out))
}
