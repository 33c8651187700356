package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"magicboard/app/internal/game/boardgame"
)

// onChristmasDay moves the page's clock to noon in UTC on a date whose puzzles
// are known. A test moves it on by adding to window.shift.
func onChristmasDay() option {
	return beforeLoad(`{
		window.shift = Date.UTC(2026, 11, 25, 12) - Date.now();
		window.Date = class extends Date {
			constructor(...given) { given.length ? super(...given) : super(Date.now()); }
			static now() { return super.now() + shift; }
		};
	}`)
}

func (p *page) flyTo(zone string) {
	p.t.Helper()
	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
}

func TestTheDailyPuzzleFollowsTheBrowsersDate(t *testing.T) {
	p := open(t, "#/board?puzzle=2x3", onChristmasDay())
	p.flyTo("UTC")
	p.click("Daily")
	p.waitState("16374852")
	p.waitText("#countdown", " h ")
	line := p.shortestLine(boardgame.Classic(), solvedBoard)
	p.press(strings.Join(line, ""))
	p.waitAttribute("[data-streak]", "data-streak", "1")
	p.checkAccessibility()
	lines := strings.Split(p.copied(func() { p.click("Share") }), "\n")
	if len(lines) != 4 || lines[0] != "Magic Board · Classic 2×4 · Daily #1" || lines[1] != "7 moves, par 7 · 7 tried in all" ||
		lines[2] != strings.Repeat("🟩", 7) || !strings.HasSuffix(lines[3], "#/daily?date=2026-12-25&start=16374852&challenge=7") {
		t.Errorf("shared %q", lines)
	}

	p.flyTo("Pacific/Auckland")
	p.waitState("73428651")
	p.run("shift += 24 * 3600e3")
	p.waitText(".daily-bar", "Daily #3")
	p.waitAttribute("[data-streak]", "data-streak", "0")
	p.click("2026-12-26")
	p.waitText("#coach", "Played late")
	p.click("2026-12-25: solved")
	p.waitResult("own")
}

func TestOnlyThePlayersMovesKeepAStreak(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board", onChristmasDay())
	p.flyTo("UTC")
	p.click("Daily")
	p.waitState("16374852")
	p.click("Hint")
	p.press(strings.Join(p.shortestLine(boardgame.Classic(), solvedBoard), ""))
	p.waitAttribute("[data-streak]", "data-streak", "1")

	p.run("shift += 24 * 3600e3")
	p.waitState("73428651")
	p.press("a")
	p.run("shift += 24 * 3600e3")
	p.waitFragment("#/daily?date=2026-12-26")
	p.click("Hint")
	p.waitAttribute("[data-streak]", "data-streak", "1")

	p.click("Solve")
	p.waitText("#coach", "no day for the streak")
	p.waitAttribute("[data-streak]", "data-streak", "0")
}

func TestAFriendsLinkFromYesterdaySaysSoFirst(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board", onChristmasDay())
	p.flyTo("UTC")
	p.run("shift += 8 * 24 * 3600e3")
	p.run(`location.hash = "#/daily?date=2026-12-25&start=16374852&challenge=9)."`)
	p.waitText("#coach", "Played late")
	p.waitText("#coach", "A friend solved this in 9")
	p.waitText("#calendar", "2026-12")
	p.click("Today")
	p.waitText(".daily-bar", "Daily #9")

	p.run(`location.hash = "#/daily?date=2026-12-25&start=87651234"`)
	p.waitText("[role=alert]", "not the daily puzzle of 2026-12-25")
	p.waitState("16374852")
}
