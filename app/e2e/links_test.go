package e2e

import (
	"strings"
	"testing"
)

func TestBackAndForwardMoveBetweenPuzzles(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	entries := eval[int](p, "history.length")
	p.press("cab")
	p.click("Restart")
	p.waitMoves(0)
	p.press("yyy")
	p.click("Undo")
	mine := p.state()
	p.scramble()
	dealt := p.state()
	if added := eval[int](p, "history.length") - entries; added != 1 {
		t.Errorf("three moves and a scramble added %d history entries", added)
	}
	p.back()
	p.waitState(mine)
	p.reload()
	p.waitFragment(fourAway + "&moves=CAB&step=2")
	p.click("Redo")
	p.waitMoves(3)
	p.forward()
	p.waitState(dealt)
}

func TestAnEditedAddressIsFollowedAndTidied(t *testing.T) {
	p := open(t, "?from=chat#/board")
	p.run(`location.hash = "#/Board?Goal=58764123&amp;moves=ab&step=1)."`)
	p.waitState("87651234")
	p.waitFragment("#/board?goal=58764123&moves=AB&step=1")
	p.waitText("#coach", "Step 1 of 2")
	if link := p.copied(func() { p.click("Copy link") }); strings.Contains(link, "chat") {
		t.Errorf("the query string was passed on: %s", link)
	}
}

func TestGamesWaitWhileAnotherPageIsShown(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.press("ab")
	p.click("Relabel")
	p.waitState("123456")
	p.click("Contest")
	p.waitGone("[data-state]")
	p.press("b")
	p.click("Board")
	p.waitFragment(fourAway + "&moves=AB")
	p.press("bb")
	p.waitResult("own")
}

func TestDamagedLinksGiveAWorkingPage(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]struct{ state, fault string }{
		"#100%":                               {solvedBoard, "no such page"},
		"#/board?start=%zz%":                  {solvedBoard, "“%” at place 1 is not a tile"},
		"#/board?start=12344765":              {solvedBoard, "Tile 4 appears twice and 8 is missing"},
		fourAway + "&moves=AX":                {"58764123", "Move 2 is “X”"},
		"#/<img src=x onerror=a>b":            {solvedBoard, "<img src=x"},
		"#/board?" + strings.Repeat("a", 4e4): {solvedBoard, "the limit is 32,768"},
	} {
		p := open(t, link)
		p.waitText("[role=alert]", want.fault)
		p.waitState(want.state)
		p.scramble()
		p.waitGone("[role=alert]")
		p.back()
		p.waitText("[role=alert]", want.fault)
		p.press("a")
		p.waitMoves(1)
	}
}

// Safari throws after 100 history updates in 30 seconds.
func TestFastPlayStaysWithinTheHistoryLimit(t *testing.T) {
	t.Parallel()
	p := open(t, "", beforeLoad(`{
		const replace = history.replaceState.bind(history);
		window.updates = 0;
		history.replaceState = (...args) => {
			updates++;
			if (window.refuse) throw new DOMException("too many", "SecurityError");
			replace(...args);
		};
	}`))
	p.run(`for (let i = 0; i < 300; i++) dispatchEvent(new KeyboardEvent("keydown", {key: "b"}))`)
	p.waitFragment("#/board?moves=" + strings.Repeat("B", 300))
	if updates := eval[int](p, "updates"); updates > 100 {
		t.Errorf("300 moves made %d updates", updates)
	}
	p.run("window.refuse = true; updates = 0")
	p.press("a")
	p.waitFor("updates > 0")
	p.waitMoves(301)
	p.run("window.refuse = false")
	p.waitFragment("#/board?moves=" + strings.Repeat("B", 300) + "A")
}

func TestPlayGoesOnPastTheLongestLink(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway+"&moves="+strings.Repeat("C", 32724)+"ABBB")
	p.waitText("#coach", "32,728 moves, par 4")
	if elements := eval[int](p, `document.querySelectorAll("*").length`); elements > 1000 {
		t.Errorf("the page has %d elements", elements)
	}
	p.press("z" + strings.Repeat("c", 20))
	p.waitFragment(fourAway)
	p.reload()
	p.waitValue(query("#moves-made")+".textContent", "32,747")
	p.click("Copy link")
	p.waitText("[role=alert]", "leaves out your 32,747 moves")
}

func TestARefusedClipboardShowsTheLink(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway)
	p.refuseClipboard()
	p.click("Copy link")
	p.waitFor(`document.activeElement.id === "copy-by-hand" && document.activeElement.value === location.href`)
}

func TestTheShareSheetGetsNoSpoilers(t *testing.T) {
	t.Parallel()
	p := open(t, fourAway, beforeLoad(`navigator.share = async (data) => { window.shared = data.text + " " + new URL(data.url).hash }`))
	p.press("abbb")
	p.click("Share")
	p.waitValue("window.shared", "Magic Board · Classic 2×4\n4 moves, par 4 · 4 tried in all\n🟩🟩🟩🟩 "+fourAway+"&challenge=4")
}

func TestOtherAppsStorageIsLeftAlone(t *testing.T) {
	t.Parallel()
	const theirs = `{"Value":1,"ExpiresAt":"2001-01-01T00:00:00Z"}`
	p := open(t, "", beforeLoad("localStorage.theirs = "+quote(theirs)))
	p.scramble()
	p.waitValue("localStorage.theirs", theirs)
}
