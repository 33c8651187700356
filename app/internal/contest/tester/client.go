// Package tester is the page's client for its judge, solver/cmd/pagejudge, which
// tests a program, marks a class or packs a problem in a Web Worker.
package tester

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/solver/cmd/pagejudge/wire"
)

// A Client gives the judge one job at a time. A new job cancels the last, which
// then calls nothing more. The worker starts on first use, and keeps the
// compiler ready between jobs.
//
// Each job calls progress any number of times, and then done once, with a
// result or with a fault. All callbacks run through Context's Dispatch.
type Client struct {
	// Context is that of the component which asks, from its OnMount.
	Context app.Context

	// OnStock, if it is set, hears what there is to download: after Prepare, and
	// again whenever that changes.
	OnStock func(wire.Stock)

	start  startWorker // nil for the browser's
	worker worker
	lastID int
	job    *job // nil when idle
}

type worker interface {
	Send(message string, file browser.File)
	Stop()
}

type startWorker func(ctx app.Context, receive func(message string, zip []byte), died func()) (worker, error)

func startInBrowser(ctx app.Context, receive func(message string, zip []byte), died func()) (worker, error) {
	return browser.StartJudge(ctx, receive, died)
}

type job struct {
	id       int
	progress func(wire.Progress)
	done     func(wire.Reply)
}

// Prepare starts the worker, which downloads nothing large until there is a job,
// so that OnStock is called. Calling it again does no harm.
func (c *Client) Prepare() {
	if c.worker != nil {
		return
	}
	start := c.start
	if start == nil {
		start = startInBrowser
	}
	started, err := start(c.Context, c.receive, c.died)
	if err == nil {
		c.worker = started
	}
}

// Test builds a program and looks for its smallest failing input.
func (c *Client) Test(test wire.Test, progress func(wire.Progress), done func(*wire.Tested, *wire.Fault)) {
	c.begin(wire.Request{Test: &test}, browser.File{}, progress, func(reply wire.Reply) {
		done(reply.Tested, reply.Fault)
	})
}

// Mark marks the class in a course site's zip.
func (c *Client) Mark(mark wire.Mark, zip browser.File, progress func(wire.Progress), done func(*wire.Marks, *wire.Fault)) {
	c.begin(wire.Request{Mark: &mark}, zip, progress, func(reply wire.Reply) {
		if reply.Marks != nil {
			reply.Marks.Reports = reply.Zip
		}
		done(reply.Marks, reply.Fault)
	})
}

// Pack makes a problem's package. It does not download the compiler.
func (c *Client) Pack(pack wire.Pack, progress func(wire.Progress), done func(*wire.Package, *wire.Fault)) {
	c.begin(wire.Request{Pack: &pack}, browser.File{}, progress, func(reply wire.Reply) {
		if reply.Package != nil {
			reply.Package.Zip = reply.Zip
		}
		done(reply.Package, reply.Fault)
	})
}

// Busy reports whether a job has yet to call done.
func (c *Client) Busy() bool { return c.job != nil }

// Cancel ends the job, which calls nothing more.
func (c *Client) Cancel() {
	c.Finish()
	c.job = nil
}

// Finish ends a Mark early, and still lets it call done, with the rows so far.
// It is for a job that has reached wire.Marking; before that, use Cancel.
func (c *Client) Finish() {
	if c.Busy() {
		c.send(wire.Request{}, browser.File{})
	}
}

// Close cancels the job and ends the worker, which frees its memory.
func (c *Client) Close() {
	if c.worker != nil {
		c.worker.Stop()
	}
	c.worker = nil
	c.job = nil
}

func (c *Client) begin(request wire.Request, file browser.File, progress func(wire.Progress), done func(wire.Reply)) {
	c.lastID++
	request.ID = c.lastID
	c.job = &job{request.ID, progress, done}
	c.Prepare()
	if c.worker == nil {
		c.died()
		return
	}
	c.send(request, file)
}

func (c *Client) send(request wire.Request, file browser.File) {
	message, _ := json.Marshal(request) // which has nothing that JSON cannot hold
	c.worker.Send(string(message), file)
}

func (c *Client) receive(message string, zip []byte) {
	reply := wire.Reply{Zip: zip}
	err := json.Unmarshal([]byte(message), &reply)
	switch {
	case err != nil:
		c.worker.Stop()
		c.died()
	case reply.Stock != nil:
		if c.OnStock != nil {
			c.OnStock(*reply.Stock)
		}
	case c.job == nil || reply.ID != c.job.id: // of a job that was cancelled
	case reply.Progress != nil:
		c.job.progress(*reply.Progress)
	default:
		c.end(reply)
	}
}

func (c *Client) end(reply wire.Reply) {
	// The worker's script knows a fault's kind, and has no words.
	if reply.Fault != nil && reply.Fault.Message.ID == "" {
		reply.Fault = wire.NewFault(reply.Fault.Kind)
	}
	ended := c.job
	c.job = nil
	ended.done(reply)
}

func (c *Client) died() {
	c.worker = nil
	if c.Busy() {
		c.end(wire.Reply{Fault: wire.NewFault(wire.Died)})
	}
}
