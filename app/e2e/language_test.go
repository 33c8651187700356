package e2e

import "testing"

func TestTheLanguageFollowsTheBrowserUntilItIsChanged(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board?start=12344765", language("fr,zh-HK,en"))
	p.waitAttribute("html", "lang", "zh-Hant")
	p.waitText("[role=alert]", "方塊 4 出現了兩次")
	p.choose("#language", "zh-Hans")
	p.waitText("[role=alert]", "方块 4 出现了两次")
	p.reload()
	p.waitAttribute("html", "lang", "zh-Hans")
	p.waitValue("document.title", "魔板")
	p.click("操作 A")
	p.waitMoves(1)
}
