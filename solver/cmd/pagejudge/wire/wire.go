// Package wire holds the messages between the page and its judge, which runs in
// a Web Worker. They cross as JSON, and all words in them are [judge.Message]
// values, so that the page can translate them.
//
// It is no public API, and may change in any release. It lies outside
// solver/internal only because the app must import it. For the same reason it
// imports nothing but package judge: whatever it imports, every player downloads.
package wire

import "magicboard/solver/judge"

// A Request asks for one job, and ends any earlier one. A request with no job
// only ends the earlier one. web/judge/worker.js reads these too.
type Request struct {
	ID   int
	Test *Test `json:",omitempty"`
	Mark *Mark `json:",omitempty"` // the class's zip goes beside the JSON
	Pack *Pack `json:",omitempty"`
}

// A Reply has one of its pointers set. A job's last reply is its result or a Fault.
type Reply struct {
	ID int // of the request; 0 for a Stock

	Stock    *Stock    `json:",omitempty"`
	Progress *Progress `json:",omitempty"`

	Tested  *Tested  `json:",omitempty"`
	Marks   *Marks   `json:",omitempty"`
	Package *Package `json:",omitempty"`
	Fault   *Fault   `json:",omitempty"`

	// Zip goes beside the JSON: the reports of Marks, or the Package itself.
	Zip []byte `json:"-"`
}

// A Stock says what this site offers, and what of it the browser has yet to fetch.
type Stock struct {
	Testing Need // for a Test or a Mark
	Packing Need // for a Pack, which needs no compiler
}

// A Need is the files that a kind of job takes.
type Need struct {
	Offered bool // false on a site that was built without them
	Missing int  // the bytes to download; 0 once they are kept
}

// Progress says how far a job has come. Only the fields of its Stage are set.
type Progress struct {
	Stage Stage

	// Done and Total count bytes while Downloading, and students while Marking.
	Done, Total int

	Status judge.Message // while Testing: "round 3 of 100, …"
	Row    *Row          // while Marking: the student who has just been marked, if any
}

// A Stage is a part of a job.
type Stage string

const (
	Downloading Stage = "downloading"
	Starting    Stage = "starting" // the judge; for a Mark or a Pack, making the tests too
	Building    Stage = "building"
	Testing     Stage = "testing"
	Marking     Stage = "marking"
)

// A Fault ends a job that has no result.
type Fault struct {
	Kind    FaultKind
	Message judge.Message
}

// A FaultKind tells the page which way on to offer.
type FaultKind string

const (
	NotOffered     FaultKind = "not-offered"     // the site lacks the files
	DownloadFailed FaultKind = "download-failed" // asking again fetches only what is missing
	Died           FaultKind = "died"            // the worker failed; asking again starts another
	Refused        FaultKind = "refused"         // the request is at fault, as with a file that is no zip
)

// The faults that the judge cannot word itself, since it is not running.
var usualWords = []judge.Message{
	{ID: "page-not-offered", Template: "this copy of the site was published without the files that this needs"},
	{ID: "page-download-failed", Template: "the download failed; check the connection and try again, and only what is missing will be fetched"},
	{ID: "page-died", Template: "the browser could not run the judge, perhaps for lack of memory; close other tabs and try again, or use a newer browser"},
}

// NewFault returns a fault of any kind but Refused, in its usual words.
func NewFault(kind FaultKind) *Fault {
	fault := &Fault{Kind: kind}
	for _, words := range usualWords {
		if words.ID == "page-"+string(kind) {
			fault.Message = words
		}
	}
	return fault
}

// Messages returns the words of [NewFault].
func Messages() []judge.Message { return append([]judge.Message(nil), usualWords...) }
