package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

const (
	contestSource  = "[data-program]"
	contestVerdict = "[data-program-verdict]"
	contestProgram = "#include <cstdio>\n// 魔板 😀\nint main() {\n  oops();\n}\n"
)

func english(words string) judge.Message { return judge.Message{ID: "scripted", Template: words} }

// reversedWord is the result for a program that prints its moves last to first.
func reversedWord() *wire.Tested {
	const input, output = "41236785\n17245368\n", "CBBB\n"
	checker := judge.NewChecker(strings.NewReader(input), strings.NewReader(output), judge.HDU1430)
	checker.Next()
	result := checker.Result()
	return &wire.Tested{
		Verdict: "wrong",
		Causes:  []string{judge.WordReversed.String()},
		Summary: english("the smallest failing input that was found"),
		Notes:   []wire.Note{{Message: english("a judge on Linux has no conio.h"), Line: 1}},
		Failure: &wire.Failure{
			Input: input, Output: output, Stderr: "<img src=x>", Result: &result, Reason: result.Reason(),
			Findings: []judge.Finding{{Cause: judge.WordReversed, Format: judge.HDU1430, Cases: 3}},
		},
	}
}

// beginTest tests a program from a page whose judge is chosen, in any language of the page.
func (p *page) beginTest() {
	p.t.Helper()
	p.upload("#contest-source-file", "board.cpp", []byte(contestProgram))
	p.contestHolds(contestSource, contestProgram)
	p.clickOn("#contest-test")
	p.job(1)
}

func TestContestTestsAProgramFromPasteToCause(t *testing.T) {
	p := openScripted(t, "#/contest", uncached, phone())
	p.waitText(".contest-test", "downloads a compiler (27 MiB)")
	p.click("Test my program")
	p.waitText("[role=alert]", "Choose the judge first")
	p.choose("#contest-test-judge", "hdu1430")
	p.click("Test my program")
	p.waitText("[role=alert]", "Paste your program first")
	p.pasteInto("Your program", contestProgram)
	p.click("Test my program")
	if got := p.job(1).Test; got.Format != judge.HDU1430 || string(got.Source) != contestProgram {
		t.Errorf("asked for %+v", got)
	}
	p.clickOn("#contest-test") // a second tap neither cancels nor starts again
	p.reply(wire.Reply{Progress: &wire.Progress{Stage: wire.Downloading, Done: 9 << 20, Total: 27 << 20}})
	p.waitText(".progress", "9 MiB of 27 MiB")
	p.job(1)

	p.reply(wire.Reply{Tested: reversedWord()})
	p.waitAttribute(contestVerdict, "data-program-verdict", "wrong")
	p.waitAttribute(contestVerdict, "data-causes", judge.WordReversed.String())
	p.waitText("#announcer", "Wrong answer")
	p.waitText(".contest-advice", "they give the last move first")
	if got := p.copied(func() { p.click("Copy this input") }); got != reversedWord().Failure.Input {
		t.Errorf("copied %q", got)
	}
	p.click("What it wrote to standard error")
	p.waitText(contestVerdict, "<img src=x>")
	p.waitFor("!" + query("#contest img"))

	p.click("Watch my moves")
	p.waitState("81347265")
	p.back()
	p.waitValue("document.activeElement.id", "contest-failed-case-link")
	p.pasteInto("Your program", contestProgram+"// mended")
	p.waitText(contestVerdict, "has changed since this test")
	p.click("Test my program")
	p.waitGone(contestVerdict)

	p.reload()
	p.contestHolds(contestSource, contestProgram+"// mended")
	p.waitFragment("#/contest?format=hdu1430")
	p.waitFor("requests.length === 0")
}

func TestContestLeadsToACompilersLineByKeyboard(t *testing.T) {
	t.Parallel()
	p := openScripted(t, "#/contest?format=sicily&max-limit=10", uncached)
	source := strings.Repeat("// 注释 😀\n", 80) + contestProgram + strings.Repeat("\n", 80)
	p.pasteInto("Your program", source)
	p.press(kb.Tab + kb.Enter)
	if got := p.job(1).Test; got.Format != judge.Sicily || got.MaxLimit != 10 {
		t.Errorf("asked for %s up to %d", got.Format, got.MaxLimit)
	}
	refusal := &wire.Refusal{Messages: "main.cpp:84:3: error: <b>oops</b>", Diagnostics: []wire.Diagnostic{{Line: 84, Text: "<b>oops</b>"}}}
	p.reply(wire.Reply{Tested: &wire.Tested{Verdict: "build-failed", Summary: english("it does not build"), Refusal: refusal}})
	p.waitText(contestVerdict, "Error: <b>oops</b>")
	p.press(kb.Tab)
	p.waitValue("document.activeElement.innerText", "Line 84")
	p.press(kb.Enter)
	p.waitValue("(field => field.value.slice(field.selectionStart, field.selectionEnd))(document.activeElement)", "  oops();")
	p.waitFor("(field => Math.abs((field.scrollTop + field.clientHeight / 2) / field.scrollHeight - 0.5) < 0.02)(document.activeElement)")
}

func TestContestHasAWayOnFromACancelAFailedDownloadAndItsOwnLimit(t *testing.T) {
	t.Parallel()
	p := openScripted(t, "#/contest?format=hdu1430", uncached)
	p.beginTest()
	p.click("Cancel")
	p.reply(wire.Reply{Tested: reversedWord()}) // too late
	p.waitText("#contest-trial", "Cancelled")
	p.waitGone(contestVerdict)

	p.click("Test my program")
	p.job(2)
	p.reply(wire.Reply{Fault: &wire.Fault{Kind: wire.DownloadFailed}})
	p.waitText("[role=alert]", "download failed")
	p.click("Try again")
	p.job(3)
	p.reply(wire.Reply{Tested: &wire.Tested{Verdict: "not-run", Summary: english("that is a limit of this page")}})
	p.waitText(contestVerdict, "Not judged")
	p.click("Run it yourself")
	p.waitValue("document.activeElement.id", "contest-steps")
}

func TestContestRecognisesAProgramInAnyBox(t *testing.T) {
	t.Parallel()
	p := openScripted(t, "#/contest?format=hdu1430", uncached)
	p.pasteInto("Input", "goal = input()\nprint(goal)\n")
	p.waitText("#contest-input-remarks", "in a language that the page cannot run")
	p.pasteInto("Input", contestProgram)
	p.waitText("#contest-input-remarks", "downloads a compiler")
	p.waitGone("[role=alert]")
	p.click("Test it as my program")
	if got := p.job(1).Test; string(got.Source) != contestProgram {
		t.Errorf("asked to test %q", got.Source)
	}
	p.contestHolds(contestSource, contestProgram)
	p.contestHolds(contestInput, "")

	p.click("Cancel")
	p.contestDrop("h1", "board.py", []byte("import sys\n"))
	p.waitText("#contest-source-remarks", "does not look like C or C++")
	p.click("Test my program")
	p.job(1)
}

func TestContestWithoutACompilerShowsTheOtherWays(t *testing.T) {
	p := open(t, "#/contest")
	p.waitText("#contest-trial", "has no compiler")
	p.click("Run it yourself")
	p.click("Copy a few cases")
	p.waitText("[role=alert]", "Choose the judge first")
	p.choose("#contest-format", "hdu1430")
	input := p.copied(func() { p.click("Copy a few cases") })
	p.contestHolds(contestInput, input)
	p.pasteInto("Your output", string(contestAnswers(t, judge.HDU1430, []byte(input))))
	p.waitText("#contest-summary", "Accepted: 30 of 30")

	p.click("Mark a class")
	p.waitFragment("#/contest?format=hdu1430&view=class")
	p.waitText("#contest-marking", "has no compiler")
	p.waitText("#contest-program", "magicboard grade --format hdu1430")
}

func TestContestResultIsAccessibleAndSpeaksChinese(t *testing.T) {
	t.Parallel()
	for scheme, options := range schemes {
		t.Run(scheme, func(t *testing.T) {
			p := openScripted(t, "#/contest?format=hdu1430", uncached, append([]option{language("zh-CN")}, options...)...)
			p.beginTest()
			p.waitText(".progress", "正在准备")
			p.checkAccessibility()
			p.reply(wire.Reply{Tested: reversedWord()})
			p.waitText(contestVerdict, "答案错误")
			p.waitText(contestVerdict, "回放我的操作")
			p.resize(320, 640)
			p.checkAccessibility()
			p.waitFor("document.documentElement.scrollWidth <= innerWidth")
		})
	}
}
