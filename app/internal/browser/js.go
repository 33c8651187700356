// Package browser is the only Go that touches JavaScript. It uses go-app's
// values, so it compiles on the host too.
package browser

import (
	"errors"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

var deliver = func(callback func()) { callback() }

// DeliverWith makes this package hand its callbacks to run, which moves them to
// the interface's goroutine and then redraws.
func DeliverWith(run func(callback func())) { deliver = run }

func global(name string) app.Value { return app.Window().Get(name) }

// Each value that crosses from JavaScript costs a finalizer, so those of every move are kept.
var (
	document = kept("document")
	body     = sync.OnceValue(func() app.Value { return document().Get("body") })
	history  = kept("history")
	date     = kept("Date")
)

func kept(name string) func() app.Value {
	return sync.OnceValue(func() app.Value { return global(name) })
}

// errRefused means that the browser threw an exception.
var errRefused = errors.New("the browser refused")

// try turns an exception, which reaches Go as a panic, into an error.
func try(call func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errRefused
		}
	}()
	call()
	return nil
}

// function wraps a Go function of one argument for JavaScript to call.
func function(call func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		if len(args) == 0 {
			call(app.Undefined())
		} else {
			call(args[0])
		}
		return nil
	})
}

// settle delivers a promise's value, or its reason with ok false.
func settle(promise app.Value, done func(value app.Value, ok bool)) {
	var fulfilled, broken app.Func
	outcome := func(ok bool) app.Func {
		return function(func(value app.Value) {
			fulfilled.Release()
			broken.Release()
			deliver(func() { done(value, ok) })
		})
	}
	fulfilled, broken = outcome(true), outcome(false)
	promise.Call("then", fulfilled, broken)
}

// Listen delivers every event of one type that reaches the window.
func Listen(event string, handle func(Event)) {
	app.Window().Call("addEventListener", event, function(func(e app.Value) {
		deliver(func() { handle(Event{e}) })
	}))
}

// OnStorage delivers the key of each write by another tab, or "" if it cleared them all.
func OnStorage(changed func(key string)) {
	Listen("storage", func(e Event) { changed(stringOrEmpty(e.value.Get("key"))) })
}

// AfterPaint delivers callback once what has been drawn is on the screen, or
// shortly in a tab that is not painted.
func AfterPaint(callback func()) {
	stop := After(100*time.Millisecond, callback)
	var frame app.Func
	frame = function(func(app.Value) {
		frame.Release()
		stop()
		After(time.Millisecond, callback)
	})
	app.Window().Call("requestAnimationFrame", frame)
}

// After delivers callback once the delay has passed, unless it is stopped first.
func After(delay time.Duration, callback func()) (stop func()) {
	stopped := false
	timer := time.AfterFunc(delay, func() {
		deliver(func() {
			if !stopped {
				callback()
			}
		})
	})
	return func() {
		stopped = true
		timer.Stop()
	}
}
