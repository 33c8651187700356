package e2e

import (
	"bytes"
	"image/png"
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
	t.Parallel()
	p := open(t, "#/board?puzzle=2x2-1234-R2143-T3142&start=4321")
	p.visit("#/explore?view=distances&depth=17&page=3")
	p.waitText("#explore-list h3", "Distance 17: 6,240 boards")
	p.waitGone("[role=alert]")
	p.click("Distance 3:")
	p.click("Next page")
	p.waitFragment("#/explore?view=distances&depth=3&page=2")
	p.waitFor(visibleMatches(".explore-gallery li") + ".length === 2")
	p.click("Play: ")
	p.waitAttribute("[data-par]", "data-par", "3")
}

func TestExploreSolutions(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore?goal=43128765&view=solutions")
	p.waitText("#explore-solutions h3", "140 shortest solutions, of 22 moves")
	p.click("Next page")
	p.click("14 ")
	p.waitFragment("#/explore?goal=43128765&view=solutions&solution=14")
	word := p.text(`.explore-words [aria-pressed="true"] code`)
	p.waitExploreList(".explore-braid b", "e.textContent", strings.Join(strings.Split(word, ""), " "))
	p.waitAttribute(".explore-braid li:last-child .mini", "aria-label", "4 3 1 2, 8 7 6 5")
	p.click("Watch it")
	p.waitFragment("#/board?goal=43128765&moves=" + word + "&step=0")
}

func TestExploreSearchStepByStep(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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
	p.waitText(".explore-chart", "17,496")
	p.click("Digit map")
	p.waitFragment("#/explore?view=digits&map=213455")
	p.back()
	p.clickOn(".explore-gallery a")
	p.waitText("#explore-cost", "Cost: 7 relabels")
	p.back()
	p.click("Cannot be made")
	p.waitFragment("#/explore?view=costs&cost=none")
	p.waitText("#explore-list h3", "719 permutations")
}

func TestExplorePairs(t *testing.T) {
	t.Parallel()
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
	p.waitFragment(puzzle + "&map=444155")

	p.typeInto("Start", "11122")
	p.waitText(".explore-fields", "The goal has 18 digits and the start has 5.")
	p.typeInto("Goal", "22223")
	p.waitText("#explore-par", "1 relabel + 1 edit = 2")
	p.waitFragment("#/explore?start=11122&goal=22223&view=pairs")
}

func TestExploreFromAFinishedGameAndBack(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	p := open(t, "#/board?start=24386175")
	p.clickOn("#tab-explore")
	p.waitFragment("#/explore?start=24386175&view=map&answer=hidden")
	p.waitMapChosen("24386175", "no moves")
	if eval[bool](p, query(`[data-ink="shortest"][d], #explore-shortest`)+" !== null") {
		t.Error("the map shows the path")
	}
	p.visit("#/explore?start=24386175&view=search&turn=40000")
	p.waitText(".explore-turn", "hidden with the answer")
	p.click("Solutions")
	p.waitExploreView("solutions")
	p.waitGone(".explore-words, .explore-braid")
	p.click("Show the answer (counts as a hint)")
	p.waitText(".explore-words", "CCBCBCBCBBBCBCB")
	p.waitValue("document.activeElement.id", "explore-title")

	p.visit("#/relabel?start=11122&goal=22223")
	p.waitState("11122")
	p.clickOn("#tab-explore")
	p.click("Pairs")
	p.waitText("#explore-total", "0 relabels + 4 edits")
	p.waitGone(".explore-pairs .best, #explore-par")
	p.click("Show the answer (counts as a hint)")
	p.waitText("#explore-par", "1 relabel + 1 edit = 2")
	p.waitText("#explore-total", "1 relabel + 1 edit = 2")
}

func TestExploreShowsAPlayerAndAStrangerTheSame(t *testing.T) {
	const link = "#/explore?start=37526481&view=map&at=34816572&depth=5"
	player := open(t, "#/board?start=37526481")
	player.press("a")
	player.visit(link)
	player.waitVisible(".explore-curtain")
	sent := player.copied(func() { player.click("Copy link") })

	stranger := open(t, sent, servedBy(player.host))
	stranger.waitText(".explore-curtain", "This link hides the answer.")
	drawn := `[...document.querySelectorAll("#explore-stage path")].map(e => e.getAttribute("d")) + ` + query(mapChosen) + ".innerText"
	if player.read(drawn) != stranger.read(drawn) {
		t.Errorf("%s shows the stranger another picture", sent)
	}
	for _, p := range []*page{player, stranger} {
		p.click("Show the answer")
		p.waitVisible("#explore-shortest")
		p.waitFragment(link)
	}
	stranger.click("Hide the answer")
	stranger.waitValue("location.href", sent)
}

func TestExploreWordsEachKindOfFault(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore?view=digits")
	for keys, fault := range map[string]string{
		"view=atlas":                    "no view called “atlas”",
		"start=1234":                    "needs 8 tiles",
		"at=11111111":                   "appears twice",
		"puzzle=2x2-1234-R2143&at=2134": "never reach 2134",
		"view=search&turn=x":            "from 1 to 40,320",
		"view=search&answer=no":         "can be “hidden”",
		"view=digits&map=123457":        "not six digits",
		"view=pairs&start=112":          "has no “goal”",
	} {
		p.visit("#/explore?" + keys)
		p.waitText("[role=alert]", fault)
		p.waitVisible(".explore-view")
	}
}

func TestExploreOtherBoards(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore", phone())
	p.choose("#explore-board", "2x3")
	p.waitText("#explore-found", "720 in all")
	for _, c := range []struct{ keys, found, solutions string }{
		{"puzzle=2x6&start=a392451b87c6", "40,320 in all", "The 2×6 board has too many positions"},
		{"puzzle=1x2-12-A12", "1 in all", "1 shortest solution, of 0 moves"},
		{"puzzle=1x9-123456789-A234167895&goal=213456789&moves=AA", "20 in all", "can never turn the start into the goal"},
	} {
		p.visit("#/explore?" + c.keys)
		p.waitText("#explore-found", c.found)
		p.waitMapPainted()
		for _, view := range exploreViews[1:4] {
			p.clickOn("#explore-tab-" + view)
			p.waitExploreView(view)
			if view == "solutions" {
				p.waitText(".explore", c.solutions)
			}
		}
	}
}

// smallDigits is JavaScript for the digits on show that are set under 12 px.
var smallDigits = visibleMatches(".explore *") +
	`.filter(e => !e.children.length && /\d/.test(e.textContent) && parseFloat(getComputedStyle(e).fontSize) < 12).map(e => e.outerHTML).join()`

func TestExploreIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	for name, options := range map[string][]option{"light": {phone()}, "dark Chinese": {phone(), dark(), language("zh-CN")}} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/explore?goal=43128765&moves=ABCCBA", options...)
			for _, view := range exploreViews {
				p.waitExploreView(view)
				p.waitFor("document.documentElement.scrollWidth <= 360")
				p.waitValue(smallDigits, "")
				p.checkAccessibility()
				p.clickOn(".explore-foot > a")
			}
		})
	}
}

func TestExploreSavesItsPictures(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore?start=58764123&view=solutions", dark())
	for _, c := range []struct{ view, button, file, holds string }{
		{"Solutions", "Save the graph", "magic-board-solutions-58764123-12348765.svg", "4 shortest solutions"},
		{"Solutions", "Save its boards", "magic-board-solution-1-58764123-12348765.svg", "ABBB"},
		{"Distances", "Save the chart", "magic-board-distances.svg", "6,240"},
	} {
		p.click(c.view)
		if name, svg := p.downloaded(func() { p.click(c.button) }); name != c.file || !bytes.Contains(svg, []byte(c.holds)) {
			t.Errorf("%s gives %s: %.300s", c.button, name, svg)
		}
	}

	p.clickOn("#explore-tab-map")
	_, file := p.downloaded(func() { p.click("Save the map") })
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	inked := 0
	for x := range picture.Bounds().Dx() {
		if _, green, _, _ := picture.At(x, 1000).RGBA(); green < 0xc000 {
			inked++
		}
	}
	if r, g, b, a := picture.At(5, 5).RGBA(); picture.Bounds().Dx() != 2400 || r&g&b&a != 0xffff || inked < 500 {
		t.Errorf("the map is %v, with the corner %v and %d pixels of ink in a row", picture.Bounds(), picture.At(5, 5), inked)
	}
}

func TestEmbeddedSolutionsShowBothBoards(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore?goal=43128765&view=solutions&embed=1", viewport(720, 600))
	p.waitValue(visibleMatches(".explore-ends .mini")+`.map(e => e.ariaLabel).join(" to ")`, "1 2 3 4, 8 7 6 5 to 4 3 1 2, 8 7 6 5")
}
