package browser

import "testing"

func TestALatinLetterMeansItselfAndOtherwiseThePlaceDecides(t *testing.T) {
	for _, c := range []struct{ layout, key, code, want string }{
		{"US", "a", "KeyA", "a"},
		{"US with Shift", "B", "KeyB", "b"},
		{"French letter", "a", "KeyQ", "a"},
		{"French digit row", "&", "Digit1", "1"},
		{"Russian", "ф", "KeyA", "a"},
		{"an input method", "Process", "KeyC", "c"},
		{"number pad", "4", "Numpad4", "4"},
		{"number pad without Num Lock", "ArrowLeft", "Numpad4", ""},
		{"on-screen keyboard", "c", "", "c"},
		{"space", " ", "Space", ""},
		{"autofill", "", "", ""},
	} {
		if got := letterOf(c.key, func() string { return c.code }); got != c.want {
			t.Errorf("%s: got %q, want %q", c.layout, got, c.want)
		}
	}
}
