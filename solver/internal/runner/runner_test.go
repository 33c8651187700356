package runner

import "testing"

func TestBytes(t *testing.T) {
	for text, want := range map[string]string{
		"256": "256 MB", "256m": "256 MB", "256 MB": "256 MB", "1.5GiB": "1.5 GB", "2g": "2 GB", "2560kB": "2.5 MB",
		"": "", "0": "", "-1G": "", "NaN": "", "Inf": "", "5B": "", "2TB": "", "1MM": "", "268435456": "",
	} {
		var b Bytes
		if err := b.Set(text); (err != nil) != (want == "") || err == nil && b.String() != want {
			t.Errorf("%q: got %v, %v", text, b, err)
		}
	}
}

func TestTwoProgramsInOneAreNamedAsTheCause(t *testing.T) {
	e := BuildError{Messages: "ld: b.o: in function `main':\nb.cpp: multiple definition of `main'\ncollect2: error: ld returned 1 exit status\n"}
	if got := e.Summary(); got != "b.cpp: multiple definition of `main'" {
		t.Errorf("got %q", got)
	}
}
