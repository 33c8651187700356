package link

import "strconv"

// A Kind says what is wrong with a link. Each names the fields of [Error] that it fills.
type Kind int

const (
	TooLong       Kind = iota + 1 // it has Got bytes, over Want
	UnknownPage                   // Text names no page
	BadValue                      // Key is wrong, for Cause
	MissingKey                    // Key is needed
	TooManyDigits                 // Key has Got digits, over Want
	BadStep                       // Text is not a number from 0 to Want
	NoSuchDaily                   // Text is a puzzle that has no daily one
	BadDate                       // Text is no date
	FutureDate                    // Text is after tomorrow
	EarlyDate                     // Text is before the first daily puzzle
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
