package explore

import (
	"magicboard/app/internal/link"
	"magicboard/solver/relabel"
)

// Swap exchanges 1 and 2 by way of 3.
var Swap = relabel.Map{2, 1, 2, 4, 5, 6}

// Digits edits one digit map.
type Digits struct {
	Map  relabel.Map
	From int // the digit whose arrow is being moved, or 0; no part of the link
}

func readDigits(k *keys) Digits {
	if m, given := k.digitMap(); given {
		return Digits{Map: m}
	}
	return Digits{Map: Swap}
}

func (Digits) Kind() Kind { return DigitsKind }

func (Digits) About() *Subject { return nil }

func (d Digits) write(a link.Address) link.Address {
	if d.Map == Swap {
		return a
	}
	return a.With("map", d.Map.String())
}

// Tap picks a digit, or makes the picked one become it.
func (d Digits) Tap(digit int) Digits {
	if d.From == 0 {
		return Digits{d.Map, digit}
	}
	d.Map[d.From-1] = uint8(digit)
	return Digits{Map: d.Map}
}

// Steps returns the relabels that make the map. If none can, it returns the
// plainest first one, which shows why.
func (d Digits) Steps() []relabel.Step {
	if d.Map.Cost() >= 0 {
		return d.Map.Steps()
	}
	first := 0
	for int(d.Map[first]) == first+1 {
		first++
	}
	return []relabel.Step{{From: first + 1, To: int(d.Map[first])}}
}
