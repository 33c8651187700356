package jobs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing/fstest"
	"time"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/internal/runner"
	"magicboard/solver/internal/stress"
	"magicboard/solver/judge"
)

// maxShown is how many bytes of a program's output reach the page.
const maxShown = 4 << 10

func (j job) test(ctx context.Context, test wire.Test) (*wire.Tested, error) {
	format, err := judge.ParseFormat(string(test.Format))
	if err != nil {
		return nil, err
	}
	plan := stress.UsualPlan(format)
	plan.MaxLimit = test.MaxLimit
	plan.Strict = test.Strict
	plan.Limits = runner.Limits{Time: wire.TestSeconds * time.Second, Memory: wire.TestMegabytes * runner.Megabyte}

	j.progress(wire.Progress{Stage: wire.Building})
	program, err := build(ctx, widthChecker{j.Builder, format}, test)
	if err != nil {
		return untested(err), nil
	}
	defer program.Close()

	var outputNotes []judge.Note
	tester := stress.New(program, plan)
	tester.Status = func(status judge.Message) { j.progress(wire.Progress{Stage: wire.Testing, Status: status}) }
	tester.OutputNote = func(note judge.Note) { outputNotes = append(outputNotes, note) }
	report, err := tester.Search(ctx)
	if err != nil {
		return untested(err), nil
	}
	// On a busy computer, waiting out a hang can take all of the plan's time, and the page has no option for more.
	if f := report.Failure; f != nil && f.CutShort && f.Smallest.Input == f.First.Input {
		report.Failure = tester.Investigate(ctx, f.First)
	}
	tested := describe(report)
	tested.OutputNotes = outputNotes
	return tested, nil
}

var cPlusPlusSigns = regexp.MustCompile(`#\s*include\s*<(\w+|bits/.*)>|\busing\s+namespace\b|\bstd\s*::`)

// build takes a source with no name for C++ if it shows signs of that. Otherwise
// it tries both languages, and keeps the one that builds, or has fewer errors.
func build(ctx context.Context, builder runner.Builder, test wire.Test) (*runner.Program, error) {
	buildAs := func(name string) (*runner.Program, error) {
		return builder.Build(ctx, runner.Source{
			FS:     fstest.MapFS{name: {Data: test.Source}},
			Names:  []string{name},
			Files:  stress.FilesOf(test.Format),
			Strict: test.Strict,
		})
	}
	name := path.Base(test.Name)
	switch {
	case runner.LanguageOf(name) != nil && fs.ValidPath(name):
		return buildAs(name)
	case cPlusPlusSigns.Match(test.Source):
		return buildAs("main.cpp")
	}
	// The newest C would take bool too, but its author is far likelier to have meant C++.
	first, second := "main.c", "main.cpp"
	if bytes.Contains(test.Source, []byte("bool ")) && !bytes.Contains(test.Source, []byte("stdbool.h")) {
		first, second = second, first
	}
	program, firstErr := buildAs(first)
	if countErrors(firstErr) == 0 {
		return program, firstErr
	}
	program, err := buildAs(second)
	if countErrors(err) >= countErrors(firstErr) {
		return nil, firstErr
	}
	return program, err
}

// countErrors returns how many errors a compiler refused a source with.
func countErrors(err error) int {
	refusal, refused := errors.AsType[*runner.BuildError](err)
	if !refused {
		return 0
	}
	return strings.Count(refusal.Messages, "error: ")
}

// untested returns the result for a program that could not be built or run.
func untested(err error) *wire.Tested {
	tested := &wire.Tested{Verdict: stress.Verdict(nil, err), Summary: messageOf(err)}
	refusal, refused := errors.AsType[*runner.BuildError](err)
	if !refused {
		return tested
	}
	tested.Notes = notesOf(refusal.Notes)
	tested.Refusal = &wire.Refusal{Messages: refusal.Messages}
	for _, d := range refusal.Diagnostics {
		diagnostic := wire.Diagnostic{Line: d.Line, Column: d.Column, Warning: d.Warning, Text: d.Text}
		tested.Refusal.Diagnostics = append(tested.Refusal.Diagnostics, diagnostic)
	}
	return tested
}

func describe(report stress.Report) *wire.Tested {
	tested := &wire.Tested{
		Verdict: stress.Verdict(report.Failure, nil),
		Summary: report.Summary(),
		Notes:   notesOf(report.Notes),
		Growth:  describeGrowth(report.Growth),
	}
	note := func(m judge.Message, values ...string) {
		tested.Notes = append(tested.Notes, wire.Note{Message: runner.With(m, values...)})
	}
	if report.Late > 0 {
		note(sayLate, strconv.Itoa(report.Late), strconv.Itoa(wire.TestSeconds))
	}
	if report.Misspaced != nil {
		result := report.Misspaced.Result
		note(sayMisspacedToo, fmt.Sprintf("%.80q", result.Output), fmt.Sprintf("%.80q", result.Answer))
	}
	if report.Failure == nil && report.OutOfTime {
		note(sayOutOfTime)
	}
	if report.Failure != nil {
		tested.Causes = causesOf(report.Failure.Findings)
		tested.Failure = describeFailure(report.Failure)
		tested.Growth = describeGrowth(report.Failure.Growth)
	}
	return tested
}

func describeFailure(f *stress.Failure) *wire.Failure {
	trial := f.Smallest
	failure := &wire.Failure{
		Input:    trial.Input,
		Output:   shortened(trial.Output),
		Stderr:   shortened(trial.Stderr),
		Reason:   trial.Reason(),
		Findings: f.Findings,
		Notes:    notesOf(f.Clues),
	}
	note := func(m judge.Message, section string) {
		if m.ID != "" {
			failure.Notes = append(failure.Notes, wire.Note{Message: m, Section: section})
		}
	}
	if trial.Fault.ID == "" {
		failure.Result = &trial.Result
	} else if trial.Endless.Endless {
		note(trial.Endless.Reason(), stress.NeverEnds.Section)
	}
	for _, hint := range f.Hints() {
		section := ""
		if trial.Result.Verdict == judge.LeftOver {
			section = stress.NeverEnds.Section
		}
		note(hint, section)
	}
	note(f.Slowness(), "")
	for _, remark := range f.Remarks() {
		note(remark, "")
	}
	return failure
}

func describeGrowth(g stress.Growth) *wire.Growth {
	var growth wire.Growth
	if g.Par > 0 {
		growth.Reach = g.Reach()
	}
	if g.Pattern != nil || g.Factor > 0 {
		growth.Rate = g.Rate()
	}
	if g.Pattern != nil {
		growth.Pattern = g.Pattern.Summary
		growth.Advice = g.Pattern.Advice
		growth.Section = g.Pattern.Section
	}
	if growth.Reach.ID == "" && growth.Rate.ID == "" {
		return nil
	}
	return &growth
}

func notesOf(notes []runner.Note) []wire.Note {
	var all []wire.Note
	for _, note := range notes {
		all = append(all, wire.Note{Message: note.Message, Line: note.Line})
	}
	return all
}

func shortened(output []byte) string {
	if len(output) > maxShown {
		return string(output[:maxShown]) + "…"
	}
	return string(output)
}
