package e2e

import (
	"fmt"
	"testing"
)

// places lists where the position, the coach and every lasting control are.
var places = visibleMatches("[data-state], #coach, .stage > :not(#coach, .arena) :is(button, a, select)") +
	`.map(e => { const b = e.getBoundingClientRect(); return [b.x, b.y, b.width, b.height].map(Math.round).join(" ") }).join("\n")`

// checkCalm fails if anything has left its place, if the coach's button is not where it first was, or if anything is cut off.
func (p *page) checkCalm(when, want string) {
	p.t.Helper()
	p.settle()
	if got := p.read(places); got != want {
		p.t.Errorf("%s, the controls are at\n%s\nand not at\n%s", when, got, want)
	}
	if beyond := p.read(overflowing); beyond != "" {
		p.t.Errorf("%s, this does not fit: %s", when, beyond)
	}
	const buttonStays = `[...document.querySelectorAll("#coach > .button")].every(button => {
		const {x, y, width, height} = button.getBoundingClientRect(), middle = Math.round(x + width / 2) + " " + Math.round(y + height / 2);
		return (window.coachButton ??= middle) === middle;
	})`
	if !eval[bool](p, buttonStays) {
		p.t.Errorf("%s, the coach's button has moved", when)
	}
}

func TestTheControlsKeepTheirPlaces(t *testing.T) {
	t.Parallel()
	type step struct{ when, keys, click, waitFor string }
	const solve, coachButton = ".stage > .tools > :last-child", "#coach .button"
	games := map[string][]step{
		"#/board?start=12438765&challenge=20": {
			{when: "after a move", keys: "b"},
			{when: "at a hint", keys: "hh", waitFor: ".hinted"},
			{when: "in the method", click: coachButton, waitFor: ".method-step"},
			{when: "in playback", click: solve, waitFor: coachButton},
			{when: "at the solver's finish", keys: "yyyyyyyyyyyyyyyyyyyyyy", waitFor: "[data-result]"},
			{when: "after Undo", keys: "z"},
		},
		fourAway + "&challenge=4": {
			{when: "at a win", keys: "baaabb", waitFor: "[data-result=own]"},
			{when: "in the review", click: coachButton, waitFor: ".hinted"},
			{when: "after Undo", keys: "z"},
			{when: "on a retry", keys: "b"},
		},
		"#/daily": {
			{when: "at a hint", keys: "h"},
			{when: "in playback", click: solve},
			{when: "at the solver's finish", keys: "yyyyyyyyyy", waitFor: "[data-result]"},
		},
		// The coach's longest remarks.
		"#/daily?date=2026-12-25&challenge=12": {},
		"#/board?start=72834516": {
			{when: "at a win", keys: "bcaccbcc", waitFor: "[data-result=own]"},
			{when: "in the review", click: coachButton, waitFor: ".hinted"},
		},
		twoSteps: {
			{when: "at a hint", keys: "hh", waitFor: ".hinted"},
			{when: "at a win", keys: "42hh3", waitFor: "[data-result]"},
			{when: "in the review", click: coachButton, waitFor: ".hinted"},
		},
	}
	for _, phone := range []struct {
		width, height int64
		language      string
	}{{320, 568, "en"}, {360, 640, "en"}, {360, 640, "zh-TW"}, {430, 932, "en"}} {
		t.Run(fmt.Sprint(phone), func(t *testing.T) {
			p := open(t, "", viewport(phone.width, phone.height), language(phone.language), reducedMotion())
			for link, steps := range games {
				p.visit(link)
				p.run("delete window.coachButton")
				p.settle()
				start := p.read(places)
				p.checkCalm(link, start)
				p.waitFor(query(".actions") + ".getBoundingClientRect().bottom > innerHeight - 16")
				p.waitFor(query("#moves") + ".getBoundingClientRect().top > innerHeight * 0.6")
				for _, s := range steps {
					p.press(s.keys)
					if s.click != "" {
						p.clickOn(s.click)
					}
					if s.waitFor != "" {
						p.waitVisible(s.waitFor)
					}
					p.checkCalm(link+" "+s.when, start)
				}
			}
		})
	}
}
