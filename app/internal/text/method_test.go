package text

import (
	"strings"
	"testing"

	"magicboard/solver/board"
)

func TestEveryReasonOfTheMethodIsWorded(t *testing.T) {
	p, seen := board.Classic(), map[board.Reason]bool{}
	for i := range 100 {
		steps, _ := board.Method(p.Table().At(20, i), p.Solved())
		for _, step := range steps {
			seen[step.Reason] = true
			said := MethodReason(step)
			word := strings.TrimLeft(step.Word, "AB")
			if strings.Contains(said, "{") || !strings.Contains(strings.Join(strings.Fields(said), ""), word) {
				t.Fatalf("%+v is worded %q", step, said)
			}
		}
	}
	if len(seen) != len(methodReasons)-1 {
		t.Errorf("met only %v", seen)
	}
}
