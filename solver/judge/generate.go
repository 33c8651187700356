package judge

import (
	"io"
	"strconv"

	"magicboard/solver/internal/generate"
)

// Options say what [Generate] makes.
type Options struct {
	// Seed fixes the bytes, on every platform. Where a file holds one case,
	// seeds 1, 2, 3 and so on give the awkward cases in turn.
	Seed uint64

	// Cases is the number of cases. Zero means 100, or 1 where that is the most.
	Cases int

	// MaxLimit, if positive, is the greatest limit N in the Sicily formats.
	// Sicily 1150 promises 10. No limit is ever over [Format.MaxLimit].
	MaxLimit int
}

// Notes returns a note for each option that the format cannot follow as given.
func (o Options) Notes(f Format) []Note {
	switch most := f.MaxLimit(); {
	case o.MaxLimit <= most:
		return nil
	case most == 0:
		return []Note{{Kind: LimitUnused, Format: f}}
	default:
		return []Note{{Kind: LimitCapped, Format: f, Number: most, Text: strconv.Itoa(o.MaxLimit)}}
	}
}

// MaxLimit returns the greatest limit that [Generate] sets: 30, or the board's
// greatest par if that is more. It is 0 if the format's inputs have no limits.
func (f Format) MaxLimit() int {
	r, err := f.rules()
	if err != nil {
		return 0
	}
	return r.MaxLimit()
}

const defaultCases = 100

// Generate returns a valid input. The cases that break typical solutions come
// first and random ones follow. Cases are made as they are read, so the input
// can be any size: copy it to an [io.Writer], or give it to [NewReader] to have
// it case by case with the answers. The error is an [*Error].
func Generate(format Format, options Options) (io.Reader, error) {
	r, err := format.rules()
	if err != nil {
		return nil, err
	}
	cases := options.Cases
	if cases == 0 && r.OneCase() {
		cases = 1
	} else if cases == 0 {
		cases = defaultCases
	}
	if err := r.CheckCount(cases); err != nil {
		return nil, publicError(err)
	}
	return generate.Input(r, options.Seed, cases, options.MaxLimit), nil
}
