package explore

import (
	"strconv"

	"magicboard/app/internal/explore/diagram"
	"magicboard/app/internal/link"
	"magicboard/solver/relabel"
)

// A Problem says what is wrong with a value in a link.
type Problem int

const (
	NoSuchView Problem = iota + 1
	NotInRange         // from Least to Most
	NotADigitMap
	NotOnTheMap // the moves never reach this board
	NotHidden   // the one value that the key "answer" takes
)

// An Error is a fault in one of Explore's own keys. One in a game's keys is a [*link.Error].
type Error struct {
	Problem     Problem
	Key, Value  string
	Least, Most int
}

// Error is for logs; the page words the fault for users.
func (e *Error) Error() string { return "bad " + e.Key + " " + strconv.Quote(e.Value) }

// keys reads a link, and keeps its first fault.
type keys struct {
	link.Address
	secret Secret
	fault  error
}

func (k *keys) report(err error) {
	if k.fault == nil {
		k.fault = err
	}
}

func (k *keys) number(key string, least, most, fallback int) int {
	value := k.Get(key)
	if value == "" {
		return fallback
	}
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		k.report(&Error{NotInRange, key, value, least, most})
		return fallback
	}
	return n
}

func (k *keys) digitMap() (m relabel.Map, given bool) {
	value := k.Get("map")
	m, given = diagram.ParseMap(value)
	if !given && value != "" {
		k.report(&Error{Problem: NotADigitMap, Key: "map", Value: value})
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
