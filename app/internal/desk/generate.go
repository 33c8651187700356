package desk

import (
	"errors"
	"io"

	"magicboard/solver/judge"
)

// ErrTooLarge means that a file would be larger than [MaxSize].
var ErrTooLarge = errors.New("the file is too large")

// Generate makes a whole input. It does not know its progress. The error is
// [ErrTooLarge], [ErrStopped] or a [*judge.Error].
func Generate(format judge.Format, options judge.Options, pace Pace) ([]byte, error) {
	source, err := judge.Generate(format, options)
	if err != nil {
		return nil, err
	}
	m := &meter{pace: pace}
	input, err := io.ReadAll(io.LimitReader(m.paced(source), MaxSize+1))
	if err != nil {
		return nil, err
	}
	if len(input) > MaxSize {
		return nil, ErrTooLarge
	}
	return input, nil
}
