package contest

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"magicboard/solver/judge"
)

// ErrTooLarge means that a file would be larger than [MaxSize].
var ErrTooLarge = errors.New("the file is too large")

// ErrBadCount and ErrBadSeed are the faults of a [Form].
var (
	ErrBadCount = errors.New("the number of cases is not a whole number from 1 up")
	ErrBadSeed  = errors.New("the seed is not a whole number")
)

// A Form asks for a test file. Its numbers are as they were typed.
type Form struct {
	Cases, Seed string
	SmallLimits bool
	Fault       error // one of this package's errors, or a [*judge.Error]
}

// Fill changes the form, and forgets its fault.
func (s *State) Fill(f Form) {
	f.Fault = nil
	s.Form = f
}

// Generate starts to make the file that the form asks for, as the next input.
func (s *State) Generate() {
	if s.SampleFormat() == "" {
		return
	}
	_, s.Form.Fault = s.Form.options(s.SampleFormat())
	if s.Form.Fault == nil {
		s.begin(Generating)
	}
}

func (s *State) generation() Job {
	format := s.SampleFormat()
	options, err := s.Form.options(format)
	return func(pace Pace) Outcome {
		var input []byte
		if err == nil {
			input, err = generate(format, options, pace)
		}
		return func(s *State) {
			s.Form.Fault = err
			if err != nil {
				return
			}
			name := string(format.Base()) + "-seed" + strconv.FormatUint(options.Seed, 10) + ".in"
			s.put(Input, newText(input, name, Generated))
		}
	}
}

func (f Form) options(format judge.Format) (options judge.Options, err error) {
	spec := format.Spec()
	if !spec.OneCase {
		const smallestCase = len("1\n1\n")
		cases, ok := wholeNumber(f.Cases)
		switch {
		case !ok || cases == 0:
			return options, ErrBadCount
		case cases > uint64(MaxSize/smallestCase):
			return options, ErrTooLarge
		default:
			options.Cases = int(cases)
		}
	}
	seed, ok := wholeNumber(f.Seed)
	if !ok {
		return options, ErrBadSeed
	}
	options.Seed = seed
	if f.SmallLimits && spec.Layout == judge.LimitsAndGoals {
		options.MaxLimit = SmallLimit
	}
	return options, nil
}

// generate makes a whole input. It does not know its progress.
func generate(format judge.Format, options judge.Options, pace Pace) ([]byte, error) {
	source, err := judge.Generate(format, options)
	if err != nil {
		return nil, err
	}
	m := &pacer{pace: pace}
	input, err := io.ReadAll(io.LimitReader(m.paced(source), MaxSize+1))
	if err != nil {
		return nil, err
	}
	if len(input) > MaxSize {
		return nil, ErrTooLarge
	}
	return input, nil
}

// wholeNumber reads a number as it is typed: with commas, or in full-width digits.
func wholeNumber(typed string) (uint64, bool) {
	digits := strings.Map(func(r rune) rune {
		switch {
		case '０' <= r && r <= '９':
			return r - '０' + '0'
		case strings.ContainsRune(", ，\u3000", r):
			return -1
		}
		return r
	}, typed)
	number, err := strconv.ParseUint(digits, 10, 64)
	return number, err == nil
}
