package e2e

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/app/internal/game/relabelgame"
	"magicboard/solver/relabel"
)

const twoSteps = "#/relabel?start=11122&goal=22223"

// clickStep makes a step of relabel as a player does.
func (p *page) clickStep(move string) {
	p.t.Helper()
	step, err := relabel.ParseStep(move)
	p.check("reading a step", err)
	place, scope := step.Place, "2"
	if place == 0 {
		place, scope = 1+strings.Index(p.read(positionAsSeen), strconv.Itoa(step.From)), "1"
	}
	p.clickOn("#place-" + strconv.Itoa(place))
	p.clickOn(".picker .switch :nth-child(" + scope + ")")
	p.clickOn(".values > :nth-child(" + strconv.Itoa(step.To) + ")")
}

func (p *page) linkKey(key string) string {
	p.t.Helper()
	_, keys, _ := strings.Cut(p.read("location.hash"), "?")
	values, err := url.ParseQuery(keys)
	p.check("reading the address", err)
	return values.Get(key)
}

func TestRelabelScrambleAndSolve(t *testing.T) {
	t.Parallel()
	p := open(t, "#/relabel", phone())
	p.choose("#difficulty", "hard")
	p.scramble()
	line := p.shortestLine(relabelgame.Rules{}, p.linkKey("goal"))
	if p.par() != len(line) || len(line) < 6 {
		t.Fatalf("par %d is shown; it takes %d", p.par(), len(line))
	}
	for _, move := range line {
		p.clickStep(move)
	}
	p.waitText("#coach", "Perfect!")
	p.checkAccessibility()
}

func TestRelabelPreviewsWhatWillChange(t *testing.T) {
	t.Parallel()
	p := open(t, twoSteps)
	marked := func(class string) string {
		return `[...document.querySelectorAll(".place")].map(e => +e.matches("` + class + `")).join("")`
	}
	p.waitValue(marked(".wrong"), "11101")
	p.click("Place 4")
	p.waitValue(marked(".changing"), "00011")
	p.hover(".values > :nth-child(3)")
	p.waitValue(marked(":has(.preview)"), "00011")
	p.click("Just this one")
	p.waitValue(marked(".changing"), "00010")
	p.waitState("11122")
}

func TestRelabelByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, twoSteps)
	p.press("2" + kb.ArrowRight + kb.End + "a" + "4" + "3")
	p.waitFragment(twoSteps + "&moves=r1to2-p5to4-p5to3")
	p.waitText("#coach", "3 moves, par 2")
	p.click("2: Digit #5 becomes 4. Wasted 1; better: Digit #5 becomes 3.")
	p.waitState("22222")

	// The focus ring follows the pick.
	p.press(kb.ArrowLeft)
	for _, keys := range []string{"n", "hh", "n", "hh"} {
		p.press(keys)
		p.waitFor(`document.activeElement.matches(".place[aria-pressed=true]")`)
	}
}

func TestRelabelHintAndSolve(t *testing.T) {
	t.Parallel()
	p := open(t, twoSteps)
	p.press("hh")
	p.waitText("#coach", "Every 1 becomes 2")
	p.click("Solve")
	p.waitFragment(twoSteps + "&moves=r1to2-p5to3")
}

func TestAHintBringsItsPlaceIntoView(t *testing.T) {
	t.Parallel()
	same := strings.Repeat("123456", 33)
	p := open(t, "#/relabel?start="+same+"12&goal="+same+"15", phone())
	p.click("Place 1:")
	p.press("hh")
	p.waitText(".hinted", "Digit #200 becomes 5")
	p.waitFor(query("#place-200") + ".getBoundingClientRect().bottom <= " + query("#digits") + ".getBoundingClientRect().bottom")
}

func TestRelabelSetUp(t *testing.T) {
	t.Parallel()
	p := open(t, "#/relabel")
	p.click("Set up")
	p.pasteInto("Start", strings.Repeat("1", 201))
	p.waitText("#setup", "at most 200")
	p.pasteInto("Start", "111 222 333 444 555 666")
	p.waitText("#setup", "The goal has 6 digits and the start has 18.")
	p.pasteInto("Goal", "444444444111666555")
	p.click("Play this puzzle")
	p.waitState("111222333444555666")
	p.waitAttribute("[data-par]", "data-par", "7")
}
