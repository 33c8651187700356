package main

// The objects that --json prints. Scripts rely on these keys: add, and do not change.

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/stress"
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

type checkJSON struct {
	verdictJSON
	Format     judge.Format `json:"format"`
	Cases      int          `json:"cases"`
	CasesRight int          `json:"cases_right"`
	Faulty     int          `json:"faulty"`
	Faults     []resultJSON `json:"faults"`
}

type usageJSON struct {
	Time   float64 `json:"time_ms"`
	Memory float64 `json:"memory_mb"`
}

type stressJSON struct {
	verdictJSON
	Verdict string       `json:"verdict"`
	Format  judge.Format `json:"format"`
	Rounds  int          `json:"rounds"`
	Cases   int          `json:"cases"`
	usageJSON
	Late       int          `json:"late_runs,omitempty"`
	Failure    *failureJSON `json:"failure,omitempty"`
	WhiteSpace resultJSON   `json:"white_space,omitzero"`
	Growth     growthJSON   `json:"growth,omitzero"`
}

type failureJSON struct {
	Message    string     `json:"message"`
	Input      string     `json:"input"`
	Output     string     `json:"output"`
	Stderr     string     `json:"stderr,omitempty"`
	CutShort   bool       `json:"cut_short,omitempty"`
	Result     resultJSON `json:"result,omitzero"`
	Passes1150 bool       `json:"passes_sicily_1150,omitempty"`
}

type growthJSON struct {
	Pattern string  `json:"pattern,omitempty"`
	Par     int     `json:"greatest_par,omitempty"`
	Factor  float64 `json:"factor_per_move,omitempty"`
	PerCase float64 `json:"ms_per_case,omitempty"`
}

func newVerdictJSON(right bool, findings []judge.Finding, err error) verdictJSON {
	v := verdictJSON{Right: right, Causes: causeIDs(findings)}
	for _, finding := range findings {
		f := findingJSON{Cause: finding.Cause.String(), Guess: finding.Guess, Message: finding.String()}
		for _, move := range finding.Moves {
			f.Moves = append(f.Moves, moveJSON{move.Name, move.Cols, move.Solved, move.Yours, move.Judges})
		}
		v.Findings = append(v.Findings, f)
	}
	if err != nil {
		v.Error = err.Error()
	}
	if refusal, ok := errors.AsType[*program.BuildError](err); ok {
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

func newStressJSON(t testOptions, report stress.Report, err error) stressJSON {
	j := stressJSON{
		verdictJSON: newVerdictJSON(err == nil, nil, err), Verdict: stress.Verdict(report.Failure, err),
		Format: t.plan.Format, Rounds: report.Rounds, Cases: report.Cases,
		usageJSON: newUsageJSON(report.Usage), Late: report.Late, Growth: newGrowthJSON(report.Growth),
	}
	if f := report.Failure; f != nil {
		j.verdictJSON, j.Failure, j.Growth = newVerdictJSON(false, f.Findings, nil), newFailureJSON(f, t.site), newGrowthJSON(f.Growth)
	}
	if report.Misspaced != nil {
		j.WhiteSpace = newResultJSON(report.Misspaced.Result, t.site)
	}
	return j
}

func newFailureJSON(f *stress.Failure, site string) *failureJSON {
	t := f.Smallest
	j := &failureJSON{
		Message: t.Message, Input: t.Input, Output: shortened(string(t.Output)), Stderr: string(t.Stderr),
		CutShort: f.CutShort, Passes1150: f.Passes1150 > 0,
	}
	if t.Message == "" {
		j.Message, j.Result = t.Result.String(), newResultJSON(t.Result, site)
	} else if t.Endless.Endless {
		j.Result = newResultJSON(t.Endless, site)
	}
	return j
}

func newGrowthJSON(g stress.Growth) growthJSON {
	j := growthJSON{Par: g.Par, Factor: tenths(g.Factor), PerCase: milliseconds(g.PerCase)}
	if g.Pattern != nil {
		j.Pattern = g.Pattern.ID
	}
	return j
}

func newUsageJSON(u program.Usage) usageJSON {
	return usageJSON{milliseconds(u.Time), tenths(u.Memory.Megabytes())}
}

func milliseconds(d time.Duration) float64 { return tenths(d.Seconds() * 1000) }
func tenths(x float64) float64             { return math.Round(10*x) / 10 }

func shortened(text string) string {
	if len(text) > maxJSONOutput {
		return text[:maxJSONOutput] + "…"
	}
	return text
}

func writeJSON[Object checkJSON | stressJSON | gradeJSON](w io.Writer, object Object) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(object)
}
