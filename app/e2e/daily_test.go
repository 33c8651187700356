package e2e

import (
	"strings"
	"testing"

	"magicboard/app/internal/game"
)

// onChristmasDay moves the page's clock to a date whose puzzles are known.
func onChristmasDay() option {
	return beforeLoad(`{
		const shift = new Date(2026, 11, 25, 12) - Date.now();
		window.Date = class extends Date {
			constructor(...given) { given.length ? super(...given) : super(Date.now()); }
			static now() { return super.now() + shift; }
		};
	}`)
}

func TestTheDailyResultIsSharedWithoutSpoilers(t *testing.T) {
	p := open(t, "#/board?puzzle=2x3", onChristmasDay())
	p.click("Play today")
	p.waitFragment("#/board?start=16374852")
	line := p.shortestLine(game.Classic(), solvedBoard)
	p.press(line[0])
	p.scramble()
	p.click("Play today")
	p.waitMoves(1)
	p.press(strings.Join(line[1:], ""))
	p.waitText("main", "Your streak is 1 day.")
	lines := strings.Split(p.copied(func() { p.click("Copy result") }), "\n")
	if len(lines) != 4 || lines[0] != "Magic Board · Classic 2×4 · daily 2026-12-25" ||
		lines[2] != strings.Repeat("🟩", len(line)) || !strings.HasSuffix(lines[3], "#/board?start=16374852") {
		t.Errorf("shared %q", lines)
	}
}

func TestALinkToTheDailyPuzzleCountsAsIt(t *testing.T) {
	p := open(t, "#/relabel?start=354254331352&goal=531331554536", onChristmasDay())
	p.waitText("main", "This is the puzzle of 2026-12-25.")
}
