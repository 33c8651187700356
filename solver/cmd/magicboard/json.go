package main

// The objects that --json prints. Scripts rely on these keys: add, and do not change.

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"magicboard/solver/internal/report"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

// maxJSONOutput is the most of a program's output that is passed on, in bytes.
const maxJSONOutput = 4000

type verdictJSON struct {
	Right    bool          `json:"right"`
	Causes   []string      `json:"causes"`
	Findings []findingJSON `json:"findings,omitempty"`
	Error    string        `json:"error,omitempty"`
	Compiler string        `json:"compiler_messages,omitempty"`
}

type findingJSON struct {
	Cause   string     `json:"cause"`
	Guess   bool       `json:"guess"`
	Message string     `json:"message"`
	Moves   []moveJSON `json:"moves,omitempty"`
}

type moveJSON struct {
	Name   string `json:"name"`
	Cols   int    `json:"cols"`
	Solved string `json:"before"`
	Yours  string `json:"yours"`
	Judges string `json:"judges"`
}

type resultJSON struct {
	Case       int    `json:"case,omitempty"`
	InputLine  int    `json:"input_line,omitempty"`
	OutputLine int    `json:"output_line,omitempty"`
	Verdict    string `json:"verdict"`
	Fault      string `json:"fault,omitempty"`
	Message    string `json:"message"`
	Input      string `json:"input"`
	Yours      string `json:"yours"`
	Ours       string `json:"ours"`
	Link       string `json:"link,omitempty"`
}

// checkJSON is what follows the "faults", which a faultStream writes.
type checkJSON struct {
	verdictJSON
	Format     judge.Format   `json:"format"`
	Cases      int            `json:"cases"`
	CasesRight int            `json:"cases_right"`
	Faulty     int            `json:"faulty"`
	RightFor   []judge.Format `json:"right_for,omitempty"`
}

func newVerdictJSON(right bool, findings []judge.Finding, err error) verdictJSON {
	v := verdictJSON{Right: right, Causes: report.CauseIDs(findings)}
	for _, finding := range findings {
		f := findingJSON{Cause: finding.Cause.String(), Guess: finding.Guess, Message: finding.String()}
		for _, move := range finding.Moves {
			f.Moves = append(f.Moves, moveJSON(move))
		}
		v.Findings = append(v.Findings, f)
	}
	if err != nil {
		v.Error = err.Error()
	}
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		v.Compiler = shortened(refusal.Messages)
	}
	return v
}

func newResultJSON(r judge.Result, site string) resultJSON {
	j := resultJSON{
		Case: r.Number, InputLine: r.Line, OutputLine: r.OutputLine, Verdict: r.Verdict.String(), Message: r.String(),
		Input: r.Input, Yours: r.Output, Ours: r.Answer,
	}
	if r.Fault != 0 {
		j.Fault = r.Fault.String()
	}
	if r.Replay != "" {
		j.Link = site + r.Replay
	}
	return j
}

// shortened cuts a long text between two characters.
func shortened(text string) string {
	if len(text) <= maxJSONOutput {
		return text
	}
	end := maxJSONOutput
	for end > maxJSONOutput-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

func writeJSON[Object checkJSON | stressJSON | gradeJSON](w io.Writer, object Object) error {
	return newEncoder(w, "").Encode(object)
}

func newEncoder(w io.Writer, margin string) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(margin, "  ")
	return encoder
}

// A faultStream writes check's object. The faults come first, each as soon as it
// is known, since there can be more of them than memory holds.
type faultStream struct {
	w     io.Writer
	begun bool
}

const openFaults = "{\n  \"faults\": ["

func (s *faultStream) add(fault resultJSON) error {
	const margin = "    "
	before := ","
	if !s.begun {
		before = openFaults
	}
	s.begun = true
	text := bytes.NewBufferString(before + "\n" + margin)
	if err := newEncoder(text, margin).Encode(fault); err != nil {
		return err
	}
	_, err := s.w.Write(bytes.TrimSuffix(text.Bytes(), []byte("\n")))
	return err
}

// finish closes the list of faults, and ends the object with the keys of rest.
func (s *faultStream) finish(rest checkJSON) error {
	closeFaults := "\n  ],"
	if !s.begun {
		closeFaults = openFaults + "],"
	}
	var object strings.Builder
	if err := writeJSON(&object, rest); err != nil {
		return err
	}
	_, err := io.WriteString(s.w, closeFaults+strings.TrimPrefix(object.String(), "{"))
	return err
}
