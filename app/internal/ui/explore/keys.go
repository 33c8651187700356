package explore

import (
	"strconv"

	"magicboard/app/internal/atlas"
	"magicboard/app/internal/link"
	"magicboard/app/internal/text"
	"magicboard/solver/relabel"
)

// keys reads a link. A value that cannot be read gives its default, and the first is reported.
type keys struct {
	link.Address
	fault error
}

// wording is an error that follows the page's language.
type wording func() string

func (w wording) Error() string { return w() }

func (k *keys) report(err error) {
	if k.fault == nil {
		k.fault = err
	}
}

func (k *keys) refuse(key string, cause error) {
	k.report(&link.Error{Kind: link.BadValue, Key: key, Cause: cause})
}

func (k *keys) hasGame() bool {
	return k.Get("puzzle")+k.Get("start")+k.Get("goal")+k.Get("moves") != ""
}

func (k *keys) number(key string, least, most, fallback int) int {
	value := k.Get(key)
	if value == "" {
		return fallback
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		k.refuse(key, wording(func() string {
			return text.ExploreBadNumber.With(text.Excerpt(value), text.Number(least), text.Number(most))
		}))
		return fallback
	}
	return n
}

func (k *keys) digitMap() (m relabel.Map, given bool) {
	value := k.Get("map")
	m, given = atlas.ParseMap(value)
	if !given && value != "" {
		k.refuse("map", wording(func() string { return text.ExploreBadMap.With(text.Excerpt(value)) }))
	}
	return m, given
}

// withNumber sets a key, unless n is its default.
func withNumber(a link.Address, key string, n, fallback int) link.Address {
	if n == fallback {
		return a
	}
	return a.With(key, strconv.Itoa(n))
}
