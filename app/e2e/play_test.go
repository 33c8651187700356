package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/app/internal/game"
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

func (p *page) waitMoves(n int) {
	p.t.Helper()
	p.waitValue(query("#moves-made")+".textContent", strconv.Itoa(n))
}

func TestScrambleSolveAndPassItOn(t *testing.T) {
	p := open(t, "")
	p.waitState(solvedBoard)
	p.click("Scramble")
	p.waitFor(`location.hash.includes("start=")`)
	start, line := p.state(), p.shortestLine(game.Classic(), solvedBoard)
	if par := p.par(); par != len(line) || par < 3 || par > 5 {
		t.Fatalf("par %d is shown for %s, which takes %d", par, start, len(line))
	}
	for _, move := range line {
		p.click("Move " + move)
	}
	p.waitText("#coach", "Perfect!")
	p.waitText("#announcer", "Perfect!")
	p.waitText("#line", "Every move was a best move.")

	plain := p.copied(func() { p.click("Copy link") })
	withMoves := p.copied(func() { p.click("Copy with my moves") })
	if !strings.HasSuffix(plain, "#/board?start="+start) || withMoves != plain+"&moves="+strings.Join(line, "") {
		t.Fatalf("copied %s and %s", plain, withMoves)
	}
	friend := open(t, plain[strings.Index(plain, "#"):])
	friend.waitState(start)
	friend.waitMoves(0)
}

func TestDifficultyIsTheTruePar(t *testing.T) {
	p := open(t, "")
	for choice, pars := range map[string]game.Span{"medium": {Least: 6, Most: 9}, "hard": {Least: 10, Most: 15}, "expert": {Least: 16, Most: 22}, "par22": {Least: 22, Most: 22}, "par1": {Least: 1, Most: 1}} {
		p.choose("#difficulty", choice)
		p.scramble()
		if par := p.par(); par != pars.Clamp(par) || par != len(p.shortestLine(game.Classic(), solvedBoard)) {
			t.Errorf("%s dealt %s with par %d", choice, p.state(), par)
		}
	}
}

func TestMovesByKey(t *testing.T) {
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
	p := open(t, fourAway, phone())
	p.swipe("#board", 0, -90)
	p.swipe("#board", 120, 10)
	p.swipe("#board", -120, 0)
	p.tap("#board")
	p.swipe("#board", 0, 90)
	p.waitFragment(fourAway + "&moves=ABCA")
}

func TestTappingTheSolvedBoardScrambles(t *testing.T) {
	p := open(t, "", phone())
	p.tap("#board")
	p.waitFor(`location.hash.includes("start=")`)
	p.waitMoves(0)
}

func TestAMoveIsDrawnBeforeTheNextFrameAndSlides(t *testing.T) {
	p := open(t, "")
	seen := eval[[]string](p, `[..."ABBC"].map(move => {
		document.querySelector('[aria-label="Move ' + move + '"]').click();
		const board = document.querySelector("[data-state]");
		return board.dataset.state + " " + board.getAnimations({subtree: true}).length;
	})`)
	if want := []string{"87651234 8", "58764123 8", "65873412 8", "64573182 8"}; !slices.Equal(seen, want) {
		t.Errorf("got %v, want %v", seen, want)
	}
}

func TestUndoRedoAndRestart(t *testing.T) {
	p := open(t, fourAway)
	p.press("cab")
	p.click("Undo")
	p.waitFragment(fourAway + "&moves=CAB&step=2")
	p.click("Restart")
	p.waitState("58764123")
	p.click("Redo")
	p.waitMoves(1)
	p.press("b")
	p.waitFragment(fourAway + "&moves=CB")
}

func TestHintComesInSteps(t *testing.T) {
	p := open(t, fourAway)
	p.click("Hint")
	p.waitText("#coach", "The goal is 4 moves away.")
	p.waitGone(".hinted")
	p.click("Hint")
	p.waitAttribute(".hinted", "aria-label", "Move A")
	p.press("a")
	p.waitGone(".hinted")
	p.press("bbb")
	p.waitText("#coach", "with help")
}

func TestSolvePlaysFromThePresentPosition(t *testing.T) {
	p := open(t, fourAway)
	p.press("b")
	p.click("Solve")
	p.waitState(solvedBoard)
	p.waitFragment(fourAway + "&moves=BABB")
	p.click("Step back")
	p.waitMoves(3)
	p.run(`document.querySelector("#scrubber").focus()`)
	p.press(kb.Home + kb.ArrowRight)
	p.waitMoves(1)
	p.run(`for (const name of ["Play", "Pause"]) document.querySelector("[aria-label=" + name + "]").click()`)
	eval[bool](p, `new Promise(resolve => setTimeout(resolve, 800, true))`)
	p.waitMoves(1)
	p.click("Step forward")
	p.waitMoves(2)
	p.press("c")
	p.waitGone("#scrubber")
	p.waitFragment(fourAway + "&moves=BAC")
}

func TestReviewGradesByDistanceAndRetries(t *testing.T) {
	p := open(t, fourAway)
	p.waitGone("[data-wasted]")
	p.press("baaabb")
	p.waitText("#coach", "6 moves, par 4")
	p.waitValue(`[...document.querySelectorAll("[data-wasted]")].map(e => e.dataset.wasted).join("")`, "002000")
	p.waitText("#result", "🟩🟩🔶🟩🟩🟩")
	p.checkAccessibility()
	p.click("3: Move A. Wasted 2; better: Move B.")
	p.waitMoves(2)
	p.press("bb")
	p.waitText("#coach", "4 moves, par 4 · another try")
}

func TestWatchingAShortestLineKeepsMyGame(t *testing.T) {
	p := open(t, fourAway)
	p.press("baaabb")
	p.click("Watch a shortest line")
	p.waitFragment(fourAway + "&moves=ABBB")
	p.back()
	p.waitFragment(fourAway + "&moves=BAAABB")
	p.waitTally("6 moves, par 4")
}

func TestAWholeGameByKeyboard(t *testing.T) {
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
	p.press(strings.Join(p.shortestLine(game.Classic(), solvedBoard), ""))
	p.waitText("#coach", "Perfect!")
	tabTo("[data-wasted]")
	p.press(kb.Enter)
	p.waitMoves(0)
}

func TestTheGameFitsASmallPhone(t *testing.T) {
	for _, tags := range []string{"en", "zh-TW"} {
		p := open(t, "", phone(), language(tags))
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
	}
}

func TestTheGameFitsAShortScreen(t *testing.T) {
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
	p := open(t, fourAway)
	p.run(`dispatchEvent(new KeyboardEvent("keydown", {key: "n", repeat: true})); document.querySelector("#difficulty").focus()`)
	p.press("Hard")
	p.waitValue(query("#difficulty")+".value", "hard")
	p.waitFragment(fourAway)
}

func BenchmarkMove(b *testing.B) {
	p := open(b, fourAway)
	var total float64
	for b.Loop() {
		total += eval[float64](p, `(async () => {
			await new Promise(requestAnimationFrame);
			const start = performance.now();
			document.querySelector('[aria-label="Move C"]').click();
			document.body.offsetHeight;
			return performance.now() - start;
		})()`)
	}
	b.ReportMetric(total/float64(b.N), "ms/move")
	b.ReportMetric(0, "ns/op")
}
