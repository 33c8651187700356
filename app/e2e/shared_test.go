package e2e

import (
	"net/url"
	"strings"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/boardgame"
	"magicboard/app/internal/game/relabelgame"
)

// positionAsSeen reads the position that is drawn, of either puzzle, as a link spells it.
const positionAsSeen = `[...document.querySelectorAll("#board .tile:not(.twin), .place .now")]
	.map(tile => ({digit: tile.textContent && Number(tile.textContent).toString(16), box: tile.getBoundingClientRect()}))
	.sort((a, b) => Math.abs(a.box.y - b.box.y) > a.box.height / 2 ? a.box.y - b.box.y : a.box.x - b.box.x)
	.map(({digit}) => digit).join("")`

// makeMove makes a move of either puzzle with its buttons.
func (p *page) makeMove(move string) {
	p.t.Helper()
	if len(move) == 1 {
		p.clickOn("#move-" + move)
	} else {
		p.clickStep(move)
	}
}

func TestWhatShareGivesPlaysBeforeTheApp(t *testing.T) {
	named := func(name string) game.Rules {
		rules, err := boardgame.Named(name)
		if err != nil {
			t.Fatal(err)
		}
		return rules
	}
	asSent := func(fragment string) string { return fragment }
	for _, shared := range []struct {
		from  string
		rules game.Rules
		chat  func(fragment string) string
	}{
		{fourAway, boardgame.Classic(), asSent},
		{"#/daily", boardgame.Classic(), func(f string) string {
			return strings.ReplaceAll(f, "&", "&amp;") + "?from=groupmessage&isappinstalled=0)."
		}},
		{"#/daily?puzzle=relabel", relabelgame.Rules{}, func(f string) string { return f + "，你来试试" }},
		{"#/board?puzzle=2x5&start=a987612345&goal=12345a9876", named("2x5"), func(f string) string { return "#" + url.QueryEscape(f[1:]) }},
		{"#/board?puzzle=2x2-1234-R2143-T3142&start=4321", named("2x2-1234-R2143-T3142"), asSent},
	} {
		t.Run(shared.from, func(t *testing.T) {
			sender := open(t, shared.from, phone())
			start := sender.state()
			goal := sender.read(`[...document.querySelectorAll(".target .tile, .place")].map(e =>
				Number((e.querySelector(".wanted.tile") ?? e.querySelector(".now") ?? e).textContent).toString(16)).join("")`)
			line := sender.shortestLine(shared.rules, goal)
			for _, move := range line {
				sender.makeMove(move)
			}
			message := sender.copied(func() { sender.click("Share") })

			friend, takeOver := openStill(t, shared.chat(message[strings.LastIndex(message, "#"):]), phone(), reducedMotion())
			friend.waitValue(positionAsSeen, start)
			friend.waitGone(".primary")
			friend.makeMove(line[0])
			moved, err := shared.rules.Apply(start, line[0])
			friend.check("moving", err)
			friend.waitValue(positionAsSeen, moved)
			friend.reload()
			friend.waitValue(positionAsSeen, moved)

			landmarks := []string{".scoreboard > *", ".room > *", ".room .tile", ".moves, .picker", ".tools", ".actions .tool"}
			still := friend.boxes(landmarks)
			takeOver()
			friend.checkNothingJumped(still)
			friend.waitState(moved)
			for _, move := range line[1:] {
				friend.makeMove(move)
			}
			friend.waitResult("own")
			friend.waitText("#coach", "You matched your friend")
		})
	}
}

func TestGesturesWorkBeforeTheApp(t *testing.T) {
	t.Parallel()
	const far = "#/board?start=43128765"
	p, takeOver := openStill(t, far, phone())
	p.swipe("#board", 0, -90)
	p.swipe("#board", 120, 10)
	p.tap("#board")
	p.swipe("#board", -120, 0)
	p.waitMoves(6)
	takeOver()
	p.waitFragment(far + "&moves=ABCBBB")
	p.reload()
	p.waitReady()
	p.waitMoves(6)
}

func TestAWinBeforeTheAppCounts(t *testing.T) {
	t.Parallel()
	p, takeOver := openStill(t, fourAway)
	p.press("abbbc")
	p.waitValue(boardAsSeen, solvedBoard)
	takeOver()
	p.waitText("#coach", "Perfect!")
}

func TestADigitPickedBeforeTheAppStaysPicked(t *testing.T) {
	t.Parallel()
	p, takeOver := openStill(t, twoSteps)
	p.checkAccessibility()
	p.clickOn("#place-5")
	p.click("Just this one")
	takeOver()
	p.press("3")
	p.waitState("11123")
}
