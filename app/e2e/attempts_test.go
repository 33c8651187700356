package e2e

import (
	"net/http"
	"testing"
	"time"
)

func TestTwoTabsShareOneAttempt(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.press("a")
	other := p.openTab("")
	other.waitMoves(1)
	other.press("bb")
	p.waitMoves(3)
	p.press("b")
	other.waitResult("own")
}

func TestALinkOffersMyOwnAttempt(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.press("abb")
	p.visit("#/results")
	p.visit(fourAway)
	p.waitMoves(0)
	p.reload()
	p.click("Continue")
	p.waitMoves(3)
	p.waitFor("document.activeElement !== document.body")
	p.press("b")
	p.waitResult("own")
}

func TestFastMovesOutliveBackAndReload(t *testing.T) {
	t.Parallel()
	// Free play is not saved, so only the tab knows its moves.
	for name, link := range map[string]string{"a puzzle": fourAway, "free play": "#/board"} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "#/relabel")
			p.visit(link)
			p.run(`for (let i = 0; i < 90; i++) dispatchEvent(new KeyboardEvent("keydown", {key: "c"})); history.back()`)
			p.waitState("123456")
			p.forward()
			p.waitMoves(90)
			p.throughReload(func() {
				p.run(`for (const key of "cca") dispatchEvent(new KeyboardEvent("keydown", {key})); location.reload()`)
			})
			p.waitMoves(93)
		})
	}
}

// An update of the address falls due while the reload waits for the host.
func TestMovesOutliveASlowReload(t *testing.T) {
	t.Parallel()
	slowPage := onFiles("/", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		time.Sleep(time.Second)
		next.ServeHTTP(w, r)
	})
	const move = `dispatchEvent(new KeyboardEvent("keydown", {key: "c"}))`
	for moves, script := range map[int]string{
		50: "for (let i = 0; i < 50; i++) " + move + "; location.reload()",
		2:  move + "; location.reload(); setTimeout(() => " + move + ", 200)",
	} {
		p := open(t, fourAway, servedBy(newHost(t, builtSite(t), slowPage)))
		p.throughReload(func() { p.run(script) })
		p.waitMoves(moves)
	}
}

func TestExploreKeepsASecretAcrossAReload(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.press("a")
	p.click("Explore")
	p.waitFor(`location.hash.includes("start=")`)
	p.reload()
	p.click("Show the answer")
	p.waitGone(".explore-curtain")
	p.click("Board")
	p.click("Continue")
	p.press("bbb")
	p.waitResult("helped")
}

func TestAPuzzleWhoseAnswerExploreShowedIsHelped(t *testing.T) {
	t.Parallel()
	p := open(t, "#/explore?start=58764123")
	p.click("Play this puzzle")
	p.waitState("58764123")
	p.press("abbb")
	p.waitResult("helped")
}
