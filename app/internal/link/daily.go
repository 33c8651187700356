package link

import (
	"strings"

	"magicboard/app/internal/game"
)

// ToDaily returns the address of a date's puzzle, which is the same on any day.
func ToDaily(rules game.Rules, date game.Date) Address {
	a := Address{Page: Daily}.With("date", date.String())
	if PageOf(rules) == Relabel {
		return a.With("puzzle", rules.Name())
	}
	return a
}

// Daily reads the keys as a daily puzzle. The date is 0 if there is none, or
// with an [*Error]. Tomorrow is allowed, since the sender may be there already.
func (a Address) Daily(today game.Date) (rules game.Rules, date game.Date, err error) {
	switch puzzle := a.Get("puzzle"); strings.ToLower(puzzle) {
	case "", "classic", "board":
		rules = game.Classic()
	case "relabel":
		rules = game.Relabel{}
	default:
		return game.Classic(), 0, &Error{Kind: NoSuchDaily, Key: "puzzle", Text: puzzle}
	}
	spelled := a.Get("date")
	if spelled == "" {
		return rules, 0, nil
	}
	switch date, err = game.ParseDate(spelled); {
	case err != nil:
		return rules, 0, &Error{Kind: BadDate, Key: "date", Text: spelled}
	case date > today+1:
		return rules, 0, &Error{Kind: FutureDate, Key: "date", Text: spelled}
	case date < min(game.FirstDaily, today):
		return rules, 0, &Error{Kind: EarlyDate, Key: "date", Text: spelled}
	}
	return rules, date, nil
}
