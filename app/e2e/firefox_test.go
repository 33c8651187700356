package e2e

import (
	"strings"
	"testing"

	"magicboard/solver/board"
)

func TestFirefoxScramblesSolvesAndOpensTheLinkOffline(t *testing.T) {
	f := startFirefox(t)
	h := newHost(t, packedSite(t))
	state := query("[data-state]") + ".dataset.state"
	classic := board.Classic()
	solved := quote(classic.Solved().String())

	f.visit(h.siteURL())
	f.click("Scramble")
	f.waitFor(state + " !== " + solved)
	scrambled := f.read(state)
	f.click("Copy link")
	link := f.read("await navigator.clipboard.readText()")

	start, err := classic.Parse(scrambled)
	f.check(err)
	word, err := classic.Solve(t.Context(), start, classic.Solved())
	f.check(err)
	f.click("Move " + word[:1])
	f.press(strings.ToLower(word[1:]))
	f.waitFor(state + " === " + solved)

	f.waitFor(`navigator.serviceWorker.controller?.state === "activated"`)
	h.down.Store(true)
	f.visit(link)
	f.waitFor(state + " === " + quote(scrambled))
}
