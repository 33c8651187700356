//go:build !js

package text

import "testing"

func TestEveryLongIsWholeInEveryLanguage(t *testing.T) {
	all, err := declaredLongs()
	if err != nil || len(all) == 0 {
		t.Fatalf("found %d long texts: %v", len(all), err)
	}
	for name, words := range all {
		if flaw := flaw(Sentence{words[0], words[1], words[2]}); flaw != "" {
			t.Errorf("%s: %s", name, flaw)
		}
	}
}

func TestALongIsReadFromItsFile(t *testing.T) {
	t.Cleanup(func() { clear(fetched) })
	seen := map[string]bool{"": true}
	for _, l := range Languages {
		using(t, l)
		if LoadLong(l, []byte("<h1>Not found</h1>")) == nil || LongLoaded() {
			t.Errorf("%s: an error page was taken for the texts", l)
		}
		file, err := LongFile(l)
		if err != nil {
			t.Fatal(err)
		}
		if err := LoadLong(l, file); err != nil || !LongLoaded() || seen[LearnLead.String()] {
			t.Errorf("%s: read %q, %v", l, LearnLead, err)
		}
		seen[LearnLead.String()] = true
	}
}
