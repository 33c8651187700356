package e2e

import (
	"testing"
	"time"
)

// BenchmarkResults reports the longest task, for which the page is frozen, with
// 10,000 results of each version. The browser reports none under 50 ms.
func BenchmarkResults(b *testing.B) {
	const count, shown = 10_000, "10,000"
	watchTasks := beforeLoad(`globalThis.longest = 0;
		new PerformanceObserver(list => { for (const task of list.getEntries()) longest = Math.max(longest, task.duration) })
			.observe({type: "longtask"})`)
	longest, total := map[string][]float64{}, map[string][]float64{}
	measure := func(p *page, name string, work func()) {
		p.settle()
		p.run("longest = 0")
		began := time.Now()
		work()
		total[name] = append(total[name], time.Since(began).Seconds())
		p.settle()
		longest[name] = append(longest[name], eval[float64](p, "longest"))
	}
	// Each visit starts from a fresh page, which has decoded nothing.
	visit := func(p *page, version string) {
		p.visit("#/contest")
		p.reload()
		measure(p, "link-"+version, func() { p.visit(parOnePuzzle); p.waitState("87651234") })
		measure(p, "daily-"+version, func() { p.visit("#/daily"); p.waitVisible("[data-state]") })
		p.visit("#/contest")
		p.reload()
		measure(p, "open-"+version, func() { p.visit("#/results"); p.waitText("#results-solved", shown) })
		measure(p, "export-"+version, func() { p.downloaded(func() { p.click("Export") }) })
		p.visit(parOnePuzzle)
		measure(p, "win-"+version, func() { p.press("a"); p.waitState("12348765") })
	}
	for b.Loop() {
		p := open(b, "#/contest", watchTasks)
		p.storeVersion1(count)
		visit(p, "v1")

		p = open(b, "#/results", watchTasks)
		file := resultsFile(count)
		measure(p, "import", func() { p.importResults(file); p.waitText("#results-solved", shown) })
		visit(p, "v2")
	}
	for name := range longest {
		b.ReportMetric(median(longest[name]), name+"-longest-ms")
		b.ReportMetric(median(total[name]), name+"-s")
	}
}
