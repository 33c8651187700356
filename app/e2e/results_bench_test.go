package e2e

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// BenchmarkResults reports the longest task, for which the page is frozen, and
// the sum of all tasks, with 10,000 results of each version and with none.
func BenchmarkResults(b *testing.B) {
	const count = 10_000
	counted := func(p *page) {
		// On a busy machine this outlasts the harness's patience.
		for range 4 {
			_ = retry(func() error {
				if eval[bool](p, "!"+query("#results-solved")) {
					return errors.New("not yet")
				}
				return nil
			})
		}
		p.waitText("#results-solved", "10,000")
	}
	fresh := func(p *page) { p.visit("#/contest"); p.reload() } // which has decoded nothing
	moves := func(b *testing.B, p *page) {
		p.visit(parFourPuzzle)
		p.press("cccc")
		p.reportTasks(b, "40-moves", func() {
			for range 40 {
				p.press("c")
				p.settle()
			}
		})
	}
	daily := func(b *testing.B, p *page, streak string) {
		p.reportTasks(b, "daily", func() { p.visit("#/daily"); p.waitAttribute("[data-streak]", "data-streak", streak) })
	}
	use := func(b *testing.B, p *page) {
		fresh(p)
		moves(b, p)
		fresh(p)
		p.reportTasks(b, "link", func() { p.visit(parOnePuzzle); p.waitState("87651234") })
		daily(b, p, "417")
		fresh(p)
		p.reportTasks(b, "open", func() { p.visit("#/results"); counted(p) })
		p.reportTasks(b, "export", func() { p.downloaded(func() { p.click("Export") }) })
		p.visit(parOnePuzzle)
		p.reportTasks(b, "win", func() { p.press("a"); p.waitState("12348765") })
	}
	b.Run("none", func(b *testing.B) {
		for b.Loop() {
			p := open(b, "#/contest")
			fresh(p)
			moves(b, p)
			daily(b, p, "0")
		}
	})
	b.Run("version1", func(b *testing.B) {
		for b.Loop() {
			p := open(b, "#/contest")
			p.storeVersion1(count)
			p.reportTasks(b, "convert", p.reload)
			use(b, p)
		}
	})
	b.Run("imported", func(b *testing.B) {
		for b.Loop() {
			p, file := open(b, "#/results"), resultsFile(count)
			p.reportTasks(b, "import", func() { p.importResults(file); counted(p) })
			use(b, p)
		}
	})
}

// reportTasks traces the page's thread during work. It takes processor time,
// which other programs disturb less than they do the clock.
func (p *page) reportTasks(b *testing.B, name string, work func()) {
	type thread struct{ Pid, Tid int }
	type traceEvent struct {
		thread
		Name string
		Tdur float64 // microseconds
		Args struct{ Name string }
	}
	var traced []traceEvent
	done := make(chan struct{})
	listening := true
	p.check("listening to the trace", chromedp.Listen(p.ctx, func(event any) {
		if data, ok := event.(*tracing.EventDataCollected); ok && listening {
			for _, value := range data.Value {
				var e traceEvent
				if json.Unmarshal(value, &e) == nil {
					traced = append(traced, e)
				}
			}
		} else if _, ok := event.(*tracing.EventTracingComplete); ok && listening {
			listening = false
			close(done)
		}
	}))
	p.settle()
	call(p, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"toplevel"}}})
	work()
	p.settle()
	call(p, tracing.End, cdp.Empty{})
	<-done

	pages := map[thread]bool{}
	for _, e := range traced {
		pages[e.thread] = pages[e.thread] || e.Args.Name == "CrRendererMain"
	}
	var longest, sum float64
	for _, e := range traced {
		if pages[e.thread] && e.Name == "ThreadControllerImpl::RunTask" {
			longest, sum = max(longest, e.Tdur/1000), sum+e.Tdur/1000
		}
	}
	if sum == 0 {
		b.Fatal("the trace has no task")
	}
	b.ReportMetric(longest, name+"-longest-ms")
	b.ReportMetric(sum, name+"-sum-ms")
}
