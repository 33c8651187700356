package stress

// The English text of a failure: stress's report, and a student's from grade.

import (
	"fmt"
	"strings"

	"magicboard/solver/internal/report"
	"magicboard/solver/internal/runner"
	"magicboard/solver/judge"
)

const maxFloodLines = 5

// Explain returns the whole report on a failure. If site is not "", it is the
// page's address, and links lead there.
func (f *Failure) Explain(site string) string {
	input := f.Smallest.Input
	if f.AnyInputOfItsSize() {
		lines := strings.SplitAfterN(input, "\n", report.MaxLines+1)
		input = strings.Join(lines[:min(len(lines), report.MaxLines)], "")
	}
	causes := report.Causes(f.Findings, site)
	for _, clue := range f.Clues {
		causes += report.Field("source", clue.String())
	}
	sole := report.SoleCause(f.Findings, f.First.Tally[judge.Wrong], f.First.Extra, "wrong answers of the failing round")

	text := f.Heading().String() + ":\n" + input + "\n" + f.Smallest.explain(causes, site) + sole
	if f.Slow != nil {
		text += f.Slowness().String() + ".\n"
	}
	text += f.Growth.explain(site)
	for _, remark := range f.Remarks() {
		text += withOption(remark) + ".\n"
	}
	return text
}

// Summary says why in one line.
func (f *Failure) Summary() string {
	var causes []string
	for _, finding := range f.Findings {
		cause := finding.Mistake().String()
		if finding.Guess {
			cause = "a guess: " + cause
		}
		causes = append(causes, cause)
	}
	t := f.Smallest
	switch {
	case len(f.Clues) > 0:
		return f.Clues[0].String()
	case f.Unsteady:
		return "it failed an input once, and then passed it"
	case len(causes) > 0:
		return strings.Join(causes, "; ")
	case f.Slow == nil && f.Growth.Pattern != nil:
		return "its growth points to " + f.Growth.Pattern.Summary.String()
	case f.Slow == nil && f.Growth.Par > 0:
		return fmt.Sprintf("the greatest par that it manages is %d", f.Growth.Par)
	case t.Endless.Endless:
		return t.Endless.Reason().String()
	case t.printsOnlyToFiles():
		return withOption(t.sayWrote())
	}
	return t.Reason().String()
}

// optionHints follow some messages on the command line.
var optionHints = map[string]string{
	sayHang.ID:       " (see --timeout)",
	sayMemory.ID:     " (see --memory)",
	sayPasses1150.ID: " (see --max-limit)",
	sayWroteFiles.ID: "; if your judge uses files, name them with --input-file and --output-file",
}

func withOption(m judge.Message) string { return m.String() + optionHints[m.ID] }

var faultLabels = map[Outcome]string{Crashed: "crash: ", Hung: "hang: ", OutOfMemory: "out of memory: ", Flooded: "flood of output: "}

// Headline says in one line how a trial failed.
func (t Trial) Headline() string {
	if t.Fault.ID == "" {
		return t.Result.String()
	}
	return faultLabels[t.Outcome] + withOption(t.Fault)
}

func (t Trial) explain(causes, site string) string {
	var text string
	switch {
	case t.Fault.ID == "":
		text = report.Result(t.Result, causes, site)
	case t.Outcome == Flooded:
		text = t.Headline() + "\n" + report.ShortField("yours", string(t.Output), maxFloodLines) + causes
	default:
		text = t.Headline() + "\n" + report.Field("yours", string(t.Output)) + causes
	}
	if t.Fault.ID != "" && t.Endless.Endless {
		text += report.Field("habit", t.Endless.Reason().String()) + report.FurtherReading("end-of-input", site)
	}
	if t.answersTwice() {
		text += report.Field("try", sayTestTheRead.String()) + report.FurtherReading("end-of-input", site)
	}
	if t.answersOnlyFirst() {
		text += report.Field("try", sayOnlyFirst.String())
	}
	if len(t.Stderr) > 0 {
		text += report.Field("stderr", string(t.Stderr))
	}
	if t.printsOnlyToFiles() {
		text += report.Field("files", withOption(t.sayWrote()))
	}
	return text
}

func (t Trial) answersTwice() bool      { return t.Fault.ID == "" && t.Result.Verdict == judge.LeftOver }
func (t Trial) printsOnlyToFiles() bool { return len(t.Output) == 0 && len(t.Wrote) > 0 }

func (t Trial) answersOnlyFirst() bool {
	return t.Fault.ID == "" && t.Result.Verdict == judge.Missing && t.Result.Number == 2 && len(t.Output) > 0
}

func (t Trial) sayWrote() judge.Message {
	return runner.With(sayWroteFiles, strings.Join(t.Wrote, ", "))
}

func (g Growth) explain(site string) string {
	text := ""
	if g.Par > 0 {
		text += report.Field("par", g.Reach().String())
	}
	if g.Pattern != nil {
		text += report.Labelled("growth", g.Rate().String()+",", "which points to "+g.Pattern.Summary.String())
		text += report.Field("try", g.Pattern.Advice.String()) + report.FurtherReading(g.Pattern.Section, site)
	} else if g.Factor > 0 {
		text += report.Field("growth", g.Rate().String())
	}
	return text
}

// ExplainRefusal returns what the compiler printed, and the notes that go with it.
func ExplainRefusal(refusal *runner.BuildError) string {
	text := ""
	if refusal.Messages != "" {
		text = report.Field(refusal.Tool, refusal.Messages)
	}
	for _, note := range refusal.Notes {
		text += report.Field("note", note.String())
	}
	return text
}
