package relabelgame

import "testing"

func TestAPickerMakesTheMoveThatItIsSetFor(t *testing.T) {
	const position = "11233"
	for _, move := range []string{"r1to2", "r3to6", "p4to1", "p1to5"} {
		for place := range len(position) {
			step, changes := Picker{Place: place}.For(move, position).Step(position, move[len(move)-1])
			if step.String() != move || !changes {
				t.Errorf("from place %d, %s becomes %s", place, move, step)
			}
		}
	}
}

func TestAPickerCoversWhatWouldChange(t *testing.T) {
	all := FirstWrong("21122", "22223")
	one := Picker{Place: all.Place, JustOne: true}
	if _, changes := all.Step("21122", '1'); all.Place != 1 || changes || !all.Covers("21122", 2) || all.Covers("21122", 0) || one.Covers("21122", 2) {
		t.Errorf("got %+v", all)
	}
}

func TestGain(t *testing.T) {
	if got := GainOf("11121", "22222", "22213"); got != (Gain{Mended: 3}) {
		t.Errorf("got %+v", got)
	}
	if got := GainOf("111", "222", "221"); got != (Gain{2, 1}) || Mismatches("222", "221") != 1 {
		t.Errorf("got %+v", got)
	}
}
