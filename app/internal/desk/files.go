// Package desk runs package judge over whole files for the Contest page. Its
// work can be paused and stopped, and it keeps only a window of the cases, so a
// file of millions costs little more memory than its bytes.
package desk

import (
	"bytes"
	"slices"

	"magicboard/solver/judge"
)

// MaxSize is the largest file or paste, in bytes.
const MaxSize = 16 << 20

// Files are a contest input, and perhaps a user's output, byte for byte.
type Files struct {
	Input, Output []byte
	Format        judge.Format // empty to detect it
}

// An Answer is what the judge expects for an input, up to its first fault.
type Answer struct {
	Text   []byte
	Format judge.Format   // empty if none was named and none fits
	Alike  []judge.Format // others whose input has the same shape
	Likely judge.Format   // what the input looks like, if not the format named
	Notes  []judge.Note
	Fault  *Fault
	Cases  Listing
}

// Answer answers the input. It returns nil if pace stops it.
func (f Files) Answer(pace Pace) *Answer {
	m := &meter{pace: pace}
	reader := judge.NewReader(m.measured(f.Input), f.Format)
	a := &Answer{}
	a.Format, _ = reader.Format() // a fault comes again from Err
	for reader.Next() && m.count() {
		a.Text = reader.AppendAnswer(a.Text)
		a.Cases.add(func() judge.Result { return judge.Result{Case: reader.Case(), Format: a.Format} })
	}
	a.Notes = slices.DeleteFunc(reader.Notes(), func(n judge.Note) bool { return n.Kind == judge.Detected })
	if fitting := f.fitting(m); slices.Contains(fitting, a.Format) {
		a.Alike = slices.DeleteFunc(fitting, func(format judge.Format) bool { return format == a.Format })
	} else if len(fitting) > 0 {
		a.Likely = fitting[0]
	}
	if m.stopped {
		return nil
	}
	a.Fault = locate(reader.Err(), f.Input)
	return a
}

// fitting returns the formats that have the input's shape, whichever is named.
func (f Files) fitting(m *meter) []judge.Format {
	reader := judge.NewReader(m.paced(bytes.NewReader(f.Input)), "")
	if _, err := reader.Format(); err != nil {
		return nil
	}
	for _, note := range reader.Notes() {
		if note.Kind == judge.Detected {
			return append([]judge.Format{note.Format}, note.Others...)
		}
	}
	return nil
}

// A Check is the verdict on a whole output. Its notes and its fault are those of
// the output alone; the input's are in the [Answer].
type Check struct {
	Verdicts      [judge.LeftOver + 1]int // how many of each
	Causes        []Blame                 // the commonest first
	Notes         []judge.Note
	Fault         *Fault
	All, NotRight Listing
}

// A Blame counts the wrong answers that one mistake reproduces.
type Blame struct {
	Cause judge.Cause
	Cases int
}

// Judged returns the number of cases that have a verdict.
func (c *Check) Judged() int { return c.All.Total - c.Verdicts[judge.LeftOver] }

// Check judges the output. It returns nil if pace stops it.
func (f Files) Check(pace Pace) *Check {
	m := &meter{pace: pace}
	checker := f.checker(m)
	c := &Check{All: Listing{judged: true}, NotRight: Listing{judged: true, skipRight: true}}
	for checker.Next() && m.count() {
		result := checker.Result()
		c.Verdicts[result.Verdict]++
		for _, cause := range result.Causes {
			c.blame(cause)
		}
		c.All.add(checker.Result)
		if result.Verdict != judge.Right {
			c.NotRight.add(checker.Result)
		}
	}
	if m.stopped {
		return nil
	}
	for _, note := range checker.Notes() {
		if note.InOutput {
			c.Notes = append(c.Notes, note)
		}
	}
	if fault, ok := checker.Err().(*judge.Error); ok && fault.InOutput {
		c.Fault = locate(fault, f.Output)
	}
	return c
}

func (f Files) checker(m *meter) *judge.Checker {
	return judge.NewChecker(m.measured(f.Input), m.paced(bytes.NewReader(f.Output)), f.Format)
}

// blame counts one more case against a cause, and keeps the commonest first.
func (c *Check) blame(cause judge.Cause) {
	i := 0
	for i < len(c.Causes) && c.Causes[i].Cause != cause {
		i++
	}
	if i == len(c.Causes) {
		c.Causes = append(c.Causes, Blame{Cause: cause})
	}
	for c.Causes[i].Cases++; i > 0 && c.Causes[i].Cases > c.Causes[i-1].Cases; i-- {
		c.Causes[i], c.Causes[i-1] = c.Causes[i-1], c.Causes[i]
	}
}
