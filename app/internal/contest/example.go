package contest

import (
	"bytes"
	"strings"

	"magicboard/solver/judge"
)

// ShowExample makes a small input the one in use.
func (s *State) ShowExample() {
	if format := s.SampleFormat(); format != "" {
		s.put(Input, newText([]byte(format.Spec().Example), "", Example))
	}
}

// CanShowMistake reports whether [State.ShowMistake] would replace nothing of the user's.
func (s *State) CanShowMistake() bool {
	in := s.Boxes[Input]
	return s.Boxes[Output].Empty() && (in.Empty() || in.Origin == Example) && s.Choice.Refusal() == nil
}

// ShowMistake fills both boxes with the work of a program that solves its cases
// backwards, to show what a check finds.
func (s *State) ShowMistake() {
	format := s.SampleFormat()
	options := judge.Options{Seed: 1, Cases: 12}
	switch spec := format.Spec(); {
	case spec.OneCase && spec.Answer == judge.ParAlone:
		options = judge.Options{Seed: 2} // one move there, and three back
	case spec.OneCase:
		options = judge.Options{Seed: 8} // a word long enough to be evidence
	}
	input, err := generate(format, options, func(Progress) bool { return true })
	if err != nil {
		return
	}
	var turned []judge.Case
	for r := judge.NewReader(bytes.NewReader(input), format); r.Next(); {
		turned = append(turned, backwards(r.Case(), format))
	}
	var output bytes.Buffer
	asked, err := format.Input(turned...)
	if err != nil || judge.NewReader(strings.NewReader(asked), format).WriteAnswers(&output) != nil {
		return
	}
	s.put(Input, newText(input, "", Example))
	s.put(Output, newText(output.Bytes(), "", Example))
}

// backwards returns a case whose answer leads from c's goal to its start.
func backwards(c judge.Case, format judge.Format) judge.Case {
	c.Start, c.Goal = c.Goal, c.Start
	direction := format.Spec().Direction
	if direction != judge.FromSolved && direction != judge.ToSolved {
		return c
	}
	// One end must stay the solved board, so the other is turned inside out.
	p := format.Puzzle()
	given, _ := p.Parse(c.Start)
	if given == p.Solved() {
		given, _ = p.Parse(c.Goal)
	}
	if word, reached := p.Table().AppendWord(nil, given, p.Solved()); reached {
		given, _ = p.Apply(p.Solved(), string(word))
	}
	c.Start, c.Goal = given.String(), given.String() // the format reads only its own end
	return c
}
