package e2e

import (
	"strings"
	"testing"
)

var exploreViews = []string{"map", "distances", "solutions", "search", "digits", "costs", "pairs"}

// waitExploreList waits until a JavaScript expression of e, for each visible match, gives the words of want.
func (p *page) waitExploreList(selector, expression, want string) {
	p.t.Helper()
	p.waitValue(visibleMatches(selector)+".map(e => "+expression+`).join(" ")`, want)
}

func (p *page) waitExploreView(name string) {
	p.t.Helper()
	p.waitAttribute(".explore-view", "data-view", name)
}

func TestExploreDistances(t *testing.T) {
	p := open(t, "#/explore?view=distances")
	p.waitExploreList(".explore-chart button > :last-child", `e.textContent.replace(",", "")`,
		"1 3 7 14 26 51 92 159 274 453 720 1115 1727 2603 3701 4729 5620 6240 5840 4492 2120 328 5")
	p.waitExploreList(".explore-gallery li", "e.dataset.board", "43128765 87216534 83215674 45273816 61835472")
	p.click("Distance 3:")
	p.click("Next page")
	p.waitFragment("#/explore?goal=61835472&view=distances&depth=3&page=2")
	p.reload()
	p.waitFor(visibleMatches(".explore-gallery li") + ".length === 2")
	p.click("Play: ")
	p.waitAttribute("[data-par]", "data-par", "3")
}

func TestExploreSolutions(t *testing.T) {
	p := open(t, "#/explore?goal=43128765&view=solutions")
	p.waitText("#explore-solutions h3", "140 shortest solutions, of 22 moves")
	p.click("Next page")
	p.click("14 ")
	p.waitFragment("#/explore?goal=43128765&view=solutions&solution=14")
	p.reload()
	word := p.text(`.explore-words [aria-pressed="true"] code`)
	p.waitExploreList(".explore-braid b", "e.textContent", strings.Join(strings.Split(word, ""), " "))
	p.waitAttribute(".explore-braid li:last-child .mini", "aria-label", "4 3 1 2, 8 7 6 5")
	p.click("Watch it")
	p.waitFragment("#/board?goal=43128765&moves=" + word + "&step=0")
}

func TestExploreSearchStepByStep(t *testing.T) {
	p := open(t, "#/explore?start=58764123&view=search")
	p.waitExploreList(".explore-queue code", "e.textContent", "A B C")
	p.waitExploreList(".explore-efforts b", "e.textContent", "121 51 22")
	p.click("Step forward")
	p.waitExploreList(".explore-family em", "e.textContent", "Seen before New New")
	p.waitExploreList(".explore-queue code", "e.textContent", "B C AB AC")
	p.waitText("#announcer", "Move A: Seen before")
	p.waitFragment("#/explore?start=58764123&view=search&turn=2")
	p.click("Skip to the goal")
	p.waitValue(query("#explore-taken code")+".textContent", "ABB")
	p.waitText(".explore-family li:nth-child(2)", "Goal")

	p.visit("#/explore?view=search&turn=40320&depth=10")
	p.waitText(".explore-queue", "The queue is empty")
	p.waitText(".explore-efforts", "3¹⁰ = 59,049")
}

func TestExploreDigitMaps(t *testing.T) {
	p := open(t, "#/explore?view=digits")
	p.waitText("#explore-cost", "Cost: 3 relabels")
	p.click("3 becomes")
	p.click("3 becomes")
	p.waitText("#explore-cost", "No relabels can make this map")
	p.waitFragment("#/explore?view=digits&map=213456")
	p.click("6 becomes")
	p.click("5 becomes")
	p.waitText("#explore-cost", "Cost: 4 relabels")
	p.waitAttribute("#explore-cost li:nth-child(5):last-child .mini", "aria-label", "2 1 3 4 5 5")

	p.click("Costs")
	p.waitExploreList(".explore-chart button > :last-child", "e.textContent", "1 30 360 2,280 8,460 17,496 15,900 1,410 719")
	p.clickOn(".explore-gallery a")
	p.waitText("#explore-cost", "Cost: 7 relabels")
	p.back()
	p.click("Cannot be made")
	p.waitFragment("#/explore?view=costs&cost=none")
	p.reload()
	p.waitText("#explore-list h3", "719 permutations")
}

func TestExplorePairs(t *testing.T) {
	const puzzle = "#/explore?start=111222333444555666&goal=444444444111666555&view=pairs"
	p := open(t, puzzle)
	p.waitText("#explore-par", "7 relabels + 0 edits = 7")
	p.waitExploreList(".explore-pairs .best", "e.textContent", "3 3 3 3 3 3")
	p.click("0 places: 5 becomes 5")
	p.waitText("#explore-total", "5 relabels + 3 edits = 8")
	p.waitText(".explore-aside", "1 over par")
	p.waitFor(visibleMatches(".explore-string .wrong") + ".length === 3")
	p.waitFragment(puzzle + "&map=444155")
	p.click("See its relabels")
	p.waitText("#explore-cost", "Cost: 5 relabels")
	p.click("Pairs")
	p.waitFragment(puzzle)
}

func TestExploreFromAFinishedGameAndBack(t *testing.T) {
	p := open(t, "#/board?start=58764123")
	for _, move := range "AAABBB" {
		p.click("Move " + string(move))
	}
	p.click("See it on the map")
	p.waitValue(query("#explore-shortest")+"?.textContent", "ABBB")
	p.waitValue(query("#explore-played")+"?.textContent", "AAABBB")
	for ink, dots := range map[string]int{"shortest-beads": 5, "played-beads": 7} {
		if drawn := strings.Count(p.attribute(`[data-ink="`+ink+`"]`, "d"), "M"); drawn != dots {
			t.Errorf("%d %s, want %d", drawn, ink, dots)
		}
	}
	p.click("Back to your game")
	p.waitFragment("#/board?start=58764123&moves=AAABBB")
}

func TestExploreKeepsTheAnswerUntilAsked(t *testing.T) {
	p := open(t, "#/board?start=24386175")
	p.clickOn("#tab-explore")
	p.waitFragment("#/explore?start=24386175&view=map")
	p.waitMapChosen("12348765", "no moves")
	if eval[bool](p, query(`[data-ink="shortest"][d], #explore-shortest`)+" !== null") {
		t.Error("the map shows the path")
	}
	p.click("Search")
	p.waitAttribute("#explore-taken .mini", "aria-label", "1 2 3 4, 8 7 6 5")
	p.click("Solutions")
	p.waitExploreView("solutions")
	p.waitGone(".explore-words, .explore-braid")
	p.click("Show the answer (counts as a hint)")
	p.waitText(".explore-words", "CCBCBCBCBBBCBCB")
	p.waitValue("document.activeElement.id", "explore-title")

	p.visit("#/relabel?start=11122&goal=22223")
	p.waitState("11122")
	p.visit("#/explore?view=pairs")
	p.waitText("#explore-total", "0 relabels + 4 edits")
	p.waitGone(".explore-pairs .best, #explore-par")
	p.click("Show the answer (counts as a hint)")
	p.waitText("#explore-par", "1 relabel + 1 edit = 2")
	p.waitText("#explore-total", "1 relabel + 1 edit = 2")
}

func TestExploreDamagedLinks(t *testing.T) {
	p := open(t, "#/explore?VIEW=Distances&amp;depth=3).")
	p.waitText("#explore-list h3", "Distance 3: 14 boards")
	p.waitGone("[role=alert]")
	for _, c := range []struct{ keys, view, fault string }{
		{"view=atlas", "map", "no view called “atlas”"},
		{"start=1234", "map", "needs 8 tiles"},
		{"at=11111111", "map", "appears twice"},
		{"puzzle=2x2-1234-R2143&at=2134", "map", "never reach 2134"},
		{"zoom=0", "map", "from 1 to 64"},
		{"view=distances&depth=23", "distances", "from 0 to 22"},
		{"view=distances&page=2", "distances", "from 1 to 1"},
		{"view=solutions&solution=23", "solutions", "from 1 to 22"},
		{"view=search&turn=x", "search", "from 1 to 40,320"},
		{"view=digits&map=123457", "digits", "not six digits"},
		{"view=costs&cost=8", "costs", "from 0 to 7"},
		{"view=pairs&start=112", "pairs", "has no “goal”"},
	} {
		p.visit("#/explore?" + c.keys)
		p.waitText("[role=alert]", c.fault)
		p.waitExploreView(c.view)
	}
}

func TestExploreOtherBoards(t *testing.T) {
	p := open(t, "#/explore", phone())
	p.choose("#explore-board", "2x3")
	p.waitText("#explore-found", "720 in all")
	for _, c := range []struct{ keys, found, solutions string }{
		{"puzzle=2x6&start=a392451b87c6", "40,320 in all", "The 2×6 board has too many positions"},
		{"puzzle=1x2-12-A12", "1 in all", "1 shortest solution, of 0 moves"},
		{"puzzle=1x9-123456789-A234167895&goal=213456789&moves=AA", "20 in all", "can never turn the start into the goal"},
		{"puzzle=3x3-123456789-A234567891-B213456789", "362,880 in all", "of 45 moves"},
	} {
		p.visit("#/explore?" + c.keys)
		p.waitText("#explore-found", c.found)
		p.waitMapPainted()
		for _, view := range exploreViews[1:4] {
			p.clickOn(`.explore-tabs [href$="` + view + `"]`)
			p.waitExploreView(view)
			if view == "solutions" {
				p.waitText(".explore", c.solutions)
			}
		}
	}
}

func TestExploreIsAccessibleAndFitsAPhone(t *testing.T) {
	for name, options := range map[string][]option{"light": {phone()}, "dark Chinese": {phone(), dark(), language("zh-CN")}} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/explore?goal=43128765&moves=ABCCBA", options...)
			for _, view := range exploreViews {
				p.waitExploreView(view)
				p.waitFor("document.documentElement.scrollWidth <= 360")
				p.checkAccessibility()
				p.clickOn(".explore-foot > a")
			}
		})
	}
}
