package kinds

import (
	"slices"
	"strings"
	"testing"

	"magicboard/app/internal/game"
)

// Links, saved data and set-up rely on these, and on nothing else about a kind.
func TestEveryKindSpellsWhatItCanRead(t *testing.T) {
	for _, kind := range All {
		p := kind.Daily(game.FirstDaily)
		rules := p.Rules
		if found, _ := Named(kind.Name()); found != kind || rules.Kind() != kind {
			t.Errorf("%s is not found by its name or from its rules", kind.Name())
		}
		if fragment := rules.Fragment(p.Start, p.Goal).String(); !strings.HasPrefix(fragment, "#/"+kind.Name()+"?") {
			t.Errorf("%s has the link %s", kind.Name(), fragment)
		}
		line, _ := rules.Solve(t.Context(), p.Start, p.Goal)
		if read := kind.Line(strings.ToLower(kind.Word(line))); len(line) == 0 || !slices.Equal(read, line) {
			t.Errorf("%s: the line %v is read as %v", kind.Name(), line, read)
		}
		notation := rules.Notation(rules.HasOrders())
		if typed, err := notation.Position(notation.Spell(p.Start)); typed != p.Start {
			t.Errorf("%s: %s is typed as %s, error %v", kind.Name(), p.Start, typed, err)
		}
		example, _ := notation.Moves(rules.ExampleWord())
		if _, err := game.New(p).Play(example...); len(example) == 0 || err != nil {
			t.Errorf("%s: the example %v gives the error %v", kind.Name(), example, err)
		}
		for _, name := range append(kind.Variants(), kind.Standard().Name()) {
			if variant, err := kind.Variant(name); err != nil || variant.Name() != name {
				t.Errorf("%s lacks its variant %s: %v", kind.Name(), name, err)
			}
		}
	}
}
