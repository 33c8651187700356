package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
)

const (
	solvedBoard = "12348765"
	fourAway    = "#/board?start=58764123" // ABBB solves it
)

// shortestLine solves the position in play, here in Go.
func (p *page) shortestLine(rules game.Rules, goal string) []string {
	p.t.Helper()
	line, err := rules.Solve(p.t.Context(), p.state(), goal)
	p.check("solving", err)
	return line
}

func (p *page) par() int {
	p.t.Helper()
	par, err := strconv.Atoi(p.attribute("[data-par]", "data-par"))
	p.check("reading the par", err)
	return par
}

// scramble clicks Scramble and waits for another position.
func (p *page) scramble() {
	p.t.Helper()
	before := p.state()
	p.clickOn("#scramble")
	p.waitFor(query("[data-state]") + ".dataset.state !== " + quote(before))
}

func (p *page) waitResult(want string) {
	p.t.Helper()
	p.waitAttribute("[data-result]", "data-result", want)
}

func (p *page) waitMoves(n int) {
	p.t.Helper()
	p.waitValue(query("#moves-made")+".textContent", strconv.Itoa(n))
}

func TestScrambleSolveAndPassItOn(t *testing.T) {
	p := open(t, "")
	p.waitState(solvedBoard)
	p.choose("#difficulty", "medium")
	p.click("Scramble")
	p.waitFor(`location.hash.includes("start=")`)
	start, line := p.state(), p.shortestLine(boardgame.Classic(), solvedBoard)
	if par := p.par(); par != len(line) || par < 6 || par > 9 {
		t.Fatalf("par %d is shown for %s, which takes %d", par, start, len(line))
	}
	for _, move := range line {
		p.click("Move " + move)
	}
	p.waitText("#coach", "Perfect!")
	p.waitResult("own")
	p.waitText("#announcer", "Perfect!")
	p.waitText("#line", "Every move was a best move.")

	p.click("Links")
	plain := p.copied(func() { p.click("Copy link") })
	withMoves := p.copied(func() { p.click("Copy with my moves") })
	if !strings.HasSuffix(plain, "#/board?start="+start) || withMoves != plain+"&moves="+strings.Join(line, "") {
		t.Fatalf("copied %s and %s", plain, withMoves)
	}
	shared := p.copied(func() { p.click("Share") })
	p.click("Next")
	p.waitGone("[data-result]")

	friend := open(t, shared[strings.LastIndex(shared, "#"):])
	friend.waitState(start)
	friend.waitText("#coach", "Can you match it?")
	friend.press("aa" + strings.Join(line, ""))
	friend.waitText("#coach", "Your friend wins")
}

func TestMovesByKey(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.press("aB3")
	p.waitFragment("#/board?moves=ABC")
	p.waitText("#announcer", "Move C: 5 1 8 6, 4 2 7 3")
	p.press("b", kb.ModifierCtrl)
	p.press("c", kb.ModifierMeta)
	p.click("Set up")
	p.typeInto("Moves to make", "abc123z")
	p.waitValue(query("#setup-word")+".value", "abc123z")
	p.waitMoves(3)
}

func TestMovesByTouch(t *testing.T) {
	t.Parallel()
	const far = "#/board?start=43128765"
	p := open(t, far, phone())
	p.swipe("#board", 0, -90)
	p.swipe("#board", 120, 10)
	p.swipe("#board", -120, 0)
	p.tap("#board")
	p.swipe("#board", 0, 90)
	p.waitFragment(far + "&moves=ABBBBCA")

	p.visit("#/board?start=87651234")
	p.swipe("#board", 0, -90)
	p.waitResult("own")
	for _, name := range []string{"#scramble.primary", "#share"} {
		p.waitFor(query(name) + ".getBoundingClientRect().bottom + scrollY <= 640")
	}
	p.tap("#board")
	p.swipe("#board", 0, -90)
	p.press("b")
	p.waitFragment("#/board?start=87651234&moves=A")
	p.waitResult("own")
}

func TestAMoveSlidesAndNoneIsDropped(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	// These all come before go-app has drawn any, while Undo and Redo still look disabled.
	p.run(`for (const name of ["#move-A", "#move-B", "#move-C", ".tools .button", "#move-B", "#move-C", ".tools .button", ".tools > :nth-child(2)"])
		document.querySelector(name).click()`)
	p.waitState("64573182")
	p.waitFragment("#/board?moves=ABBC")
	p.settle()
	sliding := eval[int](p, `new Promise(done => {
		const board = document.querySelector("[data-state]");
		new MutationObserver(() => done(board.getAnimations({subtree: true}).length)).observe(board, {attributeFilter: ["data-state"]});
		document.querySelector("#move-A").click();
	})`)
	if sliding != 8 {
		t.Errorf("%d tiles slide, want 8", sliding)
	}
}

func TestPartnersLookAlikeAndJoin(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board?start=17248635")
	tiles := func(property string) string {
		return `[...document.querySelectorAll("#board .tile:not(.twin)")].map(tile => ` + property + `).join("")`
	}
	// The tiles come in the solved board's order, and C has parted the middle two pairs.
	p.waitValue(tiles("tile.dataset.pair"), "01230123")
	p.waitValue(tiles(`+(getComputedStyle(tile).borderBottomLeftRadius === "0px")`), "10010000")
	p.press("a")
	p.waitValue(tiles(`+(getComputedStyle(tile).borderBottomLeftRadius === "0px")`), "00001001")
}

func TestHintComesInSteps(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.click("Hint")
	p.waitText("#coach", "The goal is 4 moves away.")
	p.waitGone(".hinted")
	p.click("Hint")
	p.waitAttribute(".hinted", "aria-label", "Move A")
	p.press("a")
	p.waitGone(".hinted")
	p.click("Hint")
	p.click("Method")
	p.waitVisible("[data-picked=true]")
	p.checkAccessibility()
	p.press(p.text("#coach mark"))
	p.waitMoves(2)
	p.click("Undo")
	p.press("bbb")
	p.waitResult("helped")
}

func TestSolvePlaysFromThePresentPosition(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.press("b")
	p.click("Solve")
	p.waitState(solvedBoard)
	p.waitFragment(fourAway + "&moves=BABB")
	p.reload()
	p.waitResult("helped")
	p.waitGone(".stars")
	p.click("Undo")
	p.waitMoves(3)
	p.click("2: Move A")
	p.waitMoves(1)
	// Pause is pressed as soon as it is drawn, long before the next move is due.
	p.run(`new Promise(done => {
		const button = document.querySelector("#coach .button");
		new MutationObserver((_, watch) => { watch.disconnect(); done(button.click()); }).observe(button, {subtree: true, characterData: true});
		button.click();
	})`)
	p.waitText("#coach .button", "Play")
	p.click("Redo")
	p.waitMoves(2)
	p.press("c")
	p.waitGone("#coach .button")
	p.waitFragment(fourAway + "&moves=BAC")
}

func TestReviewGradesByDistanceAndRetries(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.waitGone("[data-wasted]")
	p.press("baaabb")
	p.waitText("#coach", "6 moves, par 4")
	p.waitValue(`[...document.querySelectorAll("[data-wasted]")].map(e => e.dataset.wasted).join("")`, "002000")
	p.checkAccessibility()
	p.click("Watch a shortest line")
	p.waitResult("replay")
	p.back()
	p.waitResult("own")
	p.click("3: Move A. Wasted 2; better: Move B.")
	p.waitMoves(2)
	p.waitAttribute(".hinted", "aria-label", "Move B")
	p.waitText("#line .told", "Shorter:")
	p.press("b")
	p.reload()
	p.press("b")
	p.waitText("#coach", "Solved on a retry")
}

func TestOneButtonWalksThroughTheWastedMoves(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway, phone())
	p.press("aaabaabb")
	p.waitText("#coach", "★★★ at 4, ★★ up to 8.")
	p.click("Review")
	p.waitMoves(1)
	p.waitText("#coach", "Move A wasted 2 moves.")
	p.checkAccessibility()
	p.click("Go on")
	p.waitMoves(4)
	if shared := p.copied(func() { p.click("Share") }); !strings.HasSuffix(shared, fourAway+"&challenge=8") {
		t.Errorf("shared from the middle of a review: %s", shared)
	}
	p.click("Done")
	p.waitResult("own")
}

func TestAFirstVisitOffersScrambleALessonAndTheGestures(t *testing.T) {
	t.Parallel()
	p := open(t, "", phone())
	p.waitText(".primary", "Scramble")
	p.waitText("#coach", "Swipe")
	p.click("First lesson")
	p.waitVisible("[data-lesson]")
}

func TestMoreOpensASheetOnAPhone(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway, phone())
	p.waitGone("#panel")
	p.click("More")
	for _, tab := range []string{"Set up", "Boards", "Links", "Moves"} {
		p.click(tab)
		p.checkAccessibility()
	}
	p.press(kb.Escape)
	p.waitGone("#panel")
	p.click("More")
	p.click("Boards")
	p.click("2×3")
	p.waitState("123654")
	p.waitGone("#panel")

	p.click("Daily")
	p.click("More")
	p.waitValue(`[...document.querySelectorAll(".card-bar button")].map(tab => tab.textContent).join()`, "Calendar,Moves,Links")
	p.click("Relabel daily")
	p.waitVisible("#digits")
	p.waitGone("#panel")
}

func TestAWholeGameByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	tabTo := func(selector string) {
		for range 40 {
			if p.press(kb.Tab); eval[bool](p, "document.activeElement.matches("+quote(selector)+")") {
				return
			}
		}
		t.Fatalf("Tab never reaches %s", selector)
	}
	tabTo("#scramble")
	p.press(kb.Enter)
	p.waitFor(`location.hash.includes("start=")`)
	p.press(strings.Join(p.shortestLine(boardgame.Classic(), solvedBoard), ""))
	p.waitText("#coach", "Perfect!")
	tabTo("[data-wasted]")
	p.press(kb.Enter)
	p.waitMoves(0)
}

func TestTheGameFitsASmallPhone(t *testing.T) {
	t.Parallel()
	for _, tags := range []string{"en", "zh-TW"} {
		p := open(t, "", phone(), language(tags))
		for _, tab := range []string{"#tab-daily", "#tab-learn", "#tab-explore"} {
			p.waitFor(query(tab) + ".getBoundingClientRect().right <= 360")
		}
		for _, link := range []string{
			fourAway, fourAway + "&moves=ABBB", fourAway + "&moves=ABBB&step=1", "#/board?puzzle=2x7",
			"#/relabel?start=1122334455661234&goal=2233445566112345",
		} {
			p.visit(link)
			p.settle()
			if bottom := eval[float64](p, query("#scramble")+".getBoundingClientRect().bottom + scrollY"); bottom > 640 {
				t.Errorf("%s in %s: Scramble ends at %.0f", link, tags, bottom)
			}
			if width := eval[int](p, "document.documentElement.scrollWidth"); width > 360 {
				t.Errorf("%s in %s: the page is %d wide", link, tags, width)
			}
		}
		p.resize(320, 568)
		p.visit(fourAway)
		p.waitValue(`[...document.querySelectorAll(".stage .button span:not(.icon), nav a")].filter(label => {
			const range = document.createRange();
			range.selectNodeContents(label);
			return range.getClientRects().length > 1 || range.getBoundingClientRect().right > 320;
		}).map(label => label.textContent).join()`, "")
	}
}

func TestTheGameFitsAShortScreen(t *testing.T) {
	t.Parallel()
	p := open(t, "", viewport(640, 360))
	for _, link := range []string{fourAway, twoSteps} {
		p.visit(link)
		p.settle()
		for _, part := range []string{"[data-state]", "#scramble"} {
			if bottom := eval[float64](p, query(part)+".getBoundingClientRect().bottom"); bottom > 360 {
				t.Errorf("%s: %s ends at %.0f", link, part, bottom)
			}
		}
	}
}

func TestMenusAndHeldKeysMakeNoSurprises(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.run(`dispatchEvent(new KeyboardEvent("keydown", {key: "n", repeat: true})); document.querySelector("#difficulty").focus()`)
	p.press("Hard")
	p.waitValue(query("#difficulty")+".value", "hard")
	p.waitFragment(fourAway)
}

func TestTheMoveListFollowsTheLineAndLeadsAlongIt(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	// chips spells the list: the last move made is in brackets, and those undone are small.
	const chips = `[...document.querySelectorAll("#line .chip")].map(c => c.ariaCurrent ? "[" + c.textContent + "]" :
		c.matches(".undone") ? c.textContent.toLowerCase() : c.textContent).join("")`
	p.press("cccbccccbbccc")
	p.waitValue(chips, "CCCBCCCCBBCC[C]")
	p.click("6: Move C")
	p.waitValue(chips, "CCCBC[C]ccbbccc")
	p.click("7: Move C")
	p.waitValue(chips, "CCCBCC[C]cbbccc")
	p.waitMoves(7)

	p.press(strings.Repeat("c", 43))
	p.waitValue(chips, "C[C]")
	p.click("Previous page")
	p.waitValue(chips, "CCCB"+strings.Repeat("C", 44))
	p.waitMoves(50)
	p.click("4: Move B")
	p.waitMoves(4)

	p.resize(360, 640)
	p.waitValue(chips, "")
	p.resize(1280, 800)
	p.waitFor(chips + `.startsWith("CCC[B]cc")`)

	p.choose("#language", "zh-Hans")
	p.waitFor(`[".chip", "#board"].every(part => /\p{sc=Han}/u.test(document.querySelector(part).ariaLabel))`)
}
