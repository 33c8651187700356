package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/judge"
)

func TestContestSaysWhyAnOutputIsWrong(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	p.contestCheck(judge.Sicily, "0\n12348765", "0\n")
	p.waitAttribute("#contest-summary", "data-accepted", "true")
	p.click("Strict")
	p.waitText(".contest-case", "0·↵")
	p.waitFragment("#/contest?format=sicily&strict=1")

	p.contestCheck(judge.Rainy, strings.Repeat("122\n111\n", 3)+"1\n1\n", "1\n1\n1\n0\n")
	p.waitText("#contest-summary", "1 of 4 right")
	p.waitText("[data-cause=backwards]", "explains 3 of your answers")
	p.waitAttribute("[data-cause=backwards] a", "href", "#/learn?lesson=programmers&section=backwards")
	p.waitGone("#contest-case-4")
	p.click("All")
	p.waitText("#contest-case-4", "Right")
}

func TestContestReplaysMyMovesAndIsAsItWasOnReturn(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest", phone())
	in, out := strings.Repeat("12345678\n87654321\n", 11)+"41236785\n17245368\n", strings.Repeat("A\n", 11)+"CBBB\n"
	p.contestCheck(judge.HDU1430, in, out)
	p.click("All")
	p.click("Next page")
	p.click("Watch my moves: Case 12")
	p.waitState("81347265")

	p.back()
	p.waitValue("document.activeElement.id", "contest-case-12-link")
	p.waitFor("(box => box.top >= 0 && box.bottom <= innerHeight)(document.activeElement.getBoundingClientRect())")
	p.click("Relabel")
	p.waitGone("#contest")
	p.click("Contest")
	p.contestHolds(contestInput, in)
	p.contestHolds(contestOutput, out)
	p.waitText(".pager", "Page 2 of 2")
	p.waitFragment("#/contest?format=hdu1430")
}

func TestContestWorksByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	tabTo := func(selector string) {
		for presses := 0; !eval[bool](p, "document.activeElement.matches("+quote(selector)+")"); presses++ {
			if presses == 40 {
				t.Fatalf("Tab never reaches %s", selector)
			}
			p.press(kb.Tab)
		}
	}
	tabTo(contestInput)
	p.press("12345678" + kb.Enter + "58763214")
	p.contestHolds(contestAnswer, "AB\n")
	tabTo(contestOutput)
	p.press("BA")
	p.waitText("#announcer", "Not accepted: 0 of 1 right")
	tabTo("#contest-case-1-link")
	p.press(kb.Enter)
	p.waitState("58764123")
}

func TestContestSpeaksChinese(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest", language("zh-CN"))
	p.clickOn("#contest-output-card .contest-offers button")
	p.waitText("#contest-reading", "按行")
	p.waitText("[data-cause=backwards]", "可以解释")
	p.contestPick(contestInput, "1.in", []byte("样例输入\n１２３４５６７８\n１２３４５６７４\n"))
	p.waitText("[role=alert]", "方块 4 出现了两次，缺少 8")
}

func TestContestIsAccessibleWhenFull(t *testing.T) {
	t.Parallel()
	for scheme, options := range schemes {
		t.Run(scheme, func(t *testing.T) {
			p := open(t, "#/contest", options...)
			p.click("Generate a test file")
			in := "Input\n0\n12348765\n" + strings.Repeat("30\n63815472\n", 2) + strings.Repeat("1\n58764123\n", 12) + "1\n1234876x\n"
			p.contestCheck(judge.Sicily, in, "0\n8 BBBCBBCB\n7 ACBBCCB\n2 AB\n2 AB\n"+strings.Repeat("B", 500))
			p.click("All")
			p.waitVisible("[data-verdict=right]")
			p.checkAccessibility()
			p.resize(360, 640)
			p.checkAccessibility()
			p.waitFor("document.documentElement.scrollWidth <= innerWidth")
		})
	}
}

func TestContestKeepsTheJudgeOverAReloadOnAnotherPage(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	p.pasteInto("Input", "2 6 8 4 5 7 3 1\n")
	p.pasteInto("Your output", "7\n")
	p.waitText("#contest-summary", "Right for BZOJ 1331")
	p.choose("#contest-format", "bzoj1331")
	p.click("Learn")
	p.reload()
	p.click("Contest")
	p.waitText("#contest-summary", "Accepted: 1 of 1")
	p.waitFragment("#/contest?format=bzoj1331")
}

func TestContestDropsTheExamplesOutputWithItsInput(t *testing.T) {
	t.Parallel()
	p := open(t, "#/contest")
	p.click("Try a wrong output")
	p.waitVisible(".contest-mistake:not(.guess)")
	p.pasteInto("Input", contestSicily)
	p.contestHolds(contestAnswer, contestSicilyAnswer)
	p.contestHolds(contestOutput, "")
}
