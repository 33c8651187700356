// Package jobs does what the page asks of its judge, with the code that the
// command line uses, and puts the results into the types of package wire. It
// needs no browser.
//
// It is no public API, and may change in any release. It lies outside
// solver/internal so that the app's tests can check [Messages] against the
// translations. The app itself must not import it.
package jobs

import (
	"context"
	"errors"
	"io"
	"slices"

	"magicboard/solver/cmd/pagejudge/internal/clang"
	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/internal/class"
	"magicboard/solver/internal/grade"
	"magicboard/solver/internal/pack"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/judge"
)

var (
	sentences runner.Sentences

	sayCannot    = sentences.Add("page-cannot", "that could not be done: {0}")
	sayOutOfTime = sentences.Add("page-out-of-time", "the test's time ran out before all of its rounds were run")
	sayLate      = sentences.Add("page-late",
		"{0} {0|run|runs} took over {1} s, but finished when run again; the program may be close to the limit, or unsteady")
	sayMisspacedToo = sentences.Add("page-misspaced-too", "its white space differs too: it printed {0} for {1}")
	sayLong         = sentences.Add("limit-long",
		"the program needs a long of 64 bits, as on Linux, and here it has 32, as on Windows, so there is no verdict; write long long, which is right on every judge")
)

// Messages returns, without values, every message that can reach the page, but
// for those of [judge.Messages].
func Messages() []judge.Message {
	return slices.Concat(wire.Messages(), []judge.Message(sentences), clang.Messages(), stress.Messages(), grade.Messages(), pack.Messages())
}

// A Judge does jobs with one builder.
type Judge struct{ Builder runner.Builder }

// A job is one request, on its way.
type job struct {
	Judge
	progress func(wire.Progress)
}

// Do answers a request. It calls tell with any progress, and last with the result
// or a fault, unless the request has no job. upload is the zip of a Mark.
func (j Judge) Do(ctx context.Context, request wire.Request, upload *io.SectionReader, tell func(wire.Reply)) {
	work := job{j, func(p wire.Progress) { tell(wire.Reply{ID: request.ID, Progress: &p}) }}
	reply := wire.Reply{ID: request.ID}
	var err error
	switch {
	case request.Test != nil:
		reply.Tested, err = work.test(ctx, *request.Test)
	case request.Mark != nil:
		reply.Marks, reply.Zip, err = work.mark(ctx, *request.Mark, upload)
	case request.Pack != nil:
		reply.Package, reply.Zip, err = makePackage(*request.Pack)
	default:
		return
	}
	if err != nil {
		reply = wire.Reply{ID: request.ID, Fault: &wire.Fault{Kind: wire.Refused, Message: messageOf(err)}}
	}
	tell(reply)
}

// messageOf words an error. One that has no message of its own stays in English.
func messageOf(err error) judge.Message {
	if e, ok := errors.AsType[*runner.BuildError](err); ok {
		return e.Message
	}
	if e, ok := errors.AsType[*runner.LimitError](err); ok {
		return e.Message
	}
	if e, ok := errors.AsType[*runner.NoCompilerError](err); ok {
		return e.Message()
	}
	if e, ok := errors.AsType[*class.Error](err); ok {
		return e.Message
	}
	return runner.With(sayCannot, err.Error())
}

// causesOf returns the ids of the findings' causes, each once.
func causesOf(findings []judge.Finding) []string {
	var ids []string
	for _, finding := range findings {
		id := finding.Cause.String()
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
