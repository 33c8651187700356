package main

// What stress --json prints, and grade of each student's runs. Scripts rely on these keys: add, and do not change.

import (
	"errors"
	"math"
	"time"

	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/judge"
)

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
	Notes      []string     `json:"notes,omitempty"`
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
	Clues      []clueJSON `json:"clues,omitempty"`
	AlsoSlow   bool       `json:"also_slow,omitempty"`
	CutShort   bool       `json:"cut_short,omitempty"`
	Result     resultJSON `json:"result,omitzero"`
	Passes1150 bool       `json:"passes_sicily_1150,omitempty"`
}

type clueJSON struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

type growthJSON struct {
	Pattern string  `json:"pattern,omitempty"`
	Par     int     `json:"greatest_par,omitempty"`
	Factor  float64 `json:"factor_per_move,omitempty"`
	PerCase float64 `json:"ms_per_case,omitempty"`
}

func newStressJSON(t testOptions, found stress.Report, err error) stressJSON {
	j := stressJSON{
		verdictJSON: newVerdictJSON(err == nil, nil, err),
		Verdict:     stress.Verdict(found.Failure, err),
		Format:      t.plan.Format,
		Rounds:      found.Rounds,
		Cases:       found.Cases,
		usageJSON:   newUsageJSON(found.Usage),
		Late:        found.Late,
		Growth:      newGrowthJSON(found.Growth),
	}
	notes := found.Notes
	if refusal, ok := errors.AsType[*runner.BuildError](err); ok {
		notes = refusal.Notes
	}
	for _, note := range notes {
		j.Notes = append(j.Notes, note.String())
	}
	if f := found.Failure; f != nil {
		j.verdictJSON = newVerdictJSON(false, f.Findings, nil)
		j.Failure = newFailureJSON(f, t.site)
		j.Growth = newGrowthJSON(f.Growth)
	}
	if found.Misspaced != nil {
		j.WhiteSpace = newResultJSON(found.Misspaced.Result, t.site)
	}
	return j
}

func newFailureJSON(f *stress.Failure, site string) *failureJSON {
	t := f.Smallest
	j := &failureJSON{
		Message:    t.Headline(),
		Input:      t.Input,
		Output:     shortened(string(t.Output)),
		Stderr:     string(t.Stderr),
		AlsoSlow:   f.Slow != nil,
		CutShort:   f.CutShort,
		Passes1150: f.Passes1150 > 0,
	}
	for _, clue := range f.Clues {
		j.Clues = append(j.Clues, clueJSON{File: clue.File, Line: clue.Line, Message: clue.String()})
	}
	if t.Fault.ID == "" {
		j.Result = newResultJSON(t.Result, site)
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

func newUsageJSON(u runner.Usage) usageJSON {
	return usageJSON{milliseconds(u.Time), tenths(u.Memory.Megabytes())}
}

func milliseconds(d time.Duration) float64 { return tenths(d.Seconds() * 1000) }
func tenths(x float64) float64             { return math.Round(10*x) / 10 }
