package main

import (
	"cmp"
	"fmt"
	"io"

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
Exit with 1 unless every case is right.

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

	checker := judge.NewChecker(input, output, k.format)
	checker.Strict = k.strict
	for more := true; more; {
		more = checker.Next()
		for _, note := range checker.Notes() {
			c.note(sourceOf[note.InOutput], note)
		}
		if result := checker.Result(); more {
			k.format = result.Format
			k.tally[result.Verdict]++
			k.diagnosis.Add(result)
			k.extra = k.extra || result.Extra != ""
			if result.Verdict != judge.Right && (k.all || k.tally.Faulty() <= usualShown || result.Endless) {
				if err := show(result); err != nil {
					return err
				}
			}
		}
	}
	fault, _ := checker.Err().(*judge.Error)
	return sourceOf[fault != nil && fault.InOutput].blame(checker.Err())
}

func (k *checking) printText(c console, input, output string) error {
	shown := 0
	fault := k.judge(c, input, output, func(result judge.Result) error {
		shown++
		_, err := fmt.Fprintln(c.out, explain(result, "", k.site))
		return err
	})
	text := ""
	if more := k.tally.Faulty() - shown; more > 0 {
		text = fmt.Sprintf("%d more are not shown; --all shows them\n", more)
	}
	if fault == nil {
		text += k.explainCauses() + k.tally.String() + "\n"
	} else if k.tally.Cases() > 0 {
		text += fmt.Sprintf("before the fault, %s\n", k.tally)
	}
	_, err := io.WriteString(c.out, text)
	return cmp.Or(err, fault)
}

func (k *checking) explainCauses() string {
	findings := k.diagnosis.Findings()
	if len(findings) == 0 {
		return ""
	}
	if sole := soleCause(findings, k.tally[judge.Wrong], k.extra, "wrong answers"); sole != "" {
		return sole + causeDetails(findings[0], k.site)
	}
	return "from the whole output:\n" + explainCauses(findings, k.site) + "\n"
}

func (k *checking) printJSON(c console, input, output string) error {
	faults := []resultJSON{}
	fault := k.judge(c, input, output, func(result judge.Result) error {
		faults = append(faults, newResultJSON(result, k.site))
		return nil
	})
	var findings []judge.Finding
	if fault == nil {
		findings = k.diagnosis.Findings()
	}
	return cmp.Or(writeJSON(c.out, checkJSON{
		verdictJSON: newVerdictJSON(fault == nil && k.tally.Faulty() == 0, findings, fault),
		Format:      k.format,
		Cases:       k.tally.Cases(),
		CasesRight:  k.tally[judge.Right],
		Faulty:      k.tally.Faulty(),
		Faults:      faults,
	}), fault)
}
