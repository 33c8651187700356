package ui

import (
	"slices"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/link"
)

// A listHistory has the present entry last.
type listHistory []browser.Entry

func (h *listHistory) Current() browser.Entry  { return (*h)[len(*h)-1] }
func (h *listHistory) Push(e browser.Entry)    { *h = append(*h, e) }
func (h *listHistory) Replace(e browser.Entry) { (*h)[len(*h)-1] = e }

// A loggedPage writes down what the frame tells it.
type loggedPage struct {
	app.Compo
	frame *Frame
	log   *[]string
	name  string
}

func (p *loggedPage) Open(a link.Address) { *p.log = append(*p.log, p.name+" opens "+a.String()) }
func (p *loggedPage) Leave()              { *p.log = append(*p.log, p.name+" is left") }

func (p *loggedPage) Render() app.UI {
	return p.frame.Show(p, func() app.UI { return app.H1().Text(p.name) })
}

type visit struct {
	*Frame
	engine      app.ClientDispatcher
	history     listHistory
	log         []string
	play, learn *loggedPage
}

func startVisit(t *testing.T, fragment string) *visit {
	v := &visit{Frame: NewFrame(fragment), history: listHistory{{Fragment: fragment}}}
	v.play = &loggedPage{frame: v.Frame, log: &v.log, name: "play"}
	v.learn = &loggedPage{frame: v.Frame, log: &v.log, name: "learn"}
	v.Add(v.play, link.Board, link.Daily)
	v.Add(v.learn, link.Learn)
	v.engine = app.NewClientTester(app.Div().Body(v.play, v.learn, &v.Announcer))
	t.Cleanup(v.engine.Close)
	v.Start(v.engine.Context(), &v.history)
	v.Route()
	v.engine.Consume()
	return v
}

func heads(p *loggedPage) bool {
	return app.TestMatch(p, app.TestUIDescriptor{Path: app.TestPath(0, 0), Expected: app.H1()}) == nil
}

func TestAVisitLeavesOnePageAndOpensTheNext(t *testing.T) {
	v := startVisit(t, "#/board")
	v.Visit("#/learn")
	v.Visit("#/learn")
	v.engine.Consume()
	if want := []string{"play opens #/board", "play is left", "learn opens #/learn"}; !slices.Equal(v.log, want) {
		t.Errorf("the pages heard %q", v.log)
	}
	if len(v.history) != 2 || heads(v.play) || !heads(v.learn) {
		t.Errorf("the history is %v; play is drawn: %t, and learn: %t", v.history, heads(v.play), heads(v.learn))
	}
}

func TestAPageCanMoveBetweenItsOwnRoutesOnly(t *testing.T) {
	v := startVisit(t, "#/board")
	for _, fragment := range []string{"#/daily?date=2026-01-01", "#/learn"} {
		v.Follow(browser.Entry{Fragment: fragment})
		if route, _ := v.Shown(); route != link.Daily {
			t.Errorf("after %s the route is %s", fragment, route)
		}
	}
}

func TestAnEmbeddedPageAddsNoHistoryAndStaysEmbedded(t *testing.T) {
	v := startVisit(t, "#/board?embed=1")
	v.Visit("#/board?start=58764123")
	if want := (listHistory{{Fragment: "#/board?start=58764123&embed=1"}}); !slices.Equal(v.history, want) {
		t.Errorf("the history is %v", v.history)
	}
	if got := v.FullPage(); got != "#/board?start=58764123" {
		t.Errorf("the full page is %s", got)
	}
}

func TestADamagedAddressStaysAndItsAlertGoesWithIt(t *testing.T) {
	v := startVisit(t, "#/nonsense")
	if v.AlertText() == "" || v.Entry().Fragment != "#/nonsense" {
		t.Errorf("the alert is %q at %v", v.AlertText(), v.Entry())
	}
	v.Visit("#/learn")
	if v.AlertText() != "" {
		t.Errorf("the alert is still %q", v.AlertText())
	}
}

func TestTheSameWordsAreAnnouncedInANewElement(t *testing.T) {
	v := startVisit(t, "#/board")
	for _, want := range []app.UI{app.P(), app.Div(), app.P()} {
		v.Announce("Move A")
		v.engine.Consume()
		if err := app.TestMatch(&v.Announcer, app.TestUIDescriptor{Path: app.TestPath(0, 0), Expected: want}); err != nil {
			t.Fatal(err)
		}
	}
}
