package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/judge"
)

func TestContestSaysWhyAnOutputIsWrong(t *testing.T) {
	p := open(t, "#/contest")
	for _, c := range []struct {
		format        judge.Format
		in, out, want string
	}{
		{judge.USACO, "26845731", "14\nABBCBBCBCABCCB", "Clockwise input is read row by row"},
		{judge.USACO, "26845731", "7\nCCBCBBB", "Solved backwards"},
		{judge.HDU1430, "12345678 58763214", "BA", "not alphabetically first"},
		{judge.HDU1430, "41236785 17245368", "CBBB", "renamed on the wrong side"},
		{judge.USACO, "12345678", "2\nAA", "start equal to the goal"},
		{judge.Sicily1515, "0\n34127856", "1 A", "off by one"},
		{judge.Sicily, "30\n63815472", "7 ACBBCCB", "do not reach the goal"},
		{judge.Rainy, "122\n111", "1", "first string is turned into the second"},
		{judge.Rainy, "444444444111666555\n111222333444555666", "8", "capped at six"},
		{judge.HDU1430, "12345678 58763214", "AAAB", "it has 4 moves and the minimum is 2"},
		{judge.Sicily, "4\n58764123", "3 AB", "count is 3, but your word has 2"},
		{judge.Sicily, "4\n58764123", "-1", "there is an answer of 2 moves"},
		{judge.Sicily, "4\n58764123", "4 AABA", "Right answer"}, // right too, so ours is shown beside it
		{judge.Sicily, "0\n12348765", "0\n", "0·↵"},
		{judge.Rainy, "1\n1\n1\n2", "0", "ends before this answer"},
		{judge.Rainy, "1\n1", "0\n1\n2", "goes on for 2 lines"},
	} {
		p.contestCheck(c.format, c.in, c.out)
		p.waitText(".contest-case", c.want)
		if accepted := p.attribute("#contest-summary", "data-accepted") == "true"; accepted != (c.out == "4 AABA") {
			t.Errorf("%s %q: accepted is %t", c.format, c.out, accepted)
		}
	}
}

func TestContestCountsWhatOneMistakeExplains(t *testing.T) {
	p := open(t, "#/contest")
	p.contestCheck(judge.Rainy, strings.Repeat("122\n111\n", 3)+"1\n1\n", "1\n1\n1\n0\n")
	p.waitText("#contest-summary", "1 of 4 right")
	p.waitText(".contest-overview", "reproduces 3 of your 3 wrong answers")
	p.waitGone("#contest-case-4")
	p.click("All")
	p.waitText("#contest-case-4", "Right")
}

func TestContestReplaysMyMovesAndIsAsItWasOnReturn(t *testing.T) {
	p := open(t, "#/contest", phone())
	in, out := strings.Repeat("12345678\n87654321\n", 11)+"41236785\n17245368\n", strings.Repeat("A\n", 11)+"CBBB\n"
	p.contestCheck(judge.HDU1430, in, out)
	p.click("All")
	p.click("Next page")
	p.click("Watch my moves: Case 12")
	p.waitFragment("#/board?start=41235876&goal=17248635&moves=CBBB")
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

func TestContestOpensARelabelCase(t *testing.T) {
	p := open(t, "#/contest")
	long := strings.Repeat("1", 201) + "\n"
	p.pasteInto("Input", "22223\n11122\n"+long+long)
	p.waitText("#contest-case-2", "Too long to play")
	p.click("Play it: Case 1")
	p.waitState("11122")
}

func TestContestWorksByKeyboard(t *testing.T) {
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
	for tag, want := range map[string][3]string{
		"zh-CN": {"顺时针", "置换乘在了错误的一侧", "方块 4 出现了两次，缺少 8"},
		"zh-TW": {"順時針", "置換乘在了錯誤的一側", "方塊 4 出現了兩次，缺少 8"},
	} {
		p := open(t, "#/contest", language(tag))
		p.clickOn("#contest-output-card .contest-offers button")
		p.waitText("#contest-reading", want[0])
		p.waitText("#contest-case-1", want[1])
		p.contestPick(contestInput, "1.in", []byte("样例输入\n１２３４５６７８\n１２３４５６７４\n"))
		p.waitText("[role=alert]", want[2])
	}
}

func TestContestIsAccessibleWhenFull(t *testing.T) {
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
