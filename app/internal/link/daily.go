package link

import (
	"strings"

	"magicboard/app/internal/game"
	"magicboard/app/internal/game/kinds"
)

// ToDaily returns the address of a date's puzzle, which is the same on any day.
func ToDaily(rules game.Rules, date game.Date) Address {
	return Address{Page: Daily}.With("date", date.String()).withKind(rules.Kind())
}

// ToToday returns the address of whichever daily puzzle is today's.
func ToToday(rules game.Rules) Address { return Address{Page: Daily}.withKind(rules.Kind()) }

// ToSharedDaily is [ToDaily] with the puzzle itself, so that it can be played
// before the app has arrived to deal it.
func ToSharedDaily(p game.Puzzle, date game.Date) Address {
	ends := ToPuzzle(p)
	return ToDaily(p.Rules, date).With("start", ends.Get("start")).With("goal", ends.Get("goal"))
}

// Daily reads the keys as a daily puzzle. The date is 0 if there is none, or if
// it is at fault. Tomorrow is allowed, since the sender may be there already.
// The kind is one to show even when there is an [*Error].
func (a Address) Daily(today game.Date) (game.Kind, game.Date, error) {
	kind, ok := a.kind()
	if !ok {
		return kind, 0, &Error{Kind: NoSuchDaily, Key: "puzzle", Text: a.Get("puzzle")}
	}
	date, err := a.date(today)
	if err != nil {
		return kind, 0, err
	}
	if date == 0 {
		return kind, 0, a.checkCarried(kind, today)
	}
	return kind, date, a.checkCarried(kind, date)
}

func (a Address) date(today game.Date) (game.Date, error) {
	spelled := a.Get("date")
	if spelled == "" {
		return 0, nil
	}
	date, err := game.ParseDate(spelled)
	switch {
	case err != nil:
		return 0, &Error{Kind: BadDate, Key: "date", Text: spelled}
	case date > today+1:
		return 0, &Error{Kind: FutureDate, Key: "date", Text: spelled}
	case date < min(game.FirstDaily, today):
		return 0, &Error{Kind: EarlyDate, Key: "date", Text: spelled}
	}
	return date, nil
}

// checkCarried refuses a puzzle that is not the date's, so that no link can earn a day cheaply.
func (a Address) checkCarried(kind game.Kind, date game.Date) error {
	if !a.hasEnds() {
		return nil
	}
	carried, err := a.puzzle(kind.Standard())
	if err != nil {
		return err
	}
	if !carried.Same(kind.Daily(date)) {
		return &Error{Kind: WrongDaily, Key: "start", Text: date.String()}
	}
	return nil
}

// ToPractice returns the address of practice at a kind of puzzle.
func ToPractice(kind game.Kind) Address { return Address{Page: Practice}.withKind(kind) }

// Practice reads the keys as a kind to practise, which is the first if there is an [*Error].
func (a Address) Practice() (game.Kind, error) {
	kind, ok := a.kind()
	if !ok {
		return kind, &Error{Kind: NoSuchPractice, Key: "puzzle", Text: a.Get("puzzle")}
	}
	return kind, nil
}

// withKind sets the key puzzle, on a page that every kind shares.
func (a Address) withKind(kind game.Kind) Address {
	if kind == kinds.All[0] {
		return a.With("puzzle", "")
	}
	return a.With("puzzle", kind.Name())
}

// kind reads that key, which names a kind or its standard rules.
func (a Address) kind() (game.Kind, bool) {
	name := strings.ToLower(a.Get("puzzle"))
	for _, kind := range kinds.All {
		if name == kind.Name() || name == kind.Standard().Name() {
			return kind, true
		}
	}
	return kinds.All[0], name == ""
}
