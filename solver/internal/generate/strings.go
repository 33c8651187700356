package generate

import (
	"bytes"

	"magicboard/solver/internal/formats"
	"magicboard/solver/internal/mistakes"
	"magicboard/solver/relabel"
)

// maxRainyDigits is the longest string that the judge gives.
const maxRainyDigits = 110

func (g *generator) awkwardStrings() []formats.Case {
	one, long := g.digits(1), g.digits(maxRainyDigits)
	everyDigit := bytes.Repeat([]byte("123456"), 3)
	return []formats.Case{
		{From: one, To: one},
		{From: []byte("6"), To: []byte("1")},
		{From: []byte("111"), To: []byte("122")}, // the other way is shorter
		g.sevenRelabels(len(everyDigit)),
		{From: g.digits(maxRainyDigits), To: g.digits(maxRainyDigits)},
		{From: []byte("111222"), To: []byte("222111")},                            // a swap through a spare digit
		{From: everyDigit, To: mapped(everyDigit, relabel.Map{2, 3, 4, 5, 6, 1})}, // no digit is spare
		{From: long, To: long},
		g.sevenRelabels(maxRainyDigits),
	}
}

// sevenRelabels returns a case that six relabels cannot solve in par.
func (g *generator) sevenRelabels(length int) formats.Case {
	from := make([]byte, length)
	for i := range from {
		from[i] = byte('1' + i*relabel.Digits/length)
	}
	for {
		m := g.randomMap()
		c := formats.Case{From: from, To: mapped(from, m)}
		if m.Cost() == 7 && mistakes.ParWithinSix(c.Pairs()) > g.rules.Par(&c) {
			return c
		}
	}
}

// randomStrings mixes relabelling and noise in every proportion, as unrelated
// strings seldom call for many relabels.
func (g *generator) randomStrings() formats.Case {
	from := g.digits(1 + g.below(maxRainyDigits))
	to := mapped(from, g.randomMap())
	const levels = 4
	noise := g.below(levels + 1)
	for i := range to {
		if g.below(levels) < noise {
			to[i] = g.digit()
		}
	}
	return formats.Case{From: from, To: to}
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
