// Package browser wraps what the page needs of the browser and go-app does not
// offer. It uses go-app's values, so it compiles on the host too.
//
// A function that calls back later takes a component's context. The callback
// runs through that context's Dispatch, so the component is redrawn after it,
// and it is dropped if the component has been dismounted. Pass the context from
// OnMount: that of an event belongs to one element, which may soon be gone.
package browser

import (
	"context"
	"errors"
	"sync"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func global(name string) app.Value { return app.Window().Get(name) }

// Each value that crosses from JavaScript costs a finalizer, so those of every move are kept.
var (
	document = kept("document")
	body     = sync.OnceValue(func() app.Value { return document().Get("body") })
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

func dispatch(ctx app.Context, callback func()) {
	ctx.Dispatch(func(app.Context) { callback() })
}

// settle calls done with a promise's value, or with its reason and ok false.
func settle(ctx app.Context, promise app.Value, done func(value app.Value, ok bool)) {
	var fulfilled, broken app.Func
	outcome := func(ok bool) app.Func {
		return function(func(value app.Value) {
			fulfilled.Release()
			broken.Release()
			dispatch(ctx, func() { done(value, ok) })
		})
	}
	fulfilled, broken = outcome(true), outcome(false)
	promise.Call("then", fulfilled, broken)
}

// Listen handles every event of one type that reaches the window, until the component is dismounted.
func Listen(ctx app.Context, event string, handle func(Event)) {
	listenTo(ctx, app.Window(), event, handle)
}

func listenTo(ctx app.Context, target app.Value, event string, handle func(Event)) {
	if app.IsServer {
		return
	}
	listener := function(func(e app.Value) {
		dispatch(ctx, func() { handle(Event{e}) })
	})
	target.Call("addEventListener", event, listener)
	context.AfterFunc(ctx, func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	})
}

// OnStorage calls changed with the key of each write by another tab, or "" if it cleared them all.
func OnStorage(ctx app.Context, changed func(key string)) {
	Listen(ctx, "storage", func(e Event) { changed(e.Key()) })
}
