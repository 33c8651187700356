package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

const (
	fortyEightMoves = "CCCBCCCCBBCCCCBAACCCCCCCCCCBCCCCBBCCCCBAACCCCCCC" // which never reach the goal
	movePace        = 200 * time.Millisecond                             // of a quick player
)

// BenchmarkMove reports all that a page does for a move, what it leaves to a timer
// included: its script, and its tasks with style, layout and paint. If BASELINE
// names the folder of another built site, the two take turns, move by move.
func BenchmarkMove(b *testing.B) {
	for _, input := range []string{"key", "click", "tap"} {
		b.Run(input, func(b *testing.B) {
			var device []option
			if input == "tap" {
				device = append(device, phone())
			}
			players := map[string]*player{"": newPlayer(open(b, fourAway, device...))}
			if dir := os.Getenv("BASELINE"); dir != "" {
				players["baseline-"] = newPlayer(open(b, fourAway, append(device, servedBy(newHost(b, dir)))...))
			}
			for b.Loop() {
				for _, p := range players {
					p.begin()
				}
				for _, move := range fortyEightMoves {
					for _, p := range players {
						p.move(input, move)
						time.Sleep(movePace / time.Duration(len(players)))
					}
				}
				for _, p := range players {
					p.end()
				}
			}
			b.ReportMetric(0, "ns/op")
			for name, p := range players {
				perMove := 1000 / float64(b.N*len(fortyEightMoves))
				b.ReportMetric(p.seconds["ScriptDuration"]*perMove, name+"script-ms")
				b.ReportMetric(p.seconds["RecalcStyleDuration"]*perMove, name+"style-ms")
				b.ReportMetric(p.seconds["LayoutDuration"]*perMove, name+"layout-ms")
				b.ReportMetric(p.seconds["TaskDuration"]*perMove, name+"tasks-ms")
			}
		})
	}
}

// A player sums Chromium's own counts of a page's processor time while it plays, which a busy machine does not add to.
type player struct {
	page    *page
	buttons map[rune]point
	seconds map[string]float64
}

func newPlayer(page *page) *player {
	p := &player{page, map[rune]point{}, map[string]float64{}}
	page.stopInspecting()
	call(page, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	for _, move := range "ABC" {
		p.buttons[move] = page.middleOf(`[aria-label="Move ` + string(move) + `"]`)
	}
	return p
}

func (p *player) begin() {
	p.page.press("r")
	p.page.settle()
	p.count(-1)
}

func (p *player) move(input string, move rune) {
	switch at := p.buttons[move]; input {
	case "key":
		p.page.press(strings.ToLower(string(move)))
	case "click":
		p.page.clickAt(at)
	case "tap":
		p.page.do(chromedp.TapXY(at.X, at.Y))
	}
}

func (p *player) end() {
	p.count(1)
	p.page.waitText("#moves-made", "48")
}

func (p *player) count(sign float64) {
	for _, metric := range call(p.page, performance.GetMetrics, cdp.Empty{}).Metrics {
		p.seconds[metric.Name] += sign * metric.Value
	}
}
