package e2e

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"magicboard/solver/judge"
)

// contestHeldWork holds the page between slices of work while window.held is a
// list, so that a test can act mid-way on a machine of any speed.
const contestHeldWork = `{
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (...message) {
		window.held ? held.push(() => post.apply(this, message)) : post.apply(this, message);
	};
	window.release = next => { const due = held; held = next; due.forEach(send => send()) };
}`

// contestUntilProgress lets the work on a slice at a time, each after the page is due to report.
func (p *page) contestUntilProgress() {
	p.t.Helper()
	p.waitFor(query("progress") + "?.value > 0 || (performance.now() > (window.due ?? 0) && (due = performance.now() + 250, release([])), false)")
}

func TestContestHandlesALargeFile(t *testing.T) {
	in, out := contestFiles(t, judge.HDU1430, judge.Options{Seed: 1, Cases: 10_000})
	p := open(t, "#/contest")
	p.contestPaste(contestInput, quote(string(in)))
	p.waitText("#contest-answer-remarks", "10,000 cases answered")
	if _, got := p.contestDownload("Download"); !bytes.Equal(got, out) {
		t.Errorf("downloaded %d bytes that are not the %d of the answer", len(got), len(out))
	}
	if got := p.copied(func() { p.click("Copy") }); got != string(out) {
		t.Errorf("copied %d bytes that are not the %d of the answer", len(got), len(out))
	}

	p.contestPick(contestOutput, "mine.out", slices.Concat(out[:len(out)-1], []byte("AA\n")))
	p.waitText("#contest-summary", "9,999 of 10,000 right")
	p.waitText("#contest-case-10000", "not shortest")
	p.pasteInto("Go to case", "5432")
	p.waitText("#contest-case-5432", "Right")
	p.waitValue(`String(document.querySelectorAll(".contest-case").length)`, "10")
	p.waitFor(`document.querySelectorAll("*").length < 1500`)
	p.waitFor(`[...document.querySelectorAll("textarea")].every(box => box.value.length < 5000)`)

	p.refuseClipboard()
	p.click("Copy")
	p.waitText("#contest-answer-remarks", "Download it instead")
}

func TestContestLongWorkShowsProgressAndStops(t *testing.T) {
	t.Parallel()
	in, _ := contestFiles(t, judge.Rainy, judge.Options{Seed: 1, Cases: 100_000})
	p := open(t, "#/contest", beforeLoad(contestHeldWork))
	p.run("window.held = []")
	p.contestPick(contestInput, "big.in", in)
	p.contestUntilProgress()
	p.waitText(".contest-progress", "cases so far")
	p.checkAccessibility()
	at := p.middleOf(".contest-progress button")
	p.click("Cancel")
	p.waitText(".contest-progress", "Cancelled")
	// The second click of a double click lands on no button.
	p.waitFor(fmt.Sprintf("document.elementFromPoint(%v, %v).matches('.contest-progress, .contest-progress :is(div, p)')", at.X, at.Y))
	p.contestHolds(contestAnswer, "")
	p.waitText("#contest-input-remarks", "big.in")

	// The work that newer input overtakes must not deliver, even once it is let run.
	p.click("Start again")
	p.waitVisible("progress")
	p.contestPick(contestInput, "small.in", []byte("122\n111\n"))
	p.run("release(null)")
	p.contestIdle()
	p.contestHolds(contestAnswer, "2\n")
	p.waitGone(".contest-progress")

	p.run("window.held = []")
	p.contestPick(contestInput, "big.in", in)
	p.contestUntilProgress()
	p.click("Board")
	p.waitGone("#contest")
	p.run("release(null)")
	p.back()
	p.waitText("#contest-answer-remarks", "100,000 cases answered")
}

func TestContestRefusesOver16MiBAndLosesNothing(t *testing.T) {
	p := open(t, "#/contest")
	p.pasteInto("Input", contestSicily)
	p.upload(contestInput+"-file", "huge.in", make([]byte, 16<<20+1))
	p.waitText("[role=alert]", "huge.in (16.1 MiB) is over the limit of 16 MiB")
	p.contestPaste(contestInput, `"1\n".repeat(9 << 20)`)
	p.waitText("[role=alert]", "Pasted text (18 MiB) is over the limit of 16 MiB")
	p.contestHolds(contestInput, contestSicily)
	p.contestHolds(contestAnswer, contestSicilyAnswer)
}

func TestContestPutsALargePasteAtTheCaret(t *testing.T) {
	p := open(t, "#/contest")
	p.pasteInto("Input", "122\n111\n1\n2\n")
	p.run(query(contestInput) + ".setSelectionRange(8, 8)")
	p.contestPaste(contestInput, `"1\n1\n".repeat(10000)`)
	p.contestHolds(contestAnswer, "2\n"+strings.Repeat("0\n", 10000)+"1\n")
	p.contestPaste(contestInput, quote(contestSicily))
	p.contestHolds(contestInput, contestSicily)

	// A phone's keyboard inserts from its own clipboard with no paste event.
	p.pasteInto("Input", strings.Repeat("1\n1\n", 100_000))
	p.waitText("#contest-answer-remarks", "100,000 cases answered")
}

// BenchmarkContest100000 times a file from its being picked to its verdicts, and
// finds the longest that the page went without running a timer.
func BenchmarkContest100000(b *testing.B) {
	for _, format := range []judge.Format{judge.HDU1430, judge.Rainy} {
		b.Run(string(format), func(b *testing.B) {
			in, out := contestFiles(b, format, judge.Options{Seed: 1, Cases: 100_000})
			var answering, checking time.Duration
			stall := 0.0
			for b.Loop() {
				p := open(b, "#/contest")
				p.run(`{
					let last = performance.now();
					window.stall = 0;
					setInterval(() => { stall = Math.max(stall, performance.now() - last); last = performance.now() });
				}`)
				answering += contestTime(p, contestInput, in)
				checking += contestTime(p, contestOutput, out)
				stall = max(stall, eval[float64](p, "stall"))
				p.close()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(answering.Milliseconds())/float64(b.N), "answer-ms")
			b.ReportMetric(float64(checking.Milliseconds())/float64(b.N), "check-ms")
			b.ReportMetric(stall, "longest-stall-ms")
		})
	}
}

func contestTime(p *page, box string, content []byte) time.Duration {
	began := time.Now()
	p.contestPick(box, "big.txt", content)
	p.contestIdle()
	return time.Since(began)
}
