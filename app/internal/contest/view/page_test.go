package view

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/contest"
	"magicboard/app/internal/link"
	"magicboard/app/internal/ui"
	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

type oneEntry struct{ entry browser.Entry }

func (h *oneEntry) Current() browser.Entry  { return h.entry }
func (h *oneEntry) Push(e browser.Entry)    { h.entry = e }
func (h *oneEntry) Replace(e browser.Entry) { h.entry = e }

// openPage mounts the page at a fragment. Each call of html does the work that is due, and returns the drawing.
func openPage(t *testing.T, fragment string) (p *Page, html func() string) {
	p = &Page{Frame: ui.NewFrame(fragment)}
	p.Frame.Add(p, link.Contest)
	engine := app.NewClientTester(app.Div().Body(p, &p.Frame.Announcer))
	t.Cleanup(engine.Close)
	p.Frame.Start(p.ctx, &oneEntry{browser.Entry{Fragment: fragment}})
	p.Frame.Route()
	return p, func() string {
		engine.Consume()
		return app.HTMLString(p.Render())
	}
}

func TestTheAddressFollowsTheJudgeInEitherView(t *testing.T) {
	for opened, want := range map[string]string{
		"#/contest":                         "#/contest?format=toy",
		"#/contest?view=class&format=rainy": "#/contest?format=toy&view=class",
		"#/contest?source=main&test=1":      "#/contest?format=toy",
	} {
		p, _ := openPage(t, opened)
		p.choose(func(c *contest.Choice) { c.Format = judge.Toy })
		if got := p.Frame.Entry().Fragment; got != want || p.state.Trial.Running {
			t.Errorf("%s became %s", opened, got)
		}
	}
}

func TestOnlyTheLatestInputIsAnswered(t *testing.T) {
	p, html := openPage(t, "#/contest")
	p.send(func(s *contest.State) { s.Paste(contest.Input, strings.Repeat("123456 654321\n", 200_000)) })
	p.send(func(s *contest.State) { s.Paste(contest.Input, "122 111") })
	if drawn := html(); !strings.Contains(drawn, "1 case answered") || p.state.Answer.Shown != "2\n" {
		t.Errorf("the answer is %.20q", p.state.Answer.Shown)
	}
}

func TestEveryPartOfAResultIsDrawn(t *testing.T) {
	says := func(words string) judge.Message { return judge.Message{ID: "test", Template: words} }
	p, html := openPage(t, "#/contest?format=sicily")
	p.state.FinishTest(&wire.Tested{
		Verdict: "hang",
		Summary: says("The summary"),
		Failure: &wire.Failure{
			Input: "the input", Output: "the output", Reason: says("The reason"),
			Notes: []wire.Note{{Message: says("The overrun"), Line: 1234}},
		},
		Growth: &wire.Growth{Reach: says("The reach"), Pattern: says("The pattern"), Section: "white-space"},
	}, nil)
	drawn := html()
	for _, part := range []string{
		"Too slow", "The summary", "the input", "the output", "The reason", "The overrun", "Line 1234",
		"The reach", "The pattern", "presentation error",
	} {
		if !strings.Contains(drawn, part) {
			t.Errorf("%q is missing", part)
		}
	}
}
