package e2e

import (
	"strconv"
	"strings"
	"testing"

	"magicboard/app/internal/game/boardgame"
)

const (
	far2x6 = "#/board?puzzle=2x6&start=a392451b87c6"
	far2x7 = "#/board?puzzle=2x7&start=e3ab1c79d42568"
)

// heldWorker keeps the worker's answers back until releaseAnswers(), so that a
// test can act while a search is open however fast the machine is.
func heldWorker() option {
	return beforeLoad(`window.held = [];
		window.holding = true;
		window.releaseAnswers = () => { holding = false; held.splice(0).forEach(deliver => deliver()); };
		window.Worker = class extends Worker {
			constructor(url) {
				super(url);
				this.addEventListener("message", (event) => {
					if (!holding || !/ done /.test(event.data)) return;
					event.stopImmediatePropagation();
					held.push(() => this.onmessage?.(event));
				});
			}
		};`)
}

func TestEveryBoardPlays(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	for button, name := range map[string]string{"2×3": "2x3", "2×5": "2x5", "2×6": "2x6", "2×7": "2x7"} {
		rules, err := boardgame.Named(name)
		p.check("finding the board", err)
		p.click("Boards")
		p.click(button)
		p.click("Moves")
		p.waitFragment("#/board?puzzle=" + name)
		p.choose("#difficulty", "hard")
		p.scramble()
		line := p.shortestLine(rules, rules.Home().Goal)
		if p.par() != len(line) {
			t.Errorf("%s: par %d is shown for %s, which takes %d", name, p.par(), p.state(), len(line))
		}
		p.press("aah")
		p.waitText("#coach", "The goal is "+strconv.Itoa(len(line))+" moves away.")
		p.press(strings.Join(line, ""))
		p.waitText("#line", "2 moves over par.")
		p.waitFor(`document.querySelectorAll("[data-wasted]").length === ` + strconv.Itoa(len(line)+2))
	}
}

func TestTheClassicBoardStartsNoWorker(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway, beforeLoad("window.Worker = undefined"))
	p.press("hh")
	p.waitVisible(".hinted")
	p.visit(far2x6)
	p.waitText("[role=alert]", "could not start")
}

func TestTheBoardPlaysWhileParIsFound(t *testing.T) {
	t.Parallel()
	p := open(t, far2x7, heldWorker())
	p.waitVisible("#coach progress")
	p.checkAccessibility()
	p.press("a")
	p.waitState("9d42568e3ab1c7")
	p.waitGone("[data-par]")
	p.run("releaseAnswers()")
	p.waitAttribute("[data-par]", "data-par", "37")
}

func TestCancelStopsTheSearchUntilItIsAskedFor(t *testing.T) {
	t.Parallel()
	p := open(t, far2x7, heldWorker())
	p.click("Cancel")
	p.waitText("#coach", "The search was stopped.")
	p.run("releaseAnswers()")
	p.press("b")
	p.waitMoves(1)
	p.waitGone("[data-par]")
	p.click("Find par")
	p.waitAttribute("[data-par]", "data-par", "37")
}

func TestAWinAfterCancelStillCounts(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board?puzzle=2x7&start=edcba981234567", heldWorker())
	p.click("Cancel")
	p.run("releaseAnswers()")
	p.press("a")
	p.waitText("#coach", "1 move, par 1")
}

func TestALateAnswerNeverLandsOnANewerPuzzle(t *testing.T) {
	t.Parallel()
	p := open(t, far2x6, heldWorker())
	p.waitFor("held.length === 1")
	p.visit("#/board?puzzle=2x6&start=a83156427cb9")
	p.waitFor("held.length === 2")
	p.run("held.shift()()")
	p.waitGone("[data-par]")
	p.run("held.shift()()")
	p.waitAttribute("[data-par]", "data-par", "30")

	p.click("Scramble")
	p.waitFor("held.length === 1")
	p.visit(far2x6)
	p.run("releaseAnswers()")
	p.waitAttribute("[data-par]", "data-par", "32")
	p.waitState("a392451b87c6")
}

func TestRunningOutOfMemoryLeavesTheGameIntact(t *testing.T) {
	t.Parallel()
	// 640 pages are 40 MiB: enough for the page, but not for a search as deep as this one.
	p := open(t, "#/board?puzzle=2x7&start=a1db57e964832c&moves=A", ownBrowser("--js-flags=--wasm-max-mem-pages=640"), allowErrors(""))
	p.waitText("[role=alert]", "ran out of memory")
	p.click("Undo")
	p.waitState("a1db57e964832c")
	p.scramble()
	if par := p.par(); par < 3 || par > 5 {
		t.Errorf("an easy scramble afterwards has par %d", par)
	}
}
