package e2e

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/board"
)

func (p *page) waitLevel(level int) {
	p.t.Helper()
	p.waitAttribute("[data-level]", "data-level", strconv.Itoa(level))
	p.waitValue(query("[data-level]")+".textContent", strconv.Itoa(level))
}

// practiceMoves returns a shortest word from the board in play, and a move that wastes some.
func (p *page) practiceMoves() (shortest, wasteful string) {
	p.t.Helper()
	classic := board.Classic()
	from, err := classic.Parse(p.state())
	p.check("reading the board", err)
	shortest, _ = classic.Solve(context.Background(), from, classic.Solved())
	best, _ := classic.BestMoves(context.Background(), from, classic.Solved())
	for _, move := range []string{"A", "B", "C"} {
		if !strings.Contains(best, move) {
			wasteful = move
		}
	}
	return strings.ToLower(shortest), strings.ToLower(wasteful)
}

// daysLater moves the page's clock on by as many days as sessionStorage.days says.
const daysLater = `{
	const Real = Date, shift = () => 864e5 * (sessionStorage.days ?? 0);
	Date = class extends Real {
		constructor(...given) { super(...(given.length ? given : [Real.now() + shift()])); }
		static now() { return Real.now() + shift(); }
	};
}`

func TestPracticeOfflineByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board", phone(), viewport(320, 568), reducedMotion(), beforeLoad(daysLater), servedBy(newHost(t, packedSite(t))))
	p.goOffline()
	p.visit("#/learn")
	p.clickOn(`a[href="#/practice"]`)
	p.waitLevel(1)
	p.waitAttribute("#tab-learn", "aria-current", "page")
	check := p.holdPlaces()

	shortest, _ := p.practiceMoves()
	p.waitAttribute("[data-par]", "data-par", strconv.Itoa(len(shortest)))
	p.press(shortest)
	p.waitResult("own")
	p.waitLevel(2)
	check("after a solved position")

	p.press(kb.Enter)
	p.waitGone("[data-result]")
	missed := p.state()
	shortest, wasteful := p.practiceMoves()
	if wasteful == "" {
		wasteful = "h"
	}
	p.press(wasteful)
	p.waitVisible(".practice-way")
	p.waitLevel(1)
	check("after a miss")

	p.press("z")
	p.waitState(missed)
	p.waitVisible(".move.hinted")
	check("after Undo")
	p.press(shortest)
	p.waitResult("helped")

	p.run("sessionStorage.days = 2")
	p.reload()
	p.waitText(".practice-coach", "You missed this one before")
	p.waitState(missed)
}

func TestPracticeSurvivesAReloadBackASecondTabAndADoubleTap(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn", phone(), reducedMotion())
	p.clickOn(`a[href="#/practice"]`)
	for level := 2; level <= 4; level++ {
		shortest, _ := p.practiceMoves()
		p.press(shortest)
		p.waitLevel(level)
		next := p.middleOfControl([]string{"button"}, "Next")
		p.clickAt(next)
		p.clickAt(next)
		p.waitGone("[data-result]")
		p.waitLevel(level)
	}

	shortest, _ := p.practiceMoves()
	p.press(shortest[:1])
	p.waitText(".practice-coach", "Good so far")
	halfWay := p.state()
	p.reload()
	p.waitState(halfWay)
	p.back()
	p.waitText(".lessons", "Level 4")
	p.forward()
	p.waitState(halfWay)

	second := p.openTab("#/practice")
	second.waitState(halfWay)
	second.press(shortest[1:])
	second.waitLevel(5)
	p.waitResult("own")
	p.waitLevel(5)
}

func TestAWastedMoveOfAGameComesBackInPractice(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board?start=17248635", beforeLoad(daysLater), reducedMotion())
	p.press("aaccc") // ACA is as short as CCC, so it is the second A that wastes
	p.waitResult("own")
	p.run("sessionStorage.days = 2")
	p.reload()
	p.visit("#/learn")
	p.waitText(".lessons", "1 to try again")
	p.visit("#/practice")
	p.waitText(".practice-coach", "In one of your games")
	p.waitState("86351724")
}

func TestEachPuzzleIsPractisedInEachLanguageWithNoAxeFinding(t *testing.T) {
	t.Parallel()
	for scheme, options := range schemes {
		t.Run(scheme, func(t *testing.T) {
			p := open(t, "#/practice", append(options, phone(), reducedMotion())...)
			p.waitText(".practice-coach", "Think first")
			p.press("aaa")
			p.waitVisible(".practice-way")
			p.checkAccessibility()

			p.clickOn(".practice .lesson-head .switch button:last-child")
			p.waitFragment("#/practice?puzzle=relabel")
			p.waitVisible("#digits")
			p.choose("header select", "zh-Hans")
			p.waitText(".practice-coach", "先想好")
			p.click("提示")
			p.choose("header select", "zh-Hant")
			p.waitText(".practice-way", "改對")
			p.checkAccessibility()
		})
	}
}

func TestAnUnknownPuzzleIsNamedAndTheBoardIsPractised(t *testing.T) {
	t.Parallel()
	p := open(t, "#/practice?puzzle=chess")
	p.waitText("#alert", "chess")
	p.waitVisible(".practice #board")
}
