package contest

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
	Choice
}

// An Answer is what the judge expects for an input, up to its first fault.
type Answer struct {
	Text   []byte
	Shown  string         // Text, or its start if that is too large for a field
	Format judge.Format   // empty if none was named and none fits
	Others []judge.Format // that the user may have meant, without their boards
	Doubt  Doubt          // why they may
	Notes  []judge.Note
	Fault  *Fault
	Cases  Listing
}

// A Doubt says why other formats are offered.
type Doubt int

const (
	SameLayout Doubt = iota // they read the input just as well
	LooksLike               // the format named does not fit, and they do
)

// Cut reports whether only the start of the answer is shown.
func (a *Answer) Cut() bool { return len(a.Text) > MaxEditable }

// Answer answers the input. It returns nil if pace stops it.
func (f Files) Answer(pace Pace) *Answer {
	m := &pacer{pace: pace}
	reader := judge.NewReader(m.measured(f.Input), f.OnBoard())
	a := &Answer{}
	a.Format, _ = reader.Format() // a fault comes again from Err
	for reader.Next() && m.count() {
		a.Text = reader.AppendAnswer(a.Text)
		a.Cases.add(func() judge.Result { return judge.Result{Case: reader.Case(), Format: a.Format} })
	}
	a.Notes = slices.DeleteFunc(reader.Notes(), func(n judge.Note) bool { return n.Kind == judge.Detected })
	fitting := f.fitting(m)
	base := a.Format.Base()
	switch {
	case m.stopped:
		return nil
	case slices.Contains(fitting, base):
		a.Others = slices.DeleteFunc(fitting, func(format judge.Format) bool { return format == base })
	case reader.Err() != nil:
		a.Others, a.Doubt = fitting, LooksLike
	}
	a.Shown = shown(a.Text)
	a.Fault = locate(reader.Err(), f.Input)
	return a
}

// fitting returns the formats that fit the input, whichever is named.
func (f Files) fitting(m *pacer) (formats []judge.Format) {
	detect, _ := judge.Format("").On(f.Puzzle) // no work is done on a board that is refused
	reader := judge.NewReader(m.paced(bytes.NewReader(f.Input)), detect)
	if _, err := reader.Format(); err != nil {
		return nil
	}
	for _, note := range reader.Notes() {
		if note.Kind == judge.Detected {
			formats = append([]judge.Format{note.Format}, note.Others...)
		}
	}
	for i, format := range formats {
		formats[i] = format.Base()
	}
	return formats
}

// A Check is the verdict on a whole output. Its notes and its fault are those of
// the output alone; the input's are in the [Answer].
type Check struct {
	Verdicts      [judge.LeftOver + 1]int // how many of each
	Findings      []judge.Finding
	Notes         []judge.Note
	Fault         *Fault
	All, NotRight Listing

	// RightFor is set if the output is not right in the format that was detected, and
	// is in these, which read the same input. The verdicts are then those of the first.
	RightFor []judge.Format
}

// Judged returns the number of cases that have a verdict.
func (c *Check) Judged() int { return c.All.Total - c.Verdicts[judge.LeftOver] }

// Check judges the output. It returns nil if pace stops it.
func (f Files) Check(pace Pace) *Check {
	m := &pacer{pace: pace}
	checker := f.checker(m)
	c := &Check{All: Listing{judged: true}, NotRight: Listing{judged: true, skipRight: true}}
	var diagnosis judge.Diagnosis
	for checker.Next() && m.count() {
		result := checker.Result()
		c.Verdicts[result.Verdict]++
		diagnosis.Add(result)
		c.All.add(checker.Result)
		if result.Verdict != judge.Right {
			c.NotRight.add(checker.Result)
		}
	}
	if m.stopped {
		return nil
	}
	c.Findings = diagnosis.Findings()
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

// CheckAny is [Files.Check], but an output that is all right in one of the
// other formats is judged in that: an input alone cannot tell them apart.
func (f Files) CheckAny(others []judge.Format, pace Pace) *Check {
	check := f.Check(pace)
	if check == nil || check.NotRight.Total == 0 && check.Fault == nil {
		return check
	}
	var rightFor []judge.Format
	for _, other := range others {
		f.Format = other
		if f.allRight(pace) {
			rightFor = append(rightFor, other)
		}
	}
	if rightFor == nil {
		return check
	}
	f.Format = rightFor[0]
	check = f.Check(pace)
	if check != nil {
		check.RightFor = rightFor
	}
	return check
}

// allRight gives up at the first case that is not.
func (f Files) allRight(pace Pace) bool {
	m := &pacer{pace: pace}
	checker := f.checker(m)
	for checker.Next() && m.count() {
		if checker.Result().Verdict != judge.Right {
			return false
		}
	}
	return checker.Err() == nil && !m.stopped
}

func (f Files) checker(m *pacer) *judge.Checker {
	c := judge.NewChecker(m.measured(f.Input), m.paced(bytes.NewReader(f.Output)), f.OnBoard())
	c.Strict = f.Strict
	return c
}
