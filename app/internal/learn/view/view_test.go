package view

import (
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/learn/coach"
	"magicboard/app/internal/learn/lesson"
	"magicboard/app/internal/learn/progress"
	"magicboard/app/internal/link"
	"magicboard/app/internal/store"
	"magicboard/app/internal/ui"
)

type history struct{ entry browser.Entry }

func (h *history) Current() browser.Entry  { return h.entry }
func (h *history) Push(e browser.Entry)    { h.entry = e }
func (h *history) Replace(e browser.Entry) { h.entry = e }

// A tab is both pages, mounted as the shell mounts them.
type tab struct {
	app.Compo
	frame    *ui.Frame
	learn    *Page
	practice *Practice
	tester   app.ClientDispatcher
}

func (t *tab) Render() app.UI { return app.Div().Body(t.learn, t.practice, &t.frame.Announcer) }

func openTab(t *testing.T, storage store.Backend, fragment string) *tab {
	frame, s := ui.NewFrame(fragment), store.Open(storage)
	opened := &tab{frame: frame, learn: &Page{Frame: frame, Store: s}, practice: &Practice{Frame: frame, Store: s}}
	frame.Add(opened.learn, link.Learn)
	frame.Add(opened.practice, link.Practice)
	opened.tester = app.NewClientTester(opened)
	t.Cleanup(opened.tester.Close)
	frame.Start(opened.tester.Context(), &history{browser.Entry{Fragment: fragment}})
	frame.Route()
	return opened
}

func (t *tab) html() string {
	t.learn.Update()
	t.practice.Update()
	t.tester.Consume()
	return app.HTMLString(t)
}

func (t *tab) solvePractice() {
	g := t.practice.state.Game
	for _, move := range coach.Solve(g.Puzzle, g.Position()) {
		t.practice.move(move)
	}
}

func TestTwoTabsAreOnePractice(t *testing.T) {
	storage := store.Memory()
	first, second := openTab(t, storage, "#/practice"), openTab(t, storage, "#/practice")
	if !first.practice.state.Game.Same(second.practice.state.Game) {
		t.Fatal("the tabs have different positions")
	}
	first.solvePractice()
	first.practice.next()

	// The second tab has not heard of that, as when the browser had frozen it.
	second.practice.hint()
	if s := second.practice.state; s.Judged() || s.Saved.Level() != 2 || !s.Game.Same(first.practice.state.Game) {
		t.Errorf("a hint for the old position led to %+v", s.Saved)
	}
	second.solvePractice()
	first.practice.storageChanged("")
	if page := first.html(); !strings.Contains(page, `data-level="3"`) || !strings.Contains(page, `data-result="own"`) {
		t.Errorf("the first tab shows %s", page)
	}
}

func TestPracticeBeginsAgainOnceEverythingIsDeleted(t *testing.T) {
	opened := openTab(t, store.Memory(), "#/practice?puzzle=relabel")
	opened.solvePractice()
	opened.practice.next()
	opened.practice.Store.DeleteAll(time.Now())
	opened.practice.storageChanged("")
	if level := opened.practice.state.Saved.Level(); level != 1 {
		t.Errorf("the level is %d", level)
	}
	opened.solvePractice()
	if !opened.practice.state.Solved() {
		t.Errorf("the position cannot be solved: %+v", opened.practice.state.Saved)
	}
}

func TestALessonThatWasOnlyLookedAtIsNotSavedAndKeepsItsPuzzle(t *testing.T) {
	opened := openTab(t, store.Memory(), "#/learn?lesson=whole")
	puzzle := opened.learn.player.state.Puzzle
	opened.frame.Visit("#/learn?lesson=summary")
	opened.frame.Visit("#/learn?lesson=whole")
	if _, saved := opened.learn.Store.LessonPlace("whole"); saved || !opened.learn.player.state.Puzzle.Same(puzzle) {
		t.Errorf("saved is %v, and %+v became %+v", saved, puzzle, opened.learn.player.state.Puzzle)
	}
}

func TestASecondTapOnTheMainActionDoesNothing(t *testing.T) {
	player := &openTab(t, store.Memory(), "#/learn?lesson=way-back").learn.player
	for range 3 {
		player.move("B")
	}
	player.advance()
	player.advance()
	if s := player.state; s.Exercise != 1 || s.Phase != lesson.Playing || s.Advising() {
		t.Errorf("exercise %d is %s, and advising is %v", s.Exercise, s.Phase, s.Advising())
	}
}

func TestAFinishedLessonBeginsAgain(t *testing.T) {
	storage := store.Memory()
	player := &openTab(t, storage, "#/learn?lesson=flip").learn.player
	for range 2 {
		player.advance()
		for _, move := range "CBCBBBCBCBBBC" {
			player.move(string(move))
		}
	}
	again := openTab(t, storage, "#/learn?lesson=flip").learn
	if s := again.player.state; !again.Store.LessonDone("flip") || s.Exercise != 0 || s.Moves != 0 {
		t.Errorf("it opens at exercise %d, after %d moves", s.Exercise, s.Moves)
	}
}

func TestTheListOffersTheLessonThatWasLastLeftHalfWay(t *testing.T) {
	s, now := store.Open(store.Memory()), time.Now()
	offered := func() string { return readListing(s, now).offered().Name }
	s.FinishLesson("moves")
	if got := offered(); got != "way-back" {
		t.Errorf("after the first lesson it offers %s", got)
	}
	s.SaveLessonPlace(progress.Lesson{Name: "spare", Time: now.Add(-time.Hour), Exercise: 1})
	s.SaveLessonPlace(progress.Lesson{Name: "knight", Time: now, Exercise: 1})
	if got := offered(); got != "knight" {
		t.Errorf("with two begun it offers %s", got)
	}
}
