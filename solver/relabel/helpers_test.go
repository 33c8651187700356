package relabel

import "math/rand/v2"

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Fatalf(string, ...any)
}

// solvedPar returns the par, having replayed a script of that length.
func solvedPar(t failer, start, goal string) int {
	par, err := Par(start, goal)
	if err != nil {
		t.Fatalf("Par(%q, %q): %v", start, goal, err)
	}
	script, err := Solve(start, goal)
	if err != nil || len(script) != par {
		t.Fatalf("Solve(%q, %q) = %v, %v; want %d steps", start, goal, script, err, par)
	}
	if end := replay(t, start, script); end != goal {
		t.Fatalf("%v takes %s to %s, not %s", script, start, end, goal)
	}
	return par
}

func replay(t failer, digits string, script []Step) string {
	for _, step := range script {
		var err error
		digits, err = step.Apply(digits)
		if err != nil {
			t.Fatalf("%v in %v: %v", step, script, err)
		}
	}
	return digits
}

func randomDigits(random *rand.Rand, length int) string {
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = allDigits[random.IntN(Digits)]
	}
	return string(digits)
}
