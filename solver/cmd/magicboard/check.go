package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"

	"magicboard/solver/internal/report"
	"magicboard/solver/internal/tally"
	"magicboard/solver/judge"
)

// usualShown is how many faulty cases check shows without --all.
const usualShown = 20

var checkCommand = command{"check", "[--format F] INPUT OUTPUT", "judge an output and explain it", checkHelp, check}

func checkHelp() string {
	return fmt.Sprintf(`Usage: magicboard check [OPTIONS] INPUT OUTPUT

Judge OUTPUT as an answer to INPUT, by the format's own rule. For a wrong case,
show at once the input, your answer, ours, and a link that replays your moves.
At the end, name a common mistake if it fits the whole output. Either file may
be "-" for standard input. Reading stops %d lines after the last answer.
Without --format, say so if the output is right for another judge whose input
looks the same. Exit with 1 unless every case is right.

`, judge.MaxLeftOver) + options(
		detectedFormatOption(),
		puzzleOption,
		strictOption,
		siteOption,
		option{"--all", fmt.Sprintf("show every case that is not right (default: the first %d)", usualShown)},
		jsonOption,
	) + `
Examples:
  magicboard check tests.in mine.out
  ./a.out < tests.in | magicboard check --format hdu1430 tests.in -
  magicboard check --site https://example.org/magic-board/ tests.in mine.out
`
}

// A checking is check's options, and what it has found.
type checking struct {
	formatChoice
	site                string
	all, strict, asJSON bool

	tally     tally.Tally
	diagnosis judge.Diagnosis
	extra     bool // some answer had a prompt or a debug line

	// The other formats of a detected shape that accept the output. The verdict stays:
	// a usaco program that prints no word must not pass for being right on BZOJ.
	rightFor []judge.Format
}

func check(c console, args []string) error {
	var k checking
	f := newFlags()
	f.format(&k.formatChoice)
	f.site(&k.site)
	f.BoolVar(&k.all, "all", false, "")
	f.BoolVar(&k.strict, "strict", false, "")
	f.BoolVar(&k.asJSON, "json", false, "")
	names, err := f.operands(args)
	if err != nil {
		return err
	}
	if len(names) != 2 {
		return usageError("check takes two files, the input and your output")
	}
	if names[0] == "-" && names[1] == "-" {
		return usageError("only one of the two files can be standard input")
	}
	if err := k.resolve(); err != nil {
		return err
	}
	if k.asJSON {
		err = k.printJSON(c, names[0], names[1])
	} else {
		err = k.printText(c, names[0], names[1])
	}
	if err == nil && k.tally.Faulty() > 0 {
		return errWrong
	}
	return err
}

// judge calls show for each result that is to be shown, as soon as it is known.
func (k *checking) judge(c console, inputName, outputName string, show func(judge.Result) error) error {
	input, err := c.open(inputName)
	if err != nil {
		return err
	}
	defer input.Close()
	output, err := c.open(outputName)
	if err != nil {
		return err
	}
	defer output.Close()
	sourceOf := map[bool]source{false: input, true: output} // by InOutput

	var keptInput, keptOutput smallCopy
	var alike []judge.Format // if the format is detected
	checker := judge.NewChecker(io.TeeReader(input, &keptInput), io.TeeReader(output, &keptOutput), k.format)
	checker.Strict = k.strict
	tellNotes := func() {
		for _, note := range checker.Notes() {
			c.note(sourceOf[note.InOutput], note)
			alike = append(alike, note.Others...)
		}
	}
	for checker.Next() {
		tellNotes()
		if result := checker.Result(); k.count(result) {
			if err := show(result); err != nil {
				return err
			}
		}
	}
	tellNotes()
	if err := checker.Err(); err != nil {
		fault, _ := err.(*judge.Error)
		return sourceOf[fault != nil && fault.InOutput].blame(err)
	}
	if k.tally.Faulty() > 0 && !keptInput.overflowed && !keptOutput.overflowed {
		k.rightFor = slices.DeleteFunc(alike, func(f judge.Format) bool { return !k.isRight(keptInput.text, keptOutput.text, f) })
	}
	return nil
}

// count takes a result into account, and reports whether it is to be shown.
func (k *checking) count(result judge.Result) (shown bool) {
	k.format = result.Format
	k.tally[result.Verdict]++
	k.diagnosis.Add(result)
	k.extra = k.extra || result.Extra != ""
	return result.Verdict != judge.Right && (k.all || k.tally.Faulty() <= usualShown || result.Endless)
}

// isRight reports whether all of an output is right in the given format.
func (k *checking) isRight(input, output []byte, format judge.Format) bool {
	checker := judge.NewChecker(bytes.NewReader(input), bytes.NewReader(output), format)
	checker.Strict = k.strict
	for checker.Next() {
		if checker.Result().Verdict != judge.Right {
			return false
		}
	}
	return checker.Err() == nil
}

// A smallCopy keeps what is written to it, up to a size that leaves memory flat.
type smallCopy struct {
	text       []byte
	overflowed bool
}

func (s *smallCopy) Write(p []byte) (int, error) {
	const most = 4 << 20
	s.overflowed = s.overflowed || len(s.text)+len(p) > most
	if !s.overflowed {
		s.text = append(s.text, p...)
	}
	return len(p), nil
}

// findings returns the causes. An output that is right for another judge has none.
func (k *checking) findings() []judge.Finding {
	if len(k.rightFor) > 0 {
		return nil
	}
	return k.diagnosis.Findings()
}

func (k *checking) printText(c console, input, output string) error {
	shown := 0
	fault := k.judge(c, input, output, func(result judge.Result) error {
		shown++
		_, err := fmt.Fprintln(c.out, report.Result(result, "", k.site))
		return err
	})
	text := ""
	if more := k.tally.Faulty() - shown; more > 0 {
		text = fmt.Sprintf("%d more are not shown; --all shows them\n", more)
	}
	if fault == nil {
		text += k.explainCauses() + k.tally.String() + "\n" + k.explainRightFor()
	} else if k.tally.Cases() > 0 {
		text += fmt.Sprintf("before the fault, %s\n", k.tally)
	}
	_, err := io.WriteString(c.out, text)
	return cmp.Or(err, fault)
}

func (k *checking) explainCauses() string {
	findings := k.findings()
	if len(findings) == 0 {
		return ""
	}
	if sole := report.SoleCause(findings, k.tally[judge.Wrong], k.extra, "wrong answers"); sole != "" {
		return sole + report.CauseDetails(findings[0], k.site)
	}
	return "from the whole output:\n" + report.Causes(findings, k.site) + "\n"
}

func (k *checking) explainRightFor() string {
	text := ""
	for _, format := range k.rightFor {
		text += fmt.Sprintf("but the output is right for %s; if that is your judge, add --format %s\n", format.Spec().Judges, format.Base())
	}
	return text
}

func (k *checking) printJSON(c console, input, output string) error {
	stream := faultStream{w: c.out}
	fault := k.judge(c, input, output, func(result judge.Result) error { return stream.add(newResultJSON(result, k.site)) })
	var findings []judge.Finding
	if fault == nil {
		findings = k.findings()
	}
	err := stream.finish(checkJSON{
		verdictJSON: newVerdictJSON(fault == nil && k.tally.Faulty() == 0, findings, fault),
		Format:      k.format,
		Cases:       k.tally.Cases(),
		CasesRight:  k.tally[judge.Right],
		Faulty:      k.tally.Faulty(),
		RightFor:    k.rightFor,
	})
	return cmp.Or(err, fault)
}
