package judge

import (
	"bytes"

	"magicboard/solver/relabel"
)

// maxRainyDigits is the longest string that the judge gives.
const maxRainyDigits = 110

func (g *generator) awkwardStrings() []problem {
	one, long := g.digits(1), g.digits(maxRainyDigits)
	everyDigit := bytes.Repeat([]byte("123456"), 3)
	return []problem{
		{from: one, to: one},
		{from: []byte("6"), to: []byte("1")},
		{from: []byte("111"), to: []byte("122")}, // the other way is shorter
		g.sevenRelabels(len(everyDigit)),
		{from: g.digits(maxRainyDigits), to: g.digits(maxRainyDigits)},
		{from: []byte("111222"), to: []byte("222111")},                            // a swap through a spare digit
		{from: everyDigit, to: mapped(everyDigit, relabel.Map{2, 3, 4, 5, 6, 1})}, // no digit is spare
		{from: long, to: long},
		g.sevenRelabels(maxRainyDigits),
	}
}

// sevenRelabels returns a case that six relabels cannot solve in par.
func (g *generator) sevenRelabels(length int) problem {
	from := make([]byte, length)
	for i := range from {
		from[i] = byte('1' + i*relabel.Digits/length)
	}
	for {
		if m := g.randomMap(); m.Cost() == 7 {
			if p := (problem{from: from, to: mapped(from, m)}); parWithinSix(p.pairs()) > g.par(&p) {
				return p
			}
		}
	}
}

// randomStrings mixes relabelling and noise in every proportion, as unrelated
// strings seldom call for many relabels.
func (g *generator) randomStrings() problem {
	from := g.digits(1 + g.below(maxRainyDigits))
	to := mapped(from, g.randomMap())
	const levels = 4
	noise := g.below(levels + 1)
	for i := range to {
		if g.below(levels) < noise {
			to[i] = g.digit()
		}
	}
	return problem{from: from, to: to}
}

func (g *generator) digit() byte { return byte('1' + g.below(relabel.Digits)) }

func (g *generator) digits(length int) []byte {
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = g.digit()
	}
	return digits
}

func (g *generator) randomMap() (m relabel.Map) {
	for i := range m {
		m[i] = g.digit() - '0'
	}
	return m
}

func mapped(digits []byte, m relabel.Map) []byte {
	result := make([]byte, len(digits))
	for i, digit := range digits {
		result[i] = '0' + m[digit-'1']
	}
	return result
}
