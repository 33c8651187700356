package link

import (
	"errors"
	"strconv"

	"magicboard/app/internal/game"
)

// A Kind says what is wrong with a link. Each names the fields of [Error] that it fills.
type Kind int

const (
	TooLong        Kind = iota + 1 // it has Got bytes, over Want
	UnknownPage                    // Text names no page
	BadValue                       // Key is wrong, for Cause
	MissingKey                     // Key is needed
	TooManyDigits                  // Key has Got digits, over Want
	BadStep                        // Text is not a number from 0 to Want
	NoSuchDaily                    // Text is a puzzle that has no daily one
	BadDate                        // Text is no date
	FutureDate                     // Text is after tomorrow
	EarlyDate                      // Text is before the first daily puzzle
	WrongDaily                     // the puzzle that it carries is not that of the date, Text
	NoSuchPractice                 // Text is a puzzle that has no practice
)

// An Error is a fault in a link.
type Error struct {
	Kind      Kind
	Key, Text string
	Got, Want int
	Cause     error
}

// Error is for logs; package text words the fault for users.
func (e *Error) Error() string {
	message := "link fault " + strconv.Itoa(int(e.Kind)) + " in " + strconv.Quote(e.Key)
	if e.Cause != nil {
		message += ": " + e.Cause.Error()
	}
	return message
}

// valueError lays a fault that the rules found at a key.
func valueError(key string, cause error) *Error {
	if errors.Is(cause, game.ErrNoPosition) {
		return &Error{Kind: MissingKey, Key: key}
	}
	if long, ok := errors.AsType[game.LengthError](cause); ok {
		return &Error{Kind: TooManyDigits, Key: key, Got: long.Got, Want: long.Most}
	}
	return &Error{Kind: BadValue, Key: key, Cause: cause}
}
