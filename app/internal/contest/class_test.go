package contest

import (
	"reflect"
	"testing"

	"magicboard/solver/cmd/pagejudge/wire"
	"magicboard/solver/judge"
)

// marking returns a page that has marked two students of week1.zip so far.
func marking() *State {
	s := New()
	s.Choose(Choice{Format: judge.HDU1430})
	s.BeginMarking("week1.zip", "")
	s.ReportMarking(wire.Progress{Stage: wire.Marking, Row: &wire.Row{Name: "张三", Verdict: Right, Marked: true, Mark: 100}})
	s.ReportMarking(wire.Progress{Stage: wire.Marking, Row: &wire.Row{Name: "Report Only", Verdict: NotRun}})
	return &s
}

func TestAMarkingThatGivesNoRowLosesNoMarks(t *testing.T) {
	for name, end := range map[string]func(*State){
		"refused": func(s *State) { s.FinishMarking(nil, &wire.Fault{Kind: wire.Refused}) },
		"stopped": func(s *State) { s.StopMarking() },
		"twice": func(s *State) {
			s.BeginMarking("other.pdf", "")
			s.StopMarking()
		},
	} {
		s := marking()
		s.FinishMarking(&wire.Marks{Complete: true, CSV: "name"}, nil)
		want := s.Class.Sheet
		s.BeginMarking("essay.pdf", "")
		if len(s.Class.Sheet.Rows) > 0 {
			t.Errorf("%s: one class's rows are shown as another's", name)
		}
		end(s)
		if !reflect.DeepEqual(s.Class.Sheet, want) || s.Class.Running {
			t.Errorf("%s: the class is %+v", name, s.Class)
		}
	}
}

func TestAStoppedMarkingKeepsItsRowsUnderAnotherName(t *testing.T) {
	s := marking()
	if !s.StopMarking() {
		t.Fatal("the rows so far get no files")
	}
	s.FinishMarking(&wire.Marks{}, nil)
	right, unmarked := s.Class.Sheet.Count()
	name := s.Class.Sheet.FileName("marks.csv")
	if right != 1 || unmarked != 1 || name != "week1-partial-marks.csv" || s.Class.Stopping {
		t.Errorf("%d right and %d unmarked in %s", right, unmarked, name)
	}
}

func TestMarksOutlastAReload(t *testing.T) {
	s := marking()
	s.FinishMarking(&wire.Marks{Seed: "7", Complete: true, CSV: "name", Reports: []byte("PK\x00\xff")}, nil)
	reloaded := New()
	for _, draft := range []string{s.Class.Sheet.Draft(), "", "{", "{}"} {
		reloaded.RestoreSheet(draft)
	}
	if !reflect.DeepEqual(reloaded.Class.Sheet, s.Class.Sheet) {
		t.Errorf("got %+v", reloaded.Class.Sheet)
	}
}

func TestASeedIsReadAsTyped(t *testing.T) {
	for typed, want := range map[string]string{" ": "", "１,234": "1234", "18446744073709551615": "18446744073709551615"} {
		s := marking()
		s.Class.Seed = typed
		if request, lack := s.BeginMarking("a.zip", ""); lack != 0 || request.Seed != want {
			t.Errorf("%q: got %q, lacking %d", typed, request.Seed, lack)
		}
	}
	s := marking()
	s.Class.Seed = "seven"
	if _, lack := s.BeginMarking("a.zip", ""); lack != LacksSeed || len(s.Class.Sheet.Rows) != 2 {
		t.Errorf("it lacks %d, and has %d rows", lack, len(s.Class.Sheet.Rows))
	}
}

func TestCompleteMarksOutlastMarkingsThatAreStopped(t *testing.T) {
	s := marking()
	s.FinishMarking(&wire.Marks{Complete: true}, nil)
	for range 3 {
		s.BeginMarking("week2.zip", "")
		s.ReportMarking(wire.Progress{Stage: wire.Marking, Row: &wire.Row{Name: "First"}})
		s.StopMarking()
		s.FinishMarking(&wire.Marks{}, nil)
	}
	for _, want := range []string{"week1-marks.csv", "week2-partial-marks.csv"} {
		s.SwapSheets()
		if got := s.Class.Sheet.FileName("marks.csv"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
