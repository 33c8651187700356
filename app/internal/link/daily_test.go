package link

import (
	"errors"
	"testing"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
)

func TestASharedDailyCarriesItsPuzzle(t *testing.T) {
	want := map[string]string{
		"board":   "#/daily?date=2026-12-25&start=16374852",
		"relabel": "#/daily?date=2026-12-25&puzzle=relabel&start=354254331352&goal=531331554536",
	}
	for _, kind := range kinds.All {
		shared := ToSharedDaily(kind.Daily(game.FirstDaily), game.FirstDaily).String()
		if shared != want[kind.Name()] {
			t.Errorf("got %s, want %s", shared, want[kind.Name()])
		}
		for _, added := range []string{"", ".", ")!", "&utm_source=chat", ".?fbclid=x", "，快来"} {
			a, _ := Read(shared + added)
			got, date, err := a.Daily(game.FirstDaily + 9)
			if got != kind || date != game.FirstDaily || err != nil {
				t.Errorf("%s is read as %s of %s, error %v", shared+added, got.Name(), date, err)
			}
		}
	}
}

func TestACarriedPuzzleMustBeTheDates(t *testing.T) {
	for keys, want := range map[string]Kind{
		"start=87651234":                  WrongDaily,
		"start=16374852&goal=87651234":    WrongDaily,
		"puzzle=relabel&start=11&goal=22": WrongDaily,
		"start=1637":                      BadValue,
	} {
		a, _ := Read("#/daily?date=2026-12-25&" + keys)
		_, date, err := a.Daily(game.FirstDaily + 9)
		fault, _ := errors.AsType[*Error](err)
		if fault == nil || fault.Kind != want || date != game.FirstDaily {
			t.Errorf("%s gives %s, error %v", keys, date, err)
		}
	}
}

func TestKeysAddedToABareRoute(t *testing.T) {
	for _, typed := range []string{"#/daily&utm_source=chat", "#/daily.?from=groupmessage", "#/daily/#rd"} {
		if a, err := Read(typed); a.Page != Daily || err != nil {
			t.Errorf("%s is read as %s, error %v", typed, a, err)
		}
	}
}

func TestPracticeNamesItsKind(t *testing.T) {
	for _, kind := range kinds.All {
		a, _ := Read(ToPractice(kind).String())
		if got, err := a.Practice(); a.Page != Practice || got != kind || err != nil {
			t.Errorf("%s is read as %s, error %v", a, got.Name(), err)
		}
	}
	a, _ := Read("#/practice?puzzle=2x7")
	if got, err := a.Practice(); got != kinds.All[0] || err == nil {
		t.Errorf("%s is read as %s, error %v", a, got.Name(), err)
	}
}
