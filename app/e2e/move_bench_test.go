package e2e

import (
	"os"
	"slices"
	"testing"
)

// BenchmarkMove times a click on a move's button, one to a frame. If BASELINE
// names the folder of another built site, the two take turns. Each figure is a median.
func BenchmarkMove(b *testing.B) {
	pages := map[string]*page{"": open(b, fourAway)}
	if dir := os.Getenv("BASELINE"); dir != "" {
		pages["baseline-"] = open(b, fourAway, servedBy(newHost(b, dir)))
	}
	times := map[string][]float64{}
	for b.Loop() {
		for name, p := range pages {
			for _, ms := range eval[[][2]float64](p, twoPagesOfMoves) {
				times[name+"script-ms"] = append(times[name+"script-ms"], ms[0])
				times[name+"with-layout-ms"] = append(times[name+"with-layout-ms"], ms[1])
			}
		}
	}
	for unit, all := range times {
		slices.Sort(all)
		b.ReportMetric(all[len(all)/2], unit)
	}
	b.ReportMetric(0, "ns/op")
}

// twoPagesOfMoves plays from the start, without ever reaching the goal.
const twoPagesOfMoves = `(async () => {
	dispatchEvent(new KeyboardEvent("keydown", {key: "r"}));
	const times = [];
	for (const move of "CCCBCCCCBBCCCCBAACCCCCCC".repeat(4)) {
		await new Promise(requestAnimationFrame);
		await new Promise(resolve => setTimeout(resolve));
		const button = document.querySelector('[aria-label="Move ' + move + '"]'), start = performance.now();
		button.click();
		const script = performance.now() - start;
		document.body.offsetHeight;
		times.push([script, performance.now() - start]);
	}
	if (document.querySelector("#moves-made").textContent !== "96") throw new Error("a move was not made");
	return times;
})()`
