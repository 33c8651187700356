package board

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func checkFault(t *testing.T, text string, err error) {
	fault, ok := errors.AsType[*Error](err)
	if !ok || fault.Position < 0 || fault.Position > len(text) || fault.Error() == new(Error).Error() {
		t.Fatalf("%q gives the error %#v", text, err)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"12348765", "E3ab1c79d42568", "11111111", "02348765", "", "1234 8765", "魔板", "\xff"} {
		f.Add(text)
	}
	puzzles := []*Puzzle{Classic(), lookup(f, "2x7")}
	f.Fuzz(func(t *testing.T, text string) {
		lower := strings.ToLower(text)
		for _, p := range puzzles {
			valid := string(slices.Sorted(slices.Values([]byte(lower)))) == spelling[:p.size()]
			b, err := p.Parse(text)
			if valid != (err == nil) || valid && b.String() != lower {
				t.Fatalf("%s: Parse(%q) = %v, %v", p.name, text, b, err)
			}
			if !valid {
				checkFault(t, text, err)
			}
		}
	})
}

func FuzzApply(f *testing.F) {
	for _, word := range []string{"", "ABC", "abc", "AB C", "A\xff", "B魔"} {
		f.Add(word)
	}
	p := Classic()
	f.Fuzz(func(t *testing.T, word string) {
		valid := strings.Trim(word, "ABC") == ""
		b, err := p.Apply(p.solved, word)
		if valid != (err == nil) || valid && b.String() != newPlain(p).apply(p.solved.String(), word) {
			t.Fatalf("Apply(%q) = %v, %v", word, b, err)
		}
		if !valid {
			checkFault(t, word, err)
		}
	})
}

func FuzzLookup(f *testing.F) {
	for _, name := range append(Names(), "", "2X2-1234-t3142-R2143", "1x2-21-A12-", "1x2-12-é21", "0x0--", "99999999999999999999x1-1") {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		p, err := Lookup(name)
		if err != nil {
			checkFault(t, name, err)
			return
		}
		checkName(t, p)
		if p.size() <= 6 {
			checkWordsFrom(t, p, p.solved)
		}
	})
}
