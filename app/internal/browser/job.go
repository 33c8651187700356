package browser

import (
	"context"
	"iter"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Job does long work without freezing the page. Goroutines are no threads in
// a browser, so the work is cut into slices, and each is dispatched in its turn.
// It may therefore use what event handlers use, with no lock.
//
// Only the latest work of a Job gives a result. The zero Job is idle.
type Job[Result any] struct {
	cancel context.CancelFunc // nil when idle
}

// Start cancels any earlier work and begins this. The work must call pause often,
// and may give up once its context has ended. Short work is done, and done is
// called, before Start returns.
func (j *Job[Result]) Start(ctx app.Context, work func(ctx context.Context, pause func()) Result, done func(Result)) {
	j.Cancel()
	wanted, cancel := context.WithCancel(ctx)
	j.cancel = cancel

	var result Result
	var pacer Pacer
	resume, _ := iter.Pull(func(yield func(struct{}) bool) {
		result = work(wanted, func() {
			if pacer.due() {
				yield(struct{}{})
			}
		})
	})

	var slice func()
	slice = func() {
		pacer.restart()
		_, unfinished := resume()
		switch {
		case unfinished:
			ctx.Async(func() {
				breathe()
				dispatch(ctx, slice)
			})
		case wanted.Err() == nil:
			j.Cancel()
			done(result)
		}
	}
	slice()
}

// Cancel ends the work's context and drops its result.
func (j *Job[Result]) Cancel() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// Running reports whether a result is still to come.
func (j *Job[Result]) Running() bool { return j.cancel != nil }

// longestSlice is how long work may keep the browser from its events.
const longestSlice = 25 * time.Millisecond

// A Pacer is the pause of long work in a Web Worker, which has no components.
type Pacer struct{ began time.Time }

// Pause lets waiting messages in if the present slice is used up, and reports whether it was.
func (p *Pacer) Pause() bool {
	if !p.due() {
		return false
	}
	breathe()
	p.restart()
	return true
}

func (p *Pacer) due() bool { return time.Since(p.began) > longestSlice }

func (p *Pacer) restart() { p.began = time.Now() }

// breathe blocks the goroutine until the browser has handled waiting messages.
// Unlike a timer, it is not slowed in a hidden tab.
func breathe() {
	if app.IsServer {
		return
	}
	resumed := make(chan struct{})
	channel := global("MessageChannel").New()
	resume := function(func(app.Value) { close(resumed) })
	defer resume.Release()
	channel.Get("port1").Set("onmessage", resume)
	channel.Get("port2").Call("postMessage", 0)
	<-resumed
	channel.Get("port1").Call("close")
}
