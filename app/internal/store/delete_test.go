package store

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// fullOf returns a fixture's storage with not a character to spare.
func fullOf(t *testing.T, version string) *limited {
	b := goldenStorage(t, version)
	b.quota = b.size()
	return b
}

func TestDeletingAnAttemptFreesRoomAndLasts(t *testing.T) {
	for _, version := range []string{"v1", "v2", "v3"} {
		all := attempts(Open(fullOf(t, version)))
		for i, deleted := range all {
			b := fullOf(t, version)
			s := Open(b)
			other := Open(b)
			s.Delete(deleted.ID)
			what := version + ", " + deleted.ID
			same(t, what+": room", b.size() < b.quota, true)

			b.quota = 0
			other.Changed(deletedKey)
			other.SetSetting("difficulty", "easy")
			want := slices.Delete(slices.Clone(all), i, i+1)
			for _, s := range []*Store{s, other, Open(b)} {
				same(t, what+": the others", attempts(s), want)
				same(t, what+": known to be deleted", s.Deleted(deleted.Facts), true)
			}
		}
	}
}

func TestDeletingEverythingKeepsOnlyTheSettings(t *testing.T) {
	for _, version := range []string{"v1", "v2", "v3"} {
		b := goldenStorage(t, version)
		b.memory["another-app"] = "1"
		b.memory[attemptKeys+"damaged"] = "{"
		b.memory[prefix+"badges"] = `{"version":4}`
		b.quota = b.size()
		s := Open(b)
		s.DeleteAll(noon)
		same(t, version+": saving", s.Saving(), true)
		same(t, version+": the export", string(Open(b).Export(noPause)), exportOf())
		same(t, version+": keys", strings.Join(slices.Sorted(maps.Keys(b.memory)), " "),
			"another-app magicboard:deleted magicboard:difficulty magicboard:language")
	}
}

func TestATabThatWaitsForRoomBringsNothingBack(t *testing.T) {
	for name, c := range map[string]struct {
		remove func(*Store)
		left   string
	}{
		"one": {func(s *Store) { s.Delete("a") }, "b"},
		"all": {func(s *Store) { s.DeleteAll(minutes(5)) }, ""},
	} {
		b := newLimited()
		waiting := Open(b)
		waiting.Save(playing("a", "A", noon))
		b.full = true
		waiting.Save(playing("a", "AB", minutes(1)))
		waiting.Save(playing("b", "C", minutes(2)))
		waiting.SavePractice(v3Practice())
		b.full = false

		// It hears of the removal before the record of it has been written.
		value := b.memory[attemptKeys+"a"]
		b.Remove(attemptKeys + "a")
		waiting.Changed(attemptKeys + "a")
		same(t, name+": stored meanwhile", attempts(Open(b)), nil)
		b.memory[attemptKeys+"a"] = value

		c.remove(Open(b))
		waiting.Changed(deletedKey)
		same(t, name+": attempts", ids(attempts(Open(b))), c.left)
		same(t, name+": practice is left", Open(b).Practice("board").Points > 0, name == "one")
	}
}

func TestAnImportBringsBackWhatWasDeleted(t *testing.T) {
	s := Open(goldenStorage(t, "v3"))
	file := string(s.Export(noPause))
	s.Delete("z0c5")
	same(t, "one", importText(t, s, file), Merged{Results: 1})
	s.DeleteAll(noon)
	importText(t, s, file)
	checkVersion3(t, s)
	same(t, "still deleted", s.Deleted(v3Attempts()[0].Facts), false)
}

func TestPlayIsSavedAfterDeletingWhateverTheClockSays(t *testing.T) {
	b := Memory()
	Open(b).DeleteAll(minutes(999))
	Open(b).Save(won("a", noon))
	same(t, "attempts", ids(attempts(Open(b))), "a")
	same(t, "deleted", Open(b).Deleted(won("a", noon).Facts), false)
}
