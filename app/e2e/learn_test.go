package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"magicboard/solver/board"
	"magicboard/solver/relabel"
)

// A lessonScreen is what a player can see of a lesson.
type lessonScreen struct {
	Title, Phase, Position, Goal string
	Due                          string // the move that is pointed at
	CountsMoves                  bool   // the coach says how far the goal is, so only a shortest line will do
	Overflow                     int
}

const readLessonScreen = `(() => {
	const all = selector => [...document.querySelectorAll(selector)], words = selector => all(selector).map(e => e.innerText).join("");
	return {
		Title: words("main h1"),
		Phase: all(".lesson")[0]?.dataset.phase ?? "",
		Position: all("[data-state]")[0]?.dataset.state ?? "",
		Goal: words(".target .tile") || all(".place").map(e => e.querySelector(".wanted").innerText || e.querySelector(".now").innerText).join(""),
		Due: words(".move.hinted b"),
		CountsMoves: /away|目[标標]/.test(words(".lesson-remark")),
		Overflow: Math.max(document.documentElement.scrollHeight - innerHeight, ...all(".lesson-task, .lesson-remark > p").map(e => e.scrollHeight - e.clientHeight - 2)),
	};
})()`

func (p *page) lessonScreen() lessonScreen {
	p.t.Helper()
	p.settle()
	return eval[lessonScreen](p, readLessonScreen)
}

// playLessonStep makes the move that is pointed at, or else one step of what has been taught.
func (p *page) playLessonStep(s lessonScreen) {
	p.t.Helper()
	if eval[bool](p, query("#digits")+" !== null") {
		steps, err := relabel.Solve(s.Position, s.Goal)
		p.check("reading the digits", err)
		place, scope := steps[0].Place, "last"
		if place == 0 {
			place, scope = strings.Index(s.Position, fmt.Sprint(steps[0].From))+1, "first"
		}
		p.clickOn(fmt.Sprintf("#place-%d", place))
		p.clickOn(".picker .switch button:" + scope + "-child")
		p.press(fmt.Sprint(steps[0].To))
		return
	}
	from, err := board.Classic().Parse(s.Position)
	p.check("reading the board", err)
	goal, err := board.Classic().Parse(s.Goal)
	p.check("reading the goal", err)
	word := s.Due
	if word == "" && s.CountsMoves {
		word, _ = board.Classic().Solve(context.Background(), from, goal)
	} else if word == "" {
		steps, _ := board.Method(from, goal)
		word = steps[0].Word
	}
	p.press(strings.ToLower(word))
}

func TestEveryLessonCanBeTakenOfflineOnAPhone(t *testing.T) {
	t.Parallel()
	p := open(t, "#/board", phone(), viewport(320, 568), reducedMotion(), servedBy(newHost(t, packedSite(t))))
	p.goOffline()
	p.visit("#/learn")
	p.click("Start")
	p.waitVisible(".lesson")
	finished := 0
	for s := p.lessonScreen(); s.Phase != ""; s = p.lessonScreen() {
		if s.Overflow > 0 {
			t.Errorf("%s is %d px too tall at %q", s.Title, s.Overflow, p.text(".lesson-remark"))
		}
		switch s.Phase {
		case "playing":
			p.playLessonStep(s)
			p.waitFor(query("[data-state]") + ".dataset.state !== " + quote(s.Position))
		case "finished":
			finished++
			fallthrough
		case "passed":
			p.press(kb.Enter)
			p.waitGone("[data-phase=" + s.Phase + "]")
		default:
			t.Fatalf("%s: %s", s.Title, p.text(".lesson"))
		}
	}
	p.reload()
	p.waitVisible(".lessons")
	if done, listed := p.read(`String(document.querySelectorAll("[data-done]").length)`), p.read(`String(document.querySelectorAll("ol.lessons li").length)`); done != listed || done != fmt.Sprint(finished) {
		t.Errorf("finished %d lessons, and %s of %s are marked done", finished, done, listed)
	}
}

func TestAWrongMoveInALessonIsTakenBack(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?lesson=moves", phone())
	p.waitState("87651234")
	p.swipe("#board", -80, 0) // BBB, which stops at its first wrong move
	p.waitText(".lesson-remark", "A was next, not B. The goal was 1 away, and now it is 4.")
	p.click("Take it back")
	p.waitState("87651234")
	p.swipe("#board", 0, 60)
	p.click("Next exercise")
	p.waitText(".lesson-head", "Exercise 2 of")

	p.click("Summary")
	p.waitText(".method", "CBC BBB CBC BBB C")
	if overflow := p.lessonScreen().Overflow; overflow > 0 {
		t.Errorf("the summary is %d px too tall", overflow)
	}
	p.click("Back to the lesson")
	p.waitText(".lesson-head", "Exercise 2 of")
	p.reload()
	p.waitText(".lesson-head", "Exercise 2 of")
}

func TestALessonThatWasQuitGoesOn(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?lesson=flip", phone())
	p.press("cbcbbbcbcbbbc" + kb.Enter + "cbcb")
	p.waitAttribute(".lesson-word", "aria-label", "Moves of this step: CBC B. Played: 4.")
	left := p.state()

	later := p.openTab("#/learn")
	later.click("Continue: The flip")
	later.waitText(".lesson-head", "Exercise 2 of 2")
	later.waitState(left)
	later.press("bbcbcbbbc")
	later.waitVisible("[data-phase=finished]")
}

// readControlPlaces gives the rectangle of each control that is outside the board and the coach.
const readControlPlaces = `JSON.stringify([...document.querySelectorAll("#stage :is(a, button):not(.arena *, .coach *), #stage > .arena")]
	.map(e => e.getBoundingClientRect()).map(r => [r.x, r.y, r.width, r.height].map(Math.round)))`

// holdPlaces returns a check that the stage's controls are where they are now, and that all of it fits the screen.
func (p *page) holdPlaces() func(when string) {
	p.settle()
	first := p.read(readControlPlaces)
	return func(when string) {
		p.t.Helper()
		p.settle()
		if now := p.read(readControlPlaces); now != first {
			p.t.Errorf("%s, the controls moved from\n%s to\n%s", when, first, now)
		}
		if over := eval[int](p, "document.documentElement.scrollHeight - innerHeight"); over > 0 {
			p.t.Errorf("%s, the page is %d px too tall", when, over)
		}
	}
}

func TestALessonsControlsKeepTheirPlaces(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?lesson=flip", phone(), viewport(320, 568), reducedMotion())
	check := p.holdPlaces()
	p.press("cbcbbbcbcbbbc")
	p.waitVisible("[data-phase=passed]")
	check("after an exercise")

	next := p.middleOf(".actions .main")
	p.clickAt(next)
	p.clickAt(next)
	p.waitText(".lesson-remark", "Your turn")
	check("after two taps on Next exercise")

	p.press("a")
	p.waitVisible("[data-phase=wrong]")
	check("after a wrong move")
	p.clickAt(next)
	p.clickAt(next)
	p.press("cbcbbbcbcbbbc")
	p.waitVisible("[data-phase=again]")
	check("after a puzzle that took help")
}

func TestAnUnknownLessonLeadsToTheListInAnyLanguage(t *testing.T) {
	t.Parallel()
	p := open(t, "#/learn?lesson=nonsense")
	p.waitText("#alert", "nonsense")
	p.waitText(".learn", "Short lessons that you play")
	p.choose("header select", "zh-Hant")
	p.waitText(".learn", "邊玩邊學")
}

func TestAxeFindsNothingInLessons(t *testing.T) {
	t.Parallel()
	for scheme, options := range schemes {
		t.Run(scheme, func(t *testing.T) {
			p := open(t, "#/learn", append(options, phone(), reducedMotion())...)
			for _, step := range []struct{ link, keys, shown string }{
				{"#/learn", "", ".lessons"},
				{"#/learn?lesson=summary", "", ".method"},
				{"#/learn?lesson=spare", "", "#digits"},
				{"#/learn?lesson=pair", "bcbb", "[data-phase=wrong]"},
				{"#/learn?lesson=moves", "a", "[data-phase=passed]"},
			} {
				p.visit(step.link)
				p.waitVisible("main h1")
				p.press(step.keys)
				p.waitVisible(step.shown)
				p.checkAccessibility()
			}
		})
	}
}
