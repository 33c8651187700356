package main

import (
	"fmt"
	"strings"
	"time"

	"magicboard/solver/internal/program"
	"magicboard/solver/internal/stress"
	"magicboard/solver/judge"
)

const unsteadyAdvice = "look for a variable that is never set, an index out of range, or a use of time or chance"

const maxShownCases = 100

// explainFailure is stress's report, and a student's from grade.
func explainFailure(f *stress.Failure, site string) string {
	t := f.Smallest
	text := "smallest failing input found:\n"
	switch {
	case f.Unsteady:
		text = "unsteady: the program failed once on this input, and passed it when run again:\n"
	case f.CutShort:
		text = "smallest failing input found before the search was stopped:\n"
	}
	input := t.Input
	if t.Outcome == stress.Hung && len(t.Cases) > maxShownCases {
		// Any input of this size would do, so the rest says nothing.
		lines := strings.SplitAfterN(input, "\n", maxShownLines+1)
		text = fmt.Sprintf("it is too slow on an input of %d cases, which begins:\n", len(t.Cases))
		input = strings.Join(lines[:min(len(lines), maxShownLines)], "")
	}
	text += input + "\n" + explainTrial(t, explainCauses(f.Findings, site), site)
	text += explainGrowth(f.Growth, site)
	text += soleCause(f.Findings, f.First.Tally[judge.Wrong], f.First.Extra, "wrong answers of the failing round")
	switch {
	case f.Unsteady && t.Outcome == stress.OutOfMemory:
		text += "It may be close to the limit of memory.\n"
	case f.Unsteady:
		text += "No cause can be named from such answers: " + unsteadyAdvice + ".\n"
	case len(t.Cases) > 1 && !f.CutShort && t.Outcome != stress.Hung:
		text += "It fails only with these cases together: look at whether it reads them all, and at what is kept, or printed, between cases.\n"
	}
	if f.Passes1150 > 0 {
		text += fmt.Sprintf("It would pass Sicily 1150, where no limit is over %d: it answered %d such cases rightly and in time (see --max-limit).\n",
			stress.Sicily1150Limit, f.Passes1150)
	}
	return text
}

func explainTrial(t stress.Trial, causes, site string) string {
	lines := maxShownLines
	if t.Outcome == stress.Flooded {
		lines = maxFloodLines
	}
	text := t.Message + "\n" + shortField("yours", string(t.Output), lines) + causes
	if t.Message == "" {
		text = explain(t.Result, causes, site)
	} else if t.Endless.Endless {
		text += field("habit", t.Endless.Reason().String()) + furtherReading("end-of-input", site)
	}
	if t.Message == "" && t.Result.Verdict == judge.LeftOver {
		text += field("try", "a loop that tests feof or eof() before it reads answers the last case twice: test the read itself") + furtherReading("end-of-input", site)
	}
	if len(t.Stderr) > 0 {
		text += field("stderr", string(t.Stderr))
	}
	if len(t.Output) == 0 && len(t.Wrote) > 0 {
		text += field("files", wroteFiles(t))
	}
	return text
}

func wroteFiles(t stress.Trial) string {
	return "it printed nothing, but wrote " + strings.Join(t.Wrote, ", ") + "; if your judge uses files, name them with --input-file and --output-file"
}

func explainGrowth(g stress.Growth, site string) string {
	text := ""
	if g.Par > 0 {
		text += field("par", fmt.Sprintf("the greatest that it manages is %d, in %s and %s for one case", g.Par, roughTime(g.AtPar.Time), roughMemory(g.AtPar.Memory)))
	}
	if g.Pattern != nil {
		text += labelled("growth", describeGrowth(g)+",", "which points to "+g.Pattern.Summary)
		text += field("try", g.Pattern.Advice) + furtherReading(g.Pattern.Section, site)
	} else if g.Factor > 0 {
		text += field("growth", describeGrowth(g))
	}
	return text
}

func describeGrowth(g stress.Growth) string {
	switch {
	case g.PerCase > 0:
		return fmt.Sprintf("the time is in step with the number of cases, at about %s each", roughTime(g.PerCase))
	case g.Factor > 0:
		return fmt.Sprintf("each further move takes about %.1f times the %s", g.Factor, g.Of)
	}
	return "it does not finish even one case of par 1"
}

// summarizeFailure says why in one line.
func summarizeFailure(f *stress.Failure) string {
	t := f.Smallest
	var causes []string
	for _, finding := range f.Findings {
		if mistake := finding.Mistake().String(); finding.Guess {
			causes = append(causes, "a guess: "+mistake)
		} else {
			causes = append(causes, mistake)
		}
	}
	switch {
	case f.Unsteady:
		return "it failed an input once, and then passed it"
	case len(causes) > 0:
		return strings.Join(causes, "; ")
	case f.Growth.Pattern != nil:
		return "its growth points to " + f.Growth.Pattern.Summary
	case f.Growth.Par > 0:
		return fmt.Sprintf("the greatest par that it manages is %d", f.Growth.Par)
	case t.Endless.Endless:
		return t.Endless.Reason().String()
	case len(t.Output) == 0 && len(t.Wrote) > 0:
		return wroteFiles(t)
	case t.Message != "":
		_, detail, _ := strings.Cut(t.Message, ": ")
		return detail
	}
	return t.Result.Reason().String()
}

func compilerMessages(refusal *program.BuildError) string {
	if refusal.Messages == "" {
		return ""
	}
	return field(refusal.Tool, strings.ReplaceAll(refusal.Messages, "\t", " "))
}

func roughTime(d time.Duration) string {
	switch {
	case d >= time.Second:
		return fmt.Sprintf("%.1f s", d.Seconds())
	case d >= 10*time.Millisecond:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
}

func roughMemory(b program.Bytes) string {
	if b == 0 {
		return "unmeasured"
	}
	return b.String()
}
