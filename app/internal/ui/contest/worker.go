package contest

import (
	"time"

	"magicboard/app/internal/browser"
	"magicboard/app/internal/desk"
	"magicboard/app/internal/text"
	"magicboard/app/internal/ui/dom"
	"magicboard/app/internal/ui/parts"
)

const (
	longestSlice   = 12 * time.Millisecond // of work, before the browser has a turn
	reportInterval = 200 * time.Millisecond
)

// A worker does one job at a time, in slices, and never delivers a job that it
// was told to stop.
type worker struct {
	watched    func() bool // whether progress is worth drawing
	provedSlow func()      // called when a job first shows progress

	job         *job
	stopWaiting func()
	showing     bool // the progress bar, which stays from one job to the next
}

type job struct {
	doing    *text.Sentence
	progress desk.Progress
	slow     bool
}

func (w *worker) busy() bool { return w.job != nil || w.stopWaiting != nil }

func (w *worker) stop() {
	if w.stopWaiting != nil {
		w.stopWaiting()
	}
	w.job, w.stopWaiting = nil, nil
}

// after stops the job in hand, and calls next unless it is itself stopped first.
func (w *worker) after(delay time.Duration, next func()) {
	w.stop()
	w.showing = false
	w.stopWaiting = browser.After(delay, func() {
		w.stopWaiting = nil
		next()
	})
}

// start runs work on a goroutine of its own, where it must not touch the page.
// The function that it returns may.
func (w *worker) start(doing *text.Sentence, work func(desk.Pace) (deliver func())) {
	w.stop()
	j := &job{doing: doing}
	w.job = j
	go func() {
		deliver := work(w.pace(j))
		dom.Update(func() {
			if w.job != j {
				return
			}
			w.job = nil
			deliver()
			if w.showing && w.job == nil {
				w.showing = false
				dom.AfterDraw(func() { browser.KeepFocus(answerID) })
			}
		})
	}()
}

func (w *worker) pace(j *job) desk.Pace {
	rested, reported := time.Now(), time.Now()
	return func(progress desk.Progress) bool {
		if time.Since(rested) < longestSlice {
			return true
		}
		if time.Since(reported) > reportInterval && (w.watched() || !j.slow) {
			reported = time.Now()
			dom.Update(func() { w.report(j, progress) })
		}
		browser.Breathe()
		rested = time.Now()
		return w.job == j
	}
}

func (w *worker) report(j *job, progress desk.Progress) {
	if w.job != j {
		return
	}
	if j.progress, w.showing = progress, true; !j.slow {
		j.slow = true
		w.provedSlow()
	}
}

// progressBar floats, so that it is in sight wherever the work was asked for.
// Its button keeps its place when it changes from Cancel to Start again.
func (p *Page) progressBar() dom.Node {
	var words string
	var bar, button dom.Node
	switch j := p.work.job; {
	case j != nil && p.work.showing:
		words = j.doing.Of(j.progress.Cases)
		meter := dom.El("progress").Int("max", 100).Attr("aria-labelledby", "contest-doing")
		if j.doing != &text.ContestGenerating {
			meter.Int("value", j.progress.Percent)
		}
		bar, button = meter, parts.Button("", text.Cancel.String(), p.cancel)
	case !p.work.busy() && p.behind():
		words = text.ContestStopped.String()
		button = parts.Button("", text.ContestStartAgain.String(), func() {
			p.work.showing = true
			p.catchUp()
		})
	default:
		return nil
	}
	return dom.El("div.contest-progress", dom.El("div", dom.El("p").ID("contest-doing").Text(words), bar), button)
}

func (p *Page) cancel() {
	p.work.stop()
	p.work.showing = false
	p.dropStale()
	p.announce(text.ContestStopped.String())
	dom.AfterDraw(func() { browser.KeepFocus(generateID) })
}
