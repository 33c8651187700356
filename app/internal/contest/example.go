package contest

import "magicboard/solver/judge"

// ShowExample makes a small input the one in use.
func (s *State) ShowExample() {
	if format := s.SampleFormat(); format != "" {
		s.put(Input, newText([]byte(format.Spec().Example), "", Example))
	}
}

// CanShowMistake reports whether [State.ShowMistake] would replace nothing of the user's.
func (s *State) CanShowMistake() bool {
	replaceable := func(b Box) bool { return b.Empty() || b.Origin == Example }
	return replaceable(s.Boxes[Input]) && replaceable(s.Boxes[Output]) && s.Choice.Refusal() == nil
}

// ShowMistake fills both boxes with the work of a wrong program, to show what a check finds.
func (s *State) ShowMistake() {
	input, output := s.SampleFormat().WrongExample()
	if input == "" {
		return
	}
	s.put(Input, newText([]byte(input), "", Example))
	s.put(Output, newText([]byte(output), "", Example))
}

// fewCases are few enough to paste into a console, and enough to show a cause.
const fewCases = 30

// DealFew makes a few cases the input, and reports whether there was a judge to
// make them for. Each call gives others, which matters most where a file holds one.
func (s *State) DealFew() bool {
	format := s.FormatInUse()
	if format == "" {
		return false
	}
	s.dealt++
	options := judge.Options{Seed: s.dealt, MaxLimit: s.Choice.MaxLimit()}
	if !format.Spec().OneCase {
		options.Cases = fewCases
	}
	input, err := generate(format, options, func(Progress) bool { return true })
	if err != nil {
		return false
	}
	s.put(Input, newText(input, "", Example))
	// What the program printed for the last cases says nothing about these.
	s.Clear(Output)
	return true
}
