package e2e

import (
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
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

func TestMyOwnGameIsFoundFromANewTab(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.press("abb")
	p.click("Daily")
	p.waitFragment("#/daily")
	plain := p.openTab("")
	plain.waitFragment(fourAway + "&moves=ABB")

	bookmarked := p.openTab(fourAway + "&moves=ABB")
	bookmarked.click("Continue")
	bookmarked.press("b")
	bookmarked.waitResult("own")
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

// heldReloads returns a host that answers a reload only once the page has asked for "release".
func heldReloads(t *testing.T) option {
	released := make(chan struct{})
	var loads atomic.Int32
	hold := onFiles("/", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if loads.Add(1) > 1 {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		next.ServeHTTP(w, r)
	})
	release := sync.OnceFunc(func() { close(released) })
	signal := onFiles("/release", func(http.ResponseWriter, *http.Request, http.Handler) { release() })
	return servedBy(newHost(t, builtSite(t), hold, signal))
}

// The browser takes no command while a reload waits, so each script runs to the end by itself.
func TestMovesOutliveASlowReload(t *testing.T) {
	t.Parallel()
	const helpers = `
		const move = () => dispatchEvent(new KeyboardEvent("keydown", {key: "c"}));
		const until = async (done) => { while (!done()) await new Promise((resolve) => setTimeout(resolve, 50)); };
		let leaving = false;
		addEventListener("beforeunload", () => { leaving = true; });
		const reload = () => { location.reload(); return until(() => leaving); };`
	for name, c := range map[string]struct {
		script string
		moves  int
	}{
		"the address lags":         {`for (let i = 0; i < 50; i++) move(); await reload();`, 50},
		"a move meanwhile":         {`move(); await reload(); move();`, 2},
		"the address has moved on": {`move(); await reload(); move(); await until(() => location.hash.endsWith("CC")); move();`, 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, fourAway, heldReloads(t))
			p.throughReload(func() {
				p.run(`void (async () => {` + helpers + c.script + `fetch("release"); })()`)
			})
			p.waitMoves(c.moves)
			p.press("c")
			p.waitMoves(c.moves + 1)
			p.waitFor(`Object.keys(localStorage).filter((key) => key.startsWith("magicboard:attempt:")).length === 1`)
		})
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
