package diagram

import (
	"testing"

	"magicboard/solver/relabel"
)

func TestCensus(t *testing.T) {
	census := NewCensus()
	for cost, want := range [...]int{1, 30, 360, 2280, 8460, 17496, 15900, 1410, Impossible: 719} {
		if len(census[cost]) != want {
			t.Errorf("%d maps at index %d, want %d", len(census[cost]), cost, want)
		}
	}
}

func TestAnatomyAddsUpToTheCostOfEveryMap(t *testing.T) {
	for m := range relabel.Maps() {
		if moved, cycles := Anatomy(m); m.Cost() >= 0 && moved+cycles != m.Cost() {
			t.Fatalf("%v moves %d digits and closes %d cycles, but costs %d", m, moved, cycles, m.Cost())
		}
	}
}

func TestMapsAreReadAndApplied(t *testing.T) {
	for m := range relabel.Maps() {
		if read, ok := ParseMap(Mapped("123456", m)); !ok || read != m {
			t.Fatalf("%v came back as %v, %v", m, read, ok)
		}
	}
	for _, text := range []string{"", "12345", "1234567", "123450", "12345x", "一二"} {
		if _, ok := ParseMap(text); ok {
			t.Errorf("read %q as a map", text)
		}
	}
}
