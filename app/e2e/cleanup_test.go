package e2e

import "testing"

// go-app cleans storage once a minute, by the clock that this script puts forward.
const adjustableClock = `{const now = performance.now.bind(performance);
	globalThis.skipped = 0;
	performance.now = () => now() + skipped}`

func (p *page) playPastGoAppsCleanUp() {
	p.t.Helper()
	p.run("skipped += 61000")
	p.press("a")
	p.waitState("87651234")
	p.press("a")
	p.waitState("12348765")
}

func TestGoAppsCleanUpLeavesOtherAppsStorageAlone(t *testing.T) {
	t.Parallel()
	const theirs = `{"Value":1,"ExpiresAt":"2001-01-01T00:00:00Z"}`
	p := open(t, "#/board", beforeLoad(adjustableClock))
	p.run("localStorage.theirs = " + quote(theirs))
	p.playPastGoAppsCleanUp()
	p.waitValue("localStorage.theirs", theirs)
}

func TestGoAppsCleanUpSurvivesBlockedStorage(t *testing.T) {
	t.Parallel()
	const blocked = `Object.defineProperty(window, "localStorage", {
		configurable: true, get() { throw new DOMException("denied", "SecurityError") }})`
	open(t, "#/board", beforeLoad(adjustableClock), beforeLoad(blocked)).playPastGoAppsCleanUp()
}
