package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const editorialLink = "#/learn?lesson=programmers"

// waitSection waits until a section's heading has the keyboard, near the top of the screen.
func (p *page) waitSection(id string) {
	p.t.Helper()
	p.waitValue("document.activeElement.id", "editorial-"+id)
	p.waitFor("Math.abs(document.activeElement.getBoundingClientRect().top - 40) <= 40")
}

func TestEditorialOpensAtASection(t *testing.T) {
	t.Parallel()
	p := open(t, editorialLink+"&section=word-reversed", phone(), language("zh-CN"))
	p.waitSection("word-reversed")
	p.waitText("[data-section=word-reversed] .right", "BCABCCB")
	p.waitFor("document.documentElement.scrollWidth <= innerWidth")

	p.clickOn("[data-section=word-reversed] .editorial-back a")
	p.waitSection("contents")
	p.press(kb.Tab + kb.Tab + kb.Tab + kb.Enter)
	p.waitSection("rank")
	p.press(kb.Tab + kb.Enter + kb.Tab + kb.Enter)
	p.waitText(".editorial-rank [role=status]", "62845731")
	p.back()
	p.waitSection("contents")

	p.waitFor("document.querySelectorAll('.editorial .explore-figure').length == 5")
	p.checkAccessibility()
}
