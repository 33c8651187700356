package browser

import (
	"strconv"
	"testing"
	"time"
)

// A fakeTab has a clock that moves only when told to.
type fakeTab struct {
	entries  []Entry // the last is the present one
	writes   []time.Time
	refusing bool
	kept     string

	clock, due time.Time
	callback   func()
}

func (t *fakeTab) entry() Entry { return t.entries[len(t.entries)-1] }

func (t *fakeTab) write(e Entry, push bool) error {
	if t.refusing {
		return errRefused
	}
	if push {
		t.entries = append(t.entries, e)
	}
	t.entries[len(t.entries)-1] = e
	t.writes = append(t.writes, t.clock)
	return nil
}

func (t *fakeTab) unwritten() string         { return t.kept }
func (t *fakeTab) keepUnwritten(text string) { t.kept = text }
func (t *fakeTab) now() time.Time            { return t.clock }

func (t *fakeTab) later(delay time.Duration, callback func()) {
	t.due, t.callback = t.clock.Add(delay), callback
}

func (t *fakeTab) pass(d time.Duration) {
	t.clock = t.clock.Add(d)
	if callback := t.callback; callback != nil && !t.clock.Before(t.due) {
		t.callback = nil
		callback()
	}
}

func openHistory(tab *fakeTab) *History {
	h := &History{tab: tab}
	h.arrive()
	return h
}

func numbered(n int) Entry { return Entry{"#/" + strconv.Itoa(n), "note"} }

// hurried returns a history whose last change is still waiting, and that change.
func hurried(t *testing.T) (*History, *fakeTab, Entry) {
	t.Helper()
	tab := &fakeTab{entries: []Entry{numbered(0)}, clock: time.Unix(1, 0)}
	h := openHistory(tab)
	for n := range 2 * updateBurst {
		h.Replace(numbered(n + 1))
	}
	if tab.entry() == h.Current() {
		t.Fatal("no change is waiting")
	}
	return h, tab, h.Current()
}

func TestFastChangesStayUnderSafarisLimitAndTheLastIsWritten(t *testing.T) {
	tab := &fakeTab{entries: []Entry{{}}, clock: time.Unix(1, 0)}
	h := openHistory(tab)
	const changes = 2000
	for n := range changes {
		h.Replace(numbered(n))
		tab.pass(50 * time.Millisecond)
	}
	tab.pass(updateInterval)
	if tab.entry() != numbered(changes-1) {
		t.Errorf("the address is %v", tab.entry())
	}
	for i := 100; i < len(tab.writes); i++ {
		if tab.writes[i].Sub(tab.writes[i-100]) < 30*time.Second {
			t.Fatalf("update %d is the 101st in 30 seconds", i)
		}
	}
}

func TestAPushFirstWritesWhatWasWaiting(t *testing.T) {
	h, tab, waiting := hurried(t)
	h.Push(Entry{Fragment: "#/learn"})
	if len(tab.entries) != 2 || tab.entries[0] != waiting || tab.entry().Fragment != "#/learn" {
		t.Errorf("the history is %v", tab.entries)
	}
}

func TestAFirstNoteNeverWaits(t *testing.T) {
	h, tab, _ := hurried(t)
	h.Push(Entry{Fragment: "#/board"})
	h.Replace(Entry{"#/board", "begun"})
	if tab.entry().Note != "begun" {
		t.Errorf("the entry is %v", tab.entry())
	}
}

func TestAWaitingChangeOutlivesAReload(t *testing.T) {
	h, tab, waiting := hurried(t)
	h.depart()
	if got := openHistory(tab).Current(); got != waiting {
		t.Errorf("the reload opens %v, want %v", got, waiting)
	}
}

func TestAWaitingChangeIsNotGivenToAnotherEntry(t *testing.T) {
	h, tab, _ := hurried(t)
	h.depart()
	typed := Entry{Fragment: tab.entry().Fragment}
	tab.entries = append(tab.entries, typed)
	if got := openHistory(tab).Current(); got != typed {
		t.Errorf("the typed address opens %v", got)
	}
}

func TestARefusedUpdateIsTriedAgain(t *testing.T) {
	tab := &fakeTab{entries: []Entry{{}}, refusing: true}
	openHistory(tab).Replace(numbered(1))
	tab.refusing = false
	tab.pass(updateInterval)
	if tab.entry() != numbered(1) {
		t.Errorf("the address is %v", tab.entry())
	}
}

func TestChangesOutliveAReloadThatWaitsPastTheHold(t *testing.T) {
	tab := &fakeTab{entries: []Entry{numbered(0)}, clock: time.Unix(1, 0)}
	h := openHistory(tab)
	h.beginLeaving()
	h.Replace(numbered(1))
	tab.pass(leavingTime)
	h.Replace(numbered(2))
	h.unload()

	tab.entries = []Entry{{Fragment: numbered(0).Fragment}}
	if got := openHistory(tab).Current(); got != numbered(2) {
		t.Errorf("the reload opens %v", got)
	}
}
