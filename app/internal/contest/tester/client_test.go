package tester

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"magicboard/app/internal/browser"
	"magicboard/solver/cmd/pagejudge/wire"
)

// A fakeWorker keeps what it is sent, and lets a test reply.
type fakeWorker struct {
	requests []wire.Request
	receive  func(message string, zip []byte)
	die      func()
	stopped  bool
}

func (w *fakeWorker) Send(message string, _ browser.File) {
	var request wire.Request
	if err := json.Unmarshal([]byte(message), &request); err != nil {
		panic(err)
	}
	w.requests = append(w.requests, request)
}

func (w *fakeWorker) Stop() { w.stopped = true }

func (w *fakeWorker) reply(reply wire.Reply) {
	message, _ := json.Marshal(reply)
	w.receive(string(message), reply.Zip)
}

// A rig is a client with fake workers, and a log of its callbacks.
type rig struct {
	Client
	workers []*fakeWorker
	heard   []string
}

func newRig() *rig {
	r := &rig{}
	r.start = func(_ app.Context, receive func(string, []byte), died func()) (worker, error) {
		w := &fakeWorker{receive: receive, die: died}
		r.workers = append(r.workers, w)
		return w, nil
	}
	return r
}

func (r *rig) hear(format string, values ...any) {
	r.heard = append(r.heard, fmt.Sprintf(format, values...))
}

func (r *rig) test(name string) {
	progress := func(p wire.Progress) { r.hear("%s %s", name, p.Stage) }
	r.Test(wire.Test{Name: name}, progress, func(tested *wire.Tested, fault *wire.Fault) {
		if fault != nil {
			r.hear("%s %s", name, fault.Message.ID)
		} else {
			r.hear("%s %s", name, tested.Verdict)
		}
	})
}

func (r *rig) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(r.heard, want) || r.Busy() {
		t.Errorf("heard %q with Busy %t, want %q", r.heard, r.Busy(), want)
	}
}

func TestOnlyTheLatestJobIsHeard(t *testing.T) {
	r := newRig()
	r.test("first")
	w := r.workers[0]
	w.reply(wire.Reply{ID: 1, Progress: &wire.Progress{Stage: wire.Building}})
	r.test("second")
	w.reply(wire.Reply{ID: 1, Tested: &wire.Tested{Verdict: "wrong"}})
	w.reply(wire.Reply{ID: 2, Tested: &wire.Tested{Verdict: "right"}})
	w.reply(wire.Reply{ID: 2, Progress: &wire.Progress{Stage: wire.Testing}})
	r.expect(t, "first building", "second right")
	if len(r.workers) != 1 || w.requests[1].Test.Name != "second" {
		t.Errorf("%d workers, the first of which was asked %+v", len(r.workers), w.requests)
	}
}

func TestCancelTellsTheWorkerAndHearsNoMore(t *testing.T) {
	r := newRig()
	r.Cancel() // with no job and no worker
	r.test("first")
	r.Cancel()
	w := r.workers[0]
	w.reply(wire.Reply{ID: 1, Tested: &wire.Tested{Verdict: "right"}})
	r.expect(t)
	if len(w.requests) != 2 || w.requests[1] != (wire.Request{}) {
		t.Errorf("the worker was asked %+v", w.requests)
	}
}

func TestFinishStillGivesTheMarksSoFar(t *testing.T) {
	r := newRig()
	r.Mark(wire.Mark{}, browser.File{}, nil, func(marks *wire.Marks, _ *wire.Fault) { r.hear("%s %s", marks.CSV, marks.Reports) })
	r.Finish()
	r.workers[0].reply(wire.Reply{ID: 1, Marks: &wire.Marks{CSV: "rows"}, Zip: []byte("reports")})
	r.expect(t, "rows reports")
}

func TestAPackageComesWithItsZip(t *testing.T) {
	r := newRig()
	r.Pack(wire.Pack{}, nil, func(p *wire.Package, _ *wire.Fault) { r.hear("%s %s", p.Seed, p.Zip) })
	r.workers[0].reply(wire.Reply{ID: 1, Package: &wire.Package{Seed: "7"}, Zip: []byte("zip")})
	r.expect(t, "7 zip")
}

func TestTheJobAfterAFaultWorks(t *testing.T) {
	r := newRig()
	r.test("first")
	r.workers[0].reply(wire.Reply{ID: 1, Fault: &wire.Fault{Kind: wire.DownloadFailed}})
	r.test("second")
	r.workers[0].die()
	r.test("third")
	r.workers[1].receive("not JSON", nil)
	r.test("fourth")
	r.workers[2].reply(wire.Reply{ID: 4, Tested: &wire.Tested{Verdict: "right"}})
	r.expect(t, "first page-download-failed", "second page-died", "third page-died", "fourth right")
	if !r.workers[1].stopped {
		t.Error("a worker that talks nonsense was left running")
	}
}

func TestAWorkerThatCannotStartIsAFault(t *testing.T) {
	r := newRig()
	r.start = func(app.Context, func(string, []byte), func()) (worker, error) { return nil, errors.New("no") }
	r.test("first")
	r.expect(t, "first page-died")
}

func TestPrepareHearsTheStockAndCloseFreesTheWorker(t *testing.T) {
	r := newRig()
	r.OnStock = func(s wire.Stock) { r.hear("%d bytes", s.Testing.Missing) }
	r.Prepare()
	r.Prepare()
	r.workers[0].reply(wire.Reply{Stock: &wire.Stock{Testing: wire.Need{Offered: true, Missing: 12}}})
	r.test("first")
	r.Close()
	r.expect(t, "12 bytes")
	if len(r.workers) != 1 || !r.workers[0].stopped {
		t.Errorf("%d workers, and the first has stopped: %t", len(r.workers), r.workers[0].stopped)
	}
}
