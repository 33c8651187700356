package view

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/play/attempt"
	"magicboard/app/internal/store"
	"magicboard/app/internal/ui"
)

func TestASecondTapDeletesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &Page{Frame: ui.NewFrame(""), Store: store.Open(store.Memory())}
		p.Store.Save(attempt.Saved{Facts: attempt.Facts{ID: "a", Time: time.Now()}, Puzzle: "#/board?start=58764123", Moves: "A", Step: 1})
		engine := app.NewClientTester(app.Div().Body(p, &p.Frame.Announcer))
		defer engine.Close()
		p.state.InZone = time.Time.UTC

		p.ask("a")
		p.delete()
		if _, kept := p.Store.Attempt("a"); !kept {
			t.Fatal("a second tap deleted the attempt")
		}
		time.Sleep(2 * doubleTapTime)
		engine.Consume()
		p.delete()
		if _, kept := p.Store.Attempt("a"); kept {
			t.Error("the attempt is still there")
		}
	})
}
